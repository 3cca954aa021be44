"""Which calls a seat may make, and why any other is refused."""

import sys
from abc import ABC, abstractmethod
from functools import cached_property, lru_cache
from typing import NoReturn

from dicecup.game.calls import Answer, Bid, Call, Challenge, Double, Exact, Surrender, call_in_words
from dicecup.game.errors import IllegalCall, UnreadableCall
from dicecup.game.ladder import Ladder
from dicecup.game.rules import Rules
from dicecup.game.wager import Wager
from dicecup.words import Message, excerpt


class Choices(ABC):
    """The calls open to one seat. Equal positions share one of these, so its lists are cached."""

    @property
    @abstractmethod
    def calls(self) -> tuple[Call, ...]: ...

    @cached_property
    def texts(self) -> tuple[str, ...]:
        return tuple(sys.intern(str(call)) for call in self.calls)

    @abstractmethod
    def offers(self, call: object) -> bool:
        """Return whether `call` is among `calls`."""

    @abstractmethod
    def refuse(self, call: object) -> NoReturn:
        """Raise the error that says why `call` is not offered."""

    @abstractmethod
    def advice(self) -> Message:
        """Return a sentence on what could be called."""


class _AfterBid(Choices):
    """The raises and challenges. `openable` is how many bids this seat's challenge could open."""

    def __init__(self, ladder: Ladder, standing: Bid | None, openable: int, on_turn: bool) -> None:
        self.ladder, self.rules, self.standing = ladder, ladder.rules, standing
        self.openable, self.on_turn = openable, on_turn
        self.least = ladder.least_counts(standing) if on_turn else {}
        self.least_reversed = ladder.least_reversed(standing)

    @cached_property
    def calls(self) -> tuple[Call, ...]:
        calls: list[Call] = []
        if self.on_turn:
            calls += self.ladder.raises(self.standing)
            calls += self.ladder.reversals(self.standing)
        for back in range(1, self.openable + 1):
            calls += [Challenge(stake, back) for stake in range(1, self.rules.max_stake + 1)]
        if self.offers(Exact()):
            calls.append(Exact())
        return tuple(calls)

    def offers(self, call: object) -> bool:
        if type(call) is Bid:
            if type(call.count) is not int or type(call.face) is not int:
                return False
            if call.reverse and (self.least_reversed is None or call.count < self.least_reversed):
                return False
            least = self.least.get((call.face, call.zhai, call.fei))
            return least is not None and least <= call.count <= self.ladder.dice_in_play
        if type(call) is Challenge:
            return _up_to(self.rules.max_stake, call.stake) and _up_to(self.openable, call.back)
        return type(call) is Exact and self.standing is not None and not self._why_no_exact()

    def refuse(self, call: object) -> NoReturn:
        if type(call) is Bid:
            self._refuse_bid(call)
        if isinstance(call, Answer):
            raise IllegalCall(why_not_played(self.rules, call) or "nothing_to_answer")
        if not isinstance(call, Challenge | Exact):
            raise UnreadableCall("not_a_call", text=excerpt(call))
        if self.standing is None:
            raise IllegalCall("no_bid_yet")
        if isinstance(call, Exact):
            raise IllegalCall(self._why_no_exact())
        if not _up_to(self.rules.max_stake, call.stake):
            raise IllegalCall("bad_stake", count=self.rules.max_stake)
        if not self.rules.serial:
            raise IllegalCall("serial_off")
        raise IllegalCall("too_far_back", count=self.openable)

    def advice(self) -> Message:
        raises = self.ladder.raises(self.standing) if self.on_turn else ()
        # Zhai bids, and Dudo's ones, are counted apart from the rest, so each kind has a lowest.
        ones_apart = self.rules.wilds == "dudo" and not self.ladder.palifico
        lowest = {bid.zhai or (ones_apart and bid.face == 1): bid for bid in reversed(raises)}
        zhai_first = self.standing is not None and self.standing.zhai
        words = [self._words(lowest[kind]) for kind in sorted(lowest, reverse=zhai_first)]
        if not words:
            return Message("advice.only_challenge")
        bids = words[0] if len(words) == 1 else Message("join.or", first=words[0], second=words[1])
        code = "advice.lowest_raise" if self.standing else "advice.lowest_opening"
        return Message(code, bids=bids)

    def _why_no_exact(self) -> str:
        if not self.rules.exact:
            return "exact_off"
        if self.ladder.palifico:
            return "exact_in_palifico"
        return "exact_with_two" if self.rules.wilds == "dudo" and self.ladder.players == 2 else ""

    def _refuse_bid(self, bid: Bid) -> NoReturn:
        if not self.on_turn:
            raise IllegalCall("not_your_turn")
        self.ladder.check(bid)
        least, said = self.least.get((bid.face, bid.zhai, bid.fei)), self._words(bid.unreversed)
        if least is None:
            raise IllegalCall(self._why_no_such_bid(bid))
        if bid.count >= least:
            self._refuse_reversal()
        if self.standing is None:
            raise IllegalCall("below_opening", bid=said, least=least)
        raise IllegalCall("too_low", bid=said, standing=self._words(self.standing), least=least)

    def _refuse_reversal(self) -> NoReturn:
        if self.least_reversed is not None:
            raise IllegalCall("bounce_too_low", least=self.least_reversed)
        if self.standing is None and self.rules.direction != "opener":
            raise IllegalCall("direction_fixed")
        if self.standing is not None and not self.rules.bounce:
            raise IllegalCall("bounce_off")
        raise IllegalCall("reverse_with_two")

    def _why_no_such_bid(self, bid: Bid) -> str:
        if not bid.fei:
            return "palifico_face" if self.ladder.palifico else "opening_on_ones"
        if bid.face == 1 or bid.zhai:
            return "fei_on_ones"
        return "fei_off" if self.rules.fei == "off" else "fei_without_zhai"

    def _words(self, bid: Bid) -> Message:
        return call_in_words(bid, ravens=self.rules.ravens)


class _AfterChallenge(Choices):
    """The answers to a challenge or a double."""

    def __init__(self, rules: Rules, wager: Wager) -> None:
        self.rules, self.wager = rules, wager

    @cached_property
    def calls(self) -> tuple[Call, ...]:
        return self.wager.answers(self.rules)

    def offers(self, call: object) -> bool:
        return call in self.calls

    def refuse(self, call: object) -> NoReturn:
        if not isinstance(call, Double | Surrender):
            raise IllegalCall("answer_double_first" if self.wager.doubles else "answer_first")
        spent = "doubled_enough" if isinstance(call, Double) else "nothing_to_surrender"
        raise IllegalCall(why_not_played(self.rules, call) or spent)

    def advice(self) -> Message:
        if Surrender() not in self.calls:
            return Message("advice.answer")
        return Message("advice.answer_any" if Double() in self.calls else "advice.answer_last")


choices_after_bid = lru_cache(maxsize=8192)(_AfterBid)
choices_after_challenge = lru_cache(maxsize=1024)(_AfterChallenge)


def why_not_played(rules: Rules, answer: Call) -> str | None:
    """Return the code of the reason why these rules never allow `answer`, or None."""
    if isinstance(answer, Surrender):
        return None if rules.surrender else "surrender_off"
    asked = rules.redouble or (rules.surrender and not isinstance(answer, Double))
    return None if asked else "redouble_off"


def _up_to(most: int, number: object) -> bool:
    return type(number) is int and 1 <= number <= most
