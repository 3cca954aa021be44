"""The family of habits that the network trains among. A habit is a setting of its dials."""

from math import log
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dicecup.network import menu
from dicecup.network.menu import PLAIN_SLOTS, SLOTS
from dicecup.network.position import CLOSED, WAYS, Numbers, Odds, Position
from dicecup.simulator.compiling import part

# Each dial: the share of habits that leave it at 0, and the span that the others draw from.
_DIALS = {
    "trust": (0.5, 0.0, 1.3),  # dice that it grants to each other player who has bid a face
    "blindness": (0.8, 0.0, 1.0),  # how far it takes its own cup for an average one
    "doubt": (0.0, 0.03, 0.72),  # it challenges a bid that looks less likely than this
    "cornered": (0.5, 0.0, 1.0),  # how far it goes by its raise's chance instead
    "wavering": (0.4, 0.0, 0.15),
    "bluffs": (0.5, 0.0, 0.8),  # the share of bids made without looking
    "feints": (0.75, 0.0, 1.3),  # the share of first bids made on a poor face
    "noise": (0.4, 0.0, 0.2),
    "holding": (0.5, 0.0, 0.4),  # what it likes in a bid, besides its chance
    "following": (0.6, -0.3, 1.0),
    "no_wilds": (0.4, -0.6, 0.6),
    "lowness": (0.7, -0.2, 0.8),
    "jumps": (0.5, 0.0, 1.3),  # how often it goes as high as it dares
    "daring": (0.0, 0.2, 0.9),  # which is the highest count at least this likely
    "stakes": (0.35, 0.0, 1.0),  # the top stake, if the bid looks less likely than this
    "cutting": (0.5, 0.0, 0.45),  # likewise for cutting in
    "doubling": (0.4, 0.0, 0.6),  # it doubles if its risk looks lower than this
    "yielding": (0.4, 0.0, 0.4),  # it surrenders if its chance does
    "flourish": (0.4, 0.0, 0.7),  # how often it bounces, opens several bids or calls exact
    "whims": (0.8, 0.0, 0.3),  # the share of its calls that are drawn at random
}
HABIT = np.dtype([(dial, np.float32) for dial in _DIALS])
_QUIRKS = [dial for dial in _DIALS if dial not in ("doubt", "cornered", "jumps", "daring")]

# It counts the odds and no more: the likeliest raise, as high as is just as likely, unless the
# standing bid is likelier false than that raise is true.
COUNTER = np.zeros((), HABIT)
COUNTER[["doubt", "cornered", "lowness", "jumps", "daring"]] = 0.5, 0.5, -0.02, 1.0, 0.999


def draw_habits(count: int, rng: np.random.Generator, plain: float = 0) -> NDArray[Any]:
    """A share `plain` keep few of their quirks, as people do who follow one rule of thumb."""
    habits = np.zeros(count, HABIT)
    for dial, (unset, low, high) in _DIALS.items():
        habits[dial] = rng.uniform(low, high, count) * (rng.random(count) >= unset)
    if plain:
        chosen = rng.random(count) < plain
        for dial in _QUIRKS:
            habits[dial] *= ~chosen | (rng.random(count) < 0.3)
    return habits


@part
def act(
    habit: Any, table: Position, seat: int, odds: Odds, sensible: Numbers, rng: np.random.Generator
) -> int:
    """The habit's action, among those that `menu.offer` found sensible."""
    on_turn, true = seat == table.turn, 1.0
    if table.bids:
        way, count = table.bid_way[table.bids - 1], table.bid_count[table.bids - 1]
        true = _belief(odds, way, count - _hoped(habit, table, seat, way, 0))
    if table.caller >= 0:
        winning = 1 - true if seat == table.caller else true
        if sensible[menu.DOUBLE] and 1 - winning < habit.doubling:
            return menu.DOUBLE
        yields = sensible[menu.SURRENDER] and winning < habit.yielding
        return menu.SURRENDER if yields else menu.ACCEPT
    if on_turn and rng.random() < habit.whims:
        return any_action(sensible, rng)
    action, doubts = menu.SILENCE, true < habit.cutting
    if on_turn:
        action, likely = _raise(habit, table, seat, odds, sensible, rng)
        comfort = true + habit.cornered * (likely - true) + habit.wavering * rng.normal()
        doubts = action < 0 or comfort < habit.doubt
    if sensible[menu.EXACT] and 0.3 < true < 0.6 and rng.random() < habit.flourish / 2:
        return menu.EXACT
    if not (doubts and sensible[menu.CHALLENGE]):
        return action if action >= 0 else any_action(sensible, rng)
    action = menu.CHALLENGE + int(true < habit.stakes and sensible[menu.CHALLENGE + 1])
    while action + 2 < menu.EXACT and sensible[action + 2] and rng.random() < habit.flourish:
        action += 2
    return action


@part
def any_action(sensible: Numbers, rng: np.random.Generator) -> int:
    chosen, seen = 0, 0
    for action in range(menu.ACTIONS):
        if sensible[action]:
            seen += 1
            chosen = action if rng.random() * seen < 1 else chosen
    return chosen


@part
def _raise(
    habit: Any, table: Position, seat: int, odds: Odds, sensible: Numbers, rng: np.random.Generator
) -> tuple[int, float]:
    """The raise that it likes best, or -1, and how likely that looks."""
    first = True
    for bid in range(table.bids):
        first = first and table.bid_seat[bid] != seat
    guise = 2 if first and rng.random() < habit.feints else int(rng.random() < habit.bluffs)
    best, best_liking, likely = -1, -np.inf, 0.0
    for way in range(WAYS):
        action = way * SLOTS
        if not sensible[action]:
            continue
        count, hoped = menu.count_of(table, action), _hoped(habit, table, seat, way, guise)
        chance = _belief(odds, way, count - hoped)
        follows = table.bids > 0 and table.bid_way[table.bids - 1] == way
        liking = chance + habit.holding * hoped + habit.following * follows
        liking += habit.no_wilds * (1 - way % 2) - habit.lowness * (count + way / WAYS)
        liking -= (habit.noise + 1e-3) * log(-log(rng.random()))
        if liking > best_liking:
            best, best_liking, likely = action, liking, chance
    if best < 0:
        return best, likely
    way = best // SLOTS
    if sensible[best + PLAIN_SLOTS] and likely > habit.daring and rng.random() < habit.flourish:
        return best + PLAIN_SLOTS, likely
    if rng.random() < habit.jumps:
        hoped = _hoped(habit, table, seat, way, guise)
        while best % SLOTS < PLAIN_SLOTS - 1 and sensible[best + 1]:
            if _belief(odds, way, menu.count_of(table, best + 1) - hoped) < habit.daring:
                break
            best += 1
    return best, likely


@part
def _hoped(habit: Any, table: Position, seat: int, way: int, guise: int) -> float:
    """The dice that it counts on. A guise of 1 is a bluff, and 2 a feint."""
    usual = menu.mean_of(table.dice[seat], way)
    seen = 1 - habit.blindness if guise == 0 else 1 - guise
    backers = 0
    for bid in range(table.bids):
        if table.bid_way[bid] // 2 == way // 2 and table.bid_seat[bid] != seat:
            backers |= 1 << table.bid_seat[bid]
    hoped: float = usual + seen * (table.held[seat][way] - usual)
    while backers:
        backers, hoped = backers & (backers - 1), hoped + habit.trust
    return hoped


@part
def _belief(odds: Odds, way: int, missing: float) -> float:
    """The chance that the other cups add `missing`, which need not be whole."""
    whole, over = divmod(min(max(missing, 0.0), CLOSED - 1.0), 1.0)
    low, high = odds[way & 1][int(whole)], odds[way & 1][int(whole) + 1]
    return float(low + over * (high - low))
