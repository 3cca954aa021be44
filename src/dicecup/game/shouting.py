"""Rounds that are bid out loud, of which only the end is entered."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, takewhile
from typing import NamedTuple

from dicecup.game.bidding import Bidding
from dicecup.game.calls import Accept, Answer, Bid, Call, Challenge, Exact, Move, plain_int
from dicecup.game.errors import IllegalCall
from dicecup.game.ladder import Ladder
from dicecup.game.legality import why_not_played
from dicecup.game.reading import read_call
from dicecup.game.wager import Wager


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


def end_aloud(bidding: Bidding, shouted: Shouted) -> Bidding:
    """Return `bidding`, in which nobody has called yet, ended as `shouted` says."""
    if bidding.moves:
        raise IllegalCall("already_bidding")
    rules, ladder = bidding.rules, bidding.ladder
    said = [*shouted.earlier, (shouted.bidder, shouted.bid)]
    bids = _read_bids(ladder, [text for _, text in said], shouted.wild)
    bidders, caller = [plain_int(seat) for seat, _ in said], plain_int(shouted.caller)
    _check_seats(bidding, bidders, caller)
    wager = _wager(ladder, plain_int(shouted.bounces), bool(shouted.cut_in))
    wild = bidding.wild_after(bids[-1])
    if rules.wilds == "until_bid":
        wild = bool(shouted.wild) and all(map(bidding.wild_after, bids))
    bidding = bidding.with_shouted_bids(tuple(map(Move, bidders, bids)), caller, wild, wager)
    bidding = bidding.play(_read_challenge(bidding, shouted.call))
    for answer in (*shouted.answers, "accept"):
        if bidding.turn is not None:
            bidding = bidding.play(answer)
        elif (call := bidding.meaning(answer)) != Accept():
            raise IllegalCall(why_not_played(rules, call) or "no_answer_due")
    return bidding


def _read_bids(ladder: Ladder, said: Sequence[str], wild: bool) -> list[Bid]:
    """Return the opened bids, oldest first, in canonical form. `wild` is about the last."""
    rules = ladder.rules
    bids: list[Bid] = []
    for number, text in enumerate(said, start=1):
        bid = read_call(text, players=ladder.players)
        if not isinstance(bid, Bid):
            raise IllegalCall("no_bid_yet")
        if bid.reverse:
            raise IllegalCall("aloud_reverse")
        if rules.wilds == "zhai":
            still_zhai = rules.fei == "off" and any(before.zhai for before in bids)
            said_so = bid.zhai or (not wild and number == len(said))
            bid = Bid(bid.count, bid.face, said_so or bid.face == 1 or still_zhai)
        ladder.check(bid)
        bids.append(bid)
    return bids


def _read_challenge(bidding: Bidding, said: str) -> Call:
    """Return the challenge. It opens every bid that was entered, whether or not it says so."""
    call, bids = bidding.meaning(said, bidding.turn), len(bidding.moves)
    if not isinstance(call, Challenge | Exact):
        raise IllegalCall("not_a_challenge")
    if isinstance(call, Exact) or not bidding.rules.serial:
        return call
    if call.back not in (1, bids):
        raise IllegalCall("aloud_bids_missing", count=call.back, got=bids)
    return Challenge(call.stake, bids)


def _check_seats(bidding: Bidding, bidders: list[int], caller: int) -> None:
    playing = [seat for seat, dice in enumerate(bidding.dice) if dice]
    if not all(type(seat) is int and seat in playing for seat in (*bidders, caller)):
        raise IllegalCall("not_in_round")
    if caller in bidders:
        raise IllegalCall("own_bid")
    if len(bidders) > 1 and not bidding.rules.serial:
        raise IllegalCall("serial_off")
    if len(set(bidders)) < len(bidders):
        raise IllegalCall("aloud_bidder_twice")


def _wager(ladder: Ladder, bounces: int, cut_in: bool) -> Wager:
    """Return the wager just before the challenge, or refuse what the rules do not allow."""
    rules = ladder.rules
    if cut_in and not rules.cut_in:
        raise IllegalCall("cut_in_off")
    if type(bounces) is not int or not 0 <= bounces <= ladder.dice_in_play:
        raise IllegalCall("bad_bounces", most=ladder.dice_in_play)
    if bounces and not rules.bounce:
        raise IllegalCall("bounce_off")
    if bounces and ladder.players < 3:
        raise IllegalCall("reverse_with_two")
    return Wager(bounces=bounces, cut_in=cut_in and rules.cut_in_double)
