"""The bots' characters. A level says how well a bot plays, and a temperament in what style."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Literal, TypeAlias

from dicecup.bots.base import Bot, Policy
from dicecup.bots.heuristics import lowest_raises, with_count
from dicecup.bots.registry import LEVELS, load
from dicecup.game.calls import Bid, Call, Challenge
from dicecup.game.round import Round, View
from dicecup.odds.chances import chance_true, held
from dicecup.words import Message

Emote: TypeAlias = Literal["laugh", "shock", "think", "cheers", "clap", "fire"]
Temperament: TypeAlias = Callable[[View, Call], Call]  # swaps a call for one in its style

_IN_CHARACTER = 0.7  # the share of calls that a temperament may swap
_LEAST_SAFETY = 0.6  # a swapped bid must be this many times as likely to be true as the original
_REACTION_CHANCE = 0.35  # at a reveal where it was the bidder or the caller


def _prefers(liking: Callable[[View, Bid], float]) -> Temperament:
    """Return a temperament that swaps a bid for one it likes more, if that is nearly as safe."""

    def swap(view: View, call: Call) -> Call:
        if not isinstance(call, Bid):
            return call
        floor = _LEAST_SAFETY * chance_true(view, call)
        chances = {bid: chance_true(view, bid) for bid in _raises_near(view, call.count)}
        safe = (bid for bid, chance in chances.items() if chance > floor)
        liked = [bid for bid in safe if liking(view, bid) > liking(view, call)]
        return max(liked, key=lambda b: (liking(view, b), chances[b], b.count), default=call)

    return swap


def _raises_near(view: View, count: int) -> list[Bid]:
    """Return the raises from half of `count` to one above it, and the lowest of each kind."""
    top = min(count + 1, view.bidding.dice_in_play)
    return [
        with_count(bid, near)
        for bid in lowest_raises(view)
        for near in range(max(bid.count, count // 2), max(bid.count, top) + 1)
    ]


def _suspicious(view: View, call: Call) -> Call:
    doubtful = view.bid is not None and chance_true(view, view.bid) < 0.55
    return Challenge() if doubtful and isinstance(call, Bid) else call


def _trusting(view: View, call: Call) -> Call:
    if not isinstance(call, Challenge) or view.bid is None or chance_true(view, view.bid) < 0.2:
        return call
    chances = {bid: chance_true(view, bid) for bid in _raises_near(view, view.bid.count)}
    likely = [bid for bid, chance in chances.items() if chance > 0.1]
    return max(likely, key=chances.__getitem__, default=call)


def _follows(view: View, bid: Bid) -> bool:
    return view.bid is not None and bid.face == view.bid.face


def _repeats(view: View, bid: Bid) -> bool:
    own = (call for seat, call in view.moves if seat == view.seat and isinstance(call, Bid))
    return any(earlier.face == bid.face for earlier in own)


@dataclass(frozen=True, slots=True)
class Character:
    name: str  # in English, as records have it
    temperament: Temperament
    pleased: Emote
    beaten: Emote

    @property
    def label(self) -> Message:
        return Message(f"character.{self.name.lower()}")


CAST = {
    character.name.lower(): character
    for character in (
        Character("Anise", _prefers(lambda view, bid: bid.face == 6), "cheers", "shock"),
        Character("Basil", _prefers(lambda view, bid: -held(view, bid)), "laugh", "think"),
        Character("Clove", _prefers(_follows), "cheers", "clap"),
        Character("Dill", _suspicious, "fire", "think"),
        Character("Elder", _prefers(lambda view, bid: -bid.count), "think", "clap"),
        Character("Fig", _trusting, "cheers", "shock"),
        Character("Ginger", _prefers(lambda view, bid: bid.count), "fire", "laugh"),
        Character("Hazel", _prefers(held), "clap", "shock"),
        Character("Indigo", _prefers(lambda view, bid: bid.zhai or bid.face == 1), "fire", "think"),
        Character("Juniper", _prefers(_repeats), "laugh", "think"),
        Character("Kiwi", _prefers(lambda view, bid: not _follows(view, bid)), "laugh", "shock"),
        Character("Lime", _prefers(lambda view, bid: bid.face == 2), "cheers", "laugh"),
    )
}


@dataclass(frozen=True, slots=True)
class _InCharacter:
    bot: Bot
    temperament: Temperament

    def policy(self, view: View) -> Policy:
        policy = self.bot.policy(view)
        if view.turn != view.seat or view.bidding.challenged:
            return policy
        mixed: dict[Call, float] = defaultdict(float)
        for call, chance in policy.items():
            mixed[call] += (1 - _IN_CHARACTER) * chance
            mixed[self.temperament(view, call)] += _IN_CHARACTER * chance
        return dict(mixed)


def in_character(bot: str, character: str | None) -> Bot:
    """Return a built-in bot with a character's temperament. Master gets none, to have no tells."""
    if character not in CAST or LEVELS.get(bot, bot) == "master":
        return load(bot)
    return _InCharacter(load(bot), CAST[character].temperament)


def reaction(character: str, round_: Round, seat: int, rng: Random) -> Emote | None:
    """Return an emote at some reveals. It depends only on open cups, so it gives nothing away."""
    outcome = round_.outcome
    if outcome is None or seat not in (outcome.bidder, outcome.caller):
        return None
    emote = CAST[character].beaten if outcome.penalties[seat] else CAST[character].pleased
    return emote if rng.random() <= _REACTION_CHANCE else None
