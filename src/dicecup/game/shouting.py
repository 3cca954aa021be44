"""What is known of a round that was bid out loud, and the checks that still apply to it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import cycle, takewhile
from typing import NamedTuple

from dicecup.game.calls import Answer, Bid, Call
from dicecup.game.errors import IllegalCall
from dicecup.game.ladder import Ladder
from dicecup.game.legality import check_bid
from dicecup.game.reading import read_call


class EarlierBid(NamedTuple):
    """A bid before the last one, which a serial challenge also opens."""

    seat: int
    call: str


@dataclass(frozen=True, slots=True)
class Shouted:
    """How a round that was bid out loud ended. Calls are text, and players are seats.

    `Round.end_aloud` applies it to a round, and `Round.shouted` gives it back in canonical form.
    """

    bid: str  # the last one
    bidder: int
    caller: int
    call: str = "challenge"  # the challenge, with its stake, or the exact call
    wild: bool = True  # whether ones were still wild, where the rules let that change
    earlier: tuple[EarlierBid, ...] = ()  # oldest first
    bounces: int = 0
    cut_in: bool = False  # the challenge came out of turn
    answers: tuple[str, ...] = ()  # the bidder's first; whoever is left to answer accepts

    @classmethod
    def from_moves(
        cls,
        moves: Sequence[tuple[int | None, Call]],
        wild: bool = True,
        bounces: int = 0,
        cut_in: bool = False,
    ) -> "Shouted":
        """Build one from the opened bids, the challenge and any answers, each with its seat.

        An answer's seat may be None. Moves that are not in that order are refused.
        """
        match [*takewhile(lambda move: not isinstance(move[1], Answer), moves)]:
            case [*earlier, (int(bidder), Bid() as bid), (int(caller), call)]:
                answers = moves[len(earlier) + 2 :]
            case _:
                raise IllegalCall("aloud_calls")
        bids = [EarlierBid(s, str(c)) for s, c in earlier if s is not None and isinstance(c, Bid)]
        if len(bids) < len(earlier) or not all(
            isinstance(answer, Answer) and seat in (None, due)
            for (seat, answer), due in zip(answers, cycle((bidder, caller)))
        ):
            raise IllegalCall("aloud_calls")
        said = tuple(str(answer) for _, answer in answers)
        return cls(str(bid), bidder, caller, str(call), wild, tuple(bids), bounces, cut_in, said)

    @property
    def moves(self) -> tuple[tuple[int, str], ...]:
        """Each call with its seat, in the order in which they were made."""
        answers = zip(cycle((self.bidder, self.caller)), self.answers)
        return (*self.earlier, (self.bidder, self.bid), (self.caller, self.call), *answers)


def read_bids(ladder: Ladder, said: Iterable[Bid | str], *, wild: bool) -> list[Bid]:
    """The opened bids, oldest first, in canonical form. `wild` is about the last of them."""
    rules, said = ladder.rules, list(said)
    bids: list[Bid] = []
    for number, text in enumerate(said, start=1):
        bid = read_call(text, players=ladder.players) if isinstance(text, str) else text
        if not isinstance(bid, Bid):
            raise IllegalCall("no_bid_yet")
        if bid.reverse:
            raise IllegalCall("aloud_reverse")
        if rules.wilds == "zhai":
            still_zhai = rules.fei == "off" and any(before.zhai for before in bids)
            said_so = bid.zhai or (not wild and number == len(said))
            bid = Bid(bid.count, bid.face, said_so or bid.face == 1 or still_zhai)
        check_bid(ladder, bid)
        bids.append(bid)
    return bids


def check_bidders(ladder: Ladder, bidders: list[int], caller: int) -> None:
    if caller in bidders:
        raise IllegalCall("own_bid")
    if len(bidders) > 1 and not ladder.rules.serial:
        raise IllegalCall("serial_off")
    if len(set(bidders)) < len(bidders):
        raise IllegalCall("aloud_bidder_twice")


def check_stake(ladder: Ladder, bounces: int, *, cut_in: bool) -> None:
    if cut_in and not ladder.rules.cut_in:
        raise IllegalCall("cut_in_off")
    if type(bounces) is not int or not 0 <= bounces <= ladder.dice_in_play:
        raise IllegalCall("bad_bounces", most=ladder.dice_in_play)
    if bounces and not ladder.rules.bounce:
        raise IllegalCall("bounce_off")
    if bounces and ladder.players < 3:
        raise IllegalCall("reverse_with_two")
