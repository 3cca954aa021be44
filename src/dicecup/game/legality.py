"""Which calls a seat may make, why another is refused, and what would be right instead."""

import sys
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, NoReturn

from dicecup.game.calls import FACES, Accept, Bid, Call, Challenge, Double, Exact, call_in_words
from dicecup.game.errors import IllegalCall, UnreadableCall
from dicecup.game.ladder import Ladder
from dicecup.words import Message, excerpt

if TYPE_CHECKING:
    from dicecup.game.bidding import Bidding

_CHALLENGES: tuple[Call, ...] = tuple(Challenge(stake) for stake in range(1, 11))
_ANSWERS: tuple[Call, ...] = (Accept(), Double())


class Choices:
    """What the seat on turn may call over one standing bid. Like positions share one."""

    def __init__(self, ladder: Ladder, standing: Bid | None) -> None:
        self._ladder, self._standing = ladder, standing
        self._least = ladder.least_counts(standing)

    @cached_property
    def calls(self) -> tuple[Call, ...]:
        raises = self._ladder.raises(self._standing)
        return raises + _endings(self._ladder) if self._standing else raises

    @cached_property
    def texts(self) -> tuple[str, ...]:
        return tuple(sys.intern(str(call)) for call in self.calls)

    def offers(self, call: object) -> bool:
        """A quick yes for every legal bid, and for the plain challenge in `calls`."""
        if type(call) is not Bid:
            return call is _CHALLENGES[0] and self._standing is not None
        if type(call.count) is not int or type(call.face) is not int:
            return False
        least = self._least.get((call.face, call.zhai, call.fei))
        return least is not None and least <= call.count <= self._ladder.dice_in_play


choices_over = lru_cache(maxsize=4096)(Choices)


def legal_calls(bidding: "Bidding", seat: int | None) -> tuple[Call, ...]:
    if _why_silent(bidding, seat):
        return ()
    if bidding.challenged:
        return _ANSWERS
    if seat == bidding.turn:
        return choices_over(bidding.ladder, bidding.bid).calls
    return _endings(bidding.ladder)


def _endings(ladder: Ladder) -> tuple[Call, ...]:
    challenges = _CHALLENGES[: ladder.rules.max_stake]
    return challenges if _why_no_exact(ladder) else (*challenges, Exact())


def check(bidding: "Bidding", seat: int | None, call: Call) -> None:
    """Raise unless `call` is among `legal_calls`."""
    if code := _why_silent(bidding, seat):
        raise IllegalCall(code)
    if bidding.challenged:
        if call not in _ANSWERS:
            raise IllegalCall("answer_first")
    elif type(call) is Bid:
        if seat != bidding.turn:
            raise IllegalCall("not_your_turn")
        if not choices_over(bidding.ladder, bidding.bid).offers(call):
            _refuse_bid(bidding, call)
    elif isinstance(call, (Accept, Double)):
        raise IllegalCall("nothing_to_answer" if bidding.rules.redouble else "redouble_off")
    elif not isinstance(call, (Challenge, Exact)):
        raise UnreadableCall("not_a_call", text=excerpt(call))
    elif bidding.bid is None:
        raise IllegalCall("no_bid_yet")
    elif isinstance(call, Exact):
        if code := _why_no_exact(bidding.ladder):
            raise IllegalCall(code)
    elif type(call.stake) is not int or not 1 <= call.stake <= bidding.rules.max_stake:
        raise IllegalCall("bad_stake", count=bidding.rules.max_stake)


def check_shouted(bidding: "Bidding", bid: Bid, bidder: int, caller: int) -> None:
    _check_bid(bidding, bid)
    if not (_holds_dice(bidding, bidder) and _holds_dice(bidding, caller)):
        raise IllegalCall("not_in_round")
    if bidder == caller:
        raise IllegalCall("own_bid")


def advice(bidding: "Bidding", seat: int | None) -> Message | None:
    """What `seat` could call instead, if it may call at all."""
    calls = legal_calls(bidding, seat)
    if not calls:
        return None
    if bidding.challenged:
        return Message("advice.answer")
    # Zhai bids, and Dudo's ones, are counted differently from the rest, so each kind has a lowest.
    ones_apart = bidding.rules.wilds == "dudo" and not bidding.palifico
    highest_first = [call for call in reversed(calls) if isinstance(call, Bid)]
    lowest = {bid.zhai or (ones_apart and bid.face == 1): bid for bid in highest_first}
    words = [_words(bidding, lowest[kind]) for kind in sorted(lowest, reverse=not bidding.wild)]
    if not words:
        return Message("advice.only_challenge")
    bids = words[0] if len(words) == 1 else Message("join.or", first=words[0], second=words[1])
    return Message("advice.lowest_raise" if bidding.bid else "advice.lowest_opening", bids=bids)


def _holds_dice(bidding: "Bidding", seat: int | None) -> bool:
    return type(seat) is int and 0 <= seat < len(bidding.dice) and bidding.dice[seat] > 0


def _why_silent(bidding: "Bidding", seat: int | None) -> str | None:
    """Why `seat` may say nothing at all just now."""
    if bidding.turn is None:
        return "round_over"
    if seat == bidding.turn:
        return None
    if not _holds_dice(bidding, seat):
        return "not_in_round"
    if not bidding.rules.cut_in or bidding.bid is None or bidding.challenged:
        return "not_your_turn"
    return "own_bid" if seat == bidding.bidder else None


def _why_no_exact(ladder: Ladder) -> str | None:
    if not ladder.rules.exact:
        return "exact_off"
    if ladder.palifico:
        return "exact_in_palifico"
    if ladder.rules.wilds == "dudo" and ladder.players == 2:
        return "exact_with_two"
    return None


def _check_bid(bidding: "Bidding", bid: Bid) -> None:
    """Raise if no position in this round would allow `bid`."""
    if type(bid.face) is not int or bid.face not in FACES:
        raise IllegalCall("bad_face")
    if type(bid.count) is not int or not 1 <= bid.count <= bidding.ladder.dice_in_play:
        raise IllegalCall("bad_count", dice=bidding.ladder.dice_in_play)
    if (bid.zhai or bid.fei) and bidding.rules.wilds != "zhai":
        raise IllegalCall("zhai_off")


def _refuse_bid(bidding: "Bidding", bid: Bid) -> NoReturn:
    _check_bid(bidding, bid)
    standing = bidding.bid
    least = bidding.ladder.least_counts(standing).get((bid.face, bid.zhai, bid.fei))
    if least is None:
        raise IllegalCall(_why_no_such_bid(bidding, bid))
    said = _words(bidding, bid)
    if standing is None:
        raise IllegalCall("below_opening", bid=said, least=least)
    raise IllegalCall("too_low", bid=said, standing=_words(bidding, standing), least=least)


def _why_no_such_bid(bidding: "Bidding", bid: Bid) -> str:
    if not bid.fei:
        return "palifico_face" if bidding.palifico else "opening_on_ones"
    if bidding.rules.fei == "off":
        return "fei_off"
    return "fei_without_zhai" if bidding.wild else "fei_on_ones"


def _words(bidding: "Bidding", call: Call) -> Message:
    return call_in_words(call, ravens=bidding.rules.ravens)
