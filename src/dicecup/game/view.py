"""What one seat may know."""

from dataclasses import dataclass

from dicecup.game.bidding import Bidding, Move
from dicecup.game.calls import Bid, Call
from dicecup.game.dealing import Cup
from dicecup.game.rules import Rules


@dataclass(frozen=True, slots=True)
class View:
    """A seat's own cup and the public bidding. Bots and the coach get nothing else."""

    seat: int
    hand: Cup
    bidding: Bidding

    @property
    def rules(self) -> Rules:
        return self.bidding.rules

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.bidding.moves

    @property
    def turn(self) -> int | None:
        return self.bidding.turn

    @property
    def bid(self) -> Bid | None:
        return self.bidding.bid

    @property
    def wild(self) -> bool:
        return self.bidding.wild

    def legal_calls(self) -> tuple[Call, ...]:
        return self.bidding.legal_calls(self.seat)
