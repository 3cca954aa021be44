"""Scripted opponents for training. A *habit* is a value for each of twenty traits."""

from math import log
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from dicecup.network import menu
from dicecup.network.menu import PLAIN_SLOTS, SLOTS
from dicecup.network.position import CLOSED, WAYS, Numbers, Position
from dicecup.network.priors import Tails, mean_count
from dicecup.network.reads import is_first_bid
from dicecup.simulator.compiling import jitable

# Each trait: the share of habits that leave it at 0, and the span that the others draw from.
_TRAITS = {
    "trust": (0.5, 0.0, 1.3),  # dice that it grants to each other player who has bid a face
    "blindness": (0.8, 0.0, 1.0),  # how far it takes its own cup for an average one
    "doubt": (0.0, 0.03, 0.72),  # it challenges a bid that looks less likely than this
    "cornered": (0.5, 0.0, 1.0),  # how far it goes by its raise's chance instead
    "wavering": (0.4, 0.0, 0.15),  # noise in whether to challenge
    "bluffs": (0.5, 0.0, 0.8),  # the share of bids made without looking
    "feints": (0.75, 0.0, 1.3),  # the share of first bids made on a poor face
    "noise": (0.4, 0.0, 0.2),  # in its liking for a bid
    "holding": (0.5, 0.0, 0.4),  # with the next three: what it likes in a bid, besides its chance
    "following": (0.6, -0.3, 1.0),
    "no_wilds": (0.4, -0.6, 0.6),
    "lowness": (0.7, -0.2, 0.8),
    "jumps": (0.5, 0.0, 1.3),  # how often it goes as high as it dares
    "daring": (0.0, 0.2, 0.9),  # which is the highest count at least this likely
    "stakes": (0.35, 0.0, 1.0),  # the top stake, if the bid looks less likely than this
    "cutting_in": (0.5, 0.0, 0.45),  # likewise for cutting in
    "doubling": (0.4, 0.0, 0.6),  # it doubles if its risk looks lower than this
    "surrendering": (0.4, 0.0, 0.4),  # it surrenders if its chance does
    "fancy_calls": (0.4, 0.0, 0.7),  # how often it bounces, opens several bids or calls exact
    "randomness": (0.8, 0.0, 0.3),  # the share of its calls that are drawn at random
}
HABIT = np.dtype([(trait, np.float32) for trait in _TRAITS])
_QUIRKS = [trait for trait in _TRAITS if trait not in ("doubt", "cornered", "jumps", "daring")]

# It counts the odds and no more: the likeliest raise, as high as is just as likely, unless the
# standing bid is likelier false than that raise is true.
ODDS_COUNTER = np.zeros((), HABIT)
ODDS_COUNTER[["doubt", "cornered", "lowness", "jumps", "daring"]] = 0.5, 0.5, -0.02, 1.0, 0.999

_HONEST, _BLUFF, _FEINT = range(3)  # a bid's style: by its cup, ignoring it, or against it


def draw_habits(count: int, rng: Generator, plain: float = 0) -> NDArray[Any]:
    """Draw random habits. A share `plain` keep few quirks, like people with one rule of thumb."""
    habits = np.zeros(count, HABIT)
    for trait, (unset, low, high) in _TRAITS.items():
        habits[trait] = rng.uniform(low, high, count) * (rng.random(count) >= unset)
    if plain:
        chosen = rng.random(count) < plain
        for trait in _QUIRKS:
            habits[trait] *= ~chosen | (rng.random(count) < 0.3)
    return habits


@jitable
def act(
    habit: Any, table: Position, seat: int, tails: Tails, sensible: Numbers, rng: Generator
) -> int:
    """Return the habit's action, which is one of the `sensible` ones."""
    on_turn, true = seat == table.turn, 1.0
    if table.bids:
        way, count = table.bid_way[table.bids - 1], table.bid_count[table.bids - 1]
        true = _chance_of(tails, way, count - _assumed_dice(habit, table, seat, way, _HONEST))
    if table.caller >= 0:
        winning = 1 - true if seat == table.caller else true
        if sensible[menu.DOUBLE] and 1 - winning < habit.doubling:
            return menu.DOUBLE
        yields = sensible[menu.SURRENDER] and winning < habit.surrendering
        return menu.SURRENDER if yields else menu.ACCEPT
    if on_turn and rng.random() < habit.randomness:
        return _random_action(sensible, rng)
    action, doubts = menu.SILENCE, true < habit.cutting_in
    if on_turn:
        action, likely = _choose_raise(habit, table, seat, tails, sensible, rng)
        comfort = true + habit.cornered * (likely - true) + habit.wavering * rng.normal()
        doubts = action < 0 or comfort < habit.doubt
    if sensible[menu.EXACT] and 0.3 < true < 0.6 and rng.random() < habit.fancy_calls / 2:
        return menu.EXACT
    if not (doubts and sensible[menu.CHALLENGE]):
        return action if action >= 0 else _random_action(sensible, rng)
    action = menu.CHALLENGE + int(true < habit.stakes and sensible[menu.CHALLENGE + 1])
    while action + 2 < menu.EXACT and sensible[action + 2] and rng.random() < habit.fancy_calls:
        action += 2
    return action


@jitable
def _random_action(sensible: Numbers, rng: Generator) -> int:
    chosen, seen = 0, 0
    for action in range(menu.ACTIONS):
        if sensible[action]:
            seen += 1
            chosen = action if rng.random() * seen < 1 else chosen
    return chosen


@jitable
def _choose_raise(
    habit: Any, table: Position, seat: int, tails: Tails, sensible: Numbers, rng: Generator
) -> tuple[int, float]:
    """Return the raise that the habit likes best, or -1, and how likely it looks."""
    if is_first_bid(table, seat) and rng.random() < habit.feints:
        style = _FEINT
    else:
        style = _BLUFF if rng.random() < habit.bluffs else _HONEST
    best, best_liking, likely = -1, -np.inf, 0.0
    for way in range(WAYS):
        action = way * SLOTS
        if not sensible[action]:
            continue
        count, assumed = menu.count_of(table, action), _assumed_dice(habit, table, seat, way, style)
        chance = _chance_of(tails, way, count - assumed)
        follows = table.bids > 0 and table.bid_way[table.bids - 1] == way
        liking = chance + habit.holding * assumed + habit.following * follows
        liking += habit.no_wilds * (1 - way % 2) - habit.lowness * (count + way / WAYS)
        liking -= (habit.noise + 1e-3) * log(-log(rng.random()))
        if liking > best_liking:
            best, best_liking, likely = action, liking, chance
    if best < 0:
        return best, likely
    way = best // SLOTS
    if sensible[best + PLAIN_SLOTS] and likely > habit.daring and rng.random() < habit.fancy_calls:
        return best + PLAIN_SLOTS, likely
    if rng.random() < habit.jumps:
        assumed = _assumed_dice(habit, table, seat, way, style)
        while best % SLOTS < PLAIN_SLOTS - 1 and sensible[best + 1]:
            if _chance_of(tails, way, menu.count_of(table, best + 1) - assumed) < habit.daring:
                break
            best += 1
    return best, likely


@jitable
def _assumed_dice(habit: Any, table: Position, seat: int, way: int, style: int) -> float:
    """Return the dice that the habit counts on, from its own cup and from other bidders."""
    usual = mean_count(table.dice[seat], way)
    seen = 1 - habit.blindness if style == _HONEST else 0 if style == _BLUFF else -1
    backers = 0  # a bit for each other seat that has bid the face
    for bid in range(table.bids):
        if table.bid_way[bid] // 2 == way // 2 and table.bid_seat[bid] != seat:
            backers |= 1 << table.bid_seat[bid]
    assumed: float = usual + seen * (table.held[seat][way] - usual)
    while backers:
        backers, assumed = backers & (backers - 1), assumed + habit.trust
    return assumed


@jitable
def _chance_of(tails: Tails, way: int, missing: float) -> float:
    """Return the chance that the other cups add `missing`, which need not be whole."""
    whole, over = divmod(min(max(missing, 0.0), CLOSED - 1.0), 1.0)
    low, high = tails[way & 1][int(whole)], tails[way & 1][int(whole) + 1]
    return float(low + over * (high - low))
