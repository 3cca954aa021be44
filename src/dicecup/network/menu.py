"""The network's actions: a fixed, numbered menu of calls.

Each way has seven *slots*: five counts, from the lowest that is worth bidding, and two that also
reverse the play. A challenge is for 1 or the top stake, and opens one, two, three or all bids.

An action's *event* is what its result depends on. For a bid, that is its being true; for an exact
call, the count being exact; and for the rest, the standing bid being true.
"""

from dicecup.game.bidding import Bidding
from dicecup.game.calls import Accept, Bid, Call, Challenge, Double, Exact, Surrender
from dicecup.network.position import CLOSED, WAYS, Numbers, Position, way_of
from dicecup.network.priors import Tails, count_deviation, mean_count, prior_chance

PLAIN_SLOTS, SLOTS = 5, 7
BIDS = WAYS * SLOTS
BACKS = 4
CHALLENGE = BIDS  # plus 1 for the top stake, and 2 for each step in how far back it goes
EXACT, ACCEPT, DOUBLE, SURRENDER, SILENCE, ACTIONS = range(BIDS + 2 * BACKS, BIDS + 2 * BACKS + 6)


_OTHER_ACTIONS: dict[Call | None, int] = {
    Exact(): EXACT,
    Accept(): ACCEPT,
    Double(): DOUBLE,
    Surrender(): SURRENDER,
    None: SILENCE,
}
_OTHER_CALLS = {action: call for call, action in _OTHER_ACTIONS.items()}


def call_of(position: Position, bidding: Bidding, action: int) -> Call | None:
    """Return the call that an action stands for. None is silence."""
    if action >= EXACT:
        return _OTHER_CALLS[action]
    if action >= BIDS:
        return Challenge(stake_of(position, action), back_of(position, action))
    count, way = count_of(position, action), action // SLOTS
    kinds = (kind for kind in bidding.ladder.least_counts(bidding.bid) if kind[0] == way // 2 + 1)
    kind = next(kind for kind in kinds if way_of(bidding, Bid(count, *kind)) == way)
    return Bid(count, *kind, reverse=action % SLOTS >= PLAIN_SLOTS)


def nearest_action(position: Position, bidding: Bidding, call: Call | None) -> int:
    """Return the action for a legal call, or the one most like it if it is off the menu."""
    if isinstance(call, Challenge):
        top = 2 * call.stake > position.max_stake + 1
        return CHALLENGE + 2 * (min(call.back, BACKS) - 1) + top
    if not isinstance(call, Bid):
        return _OTHER_ACTIONS[call]
    low, slots = (PLAIN_SLOTS, SLOTS - PLAIN_SLOTS) if call.reverse else (0, PLAIN_SLOTS)
    first = way_of(bidding, call) * SLOTS + low
    return first + min(max(call.count - count_of(position, first), 0), slots - 1)


def count_of(position: Position, action: int) -> int:
    """Return the count of a bidding action. It may be more than the dice in play."""
    way, slot, dice = action // SLOTS, action % SLOTS, position.dice_in_play
    lowest = max(position.least[way], int(mean_count(dice, way) - 1.5 * count_deviation(dice, way)))
    if slot < PLAIN_SLOTS:
        return lowest + slot
    return max(lowest, position.least_reverse) + slot - PLAIN_SLOTS


def stake_of(position: Position, action: int) -> int:
    return position.max_stake if (action - CHALLENGE) & 1 else 1


def back_of(position: Position, action: int) -> int:
    back = (action - CHALLENGE) // 2 + 1
    return back if back < BACKS else max(position.most_back, BACKS)


def fill_menu(
    position: Position, seat: int, tails: Tails, prior: Numbers, sensible: Numbers
) -> None:
    """Fill `prior` with the chance of each action's event, and `sensible` with the action mask.

    Both go by the seat's own cup alone. A sensible action is legal, and not sure to lose.
    """
    true = exact = 0.0
    if position.bids:
        way, count = position.bid_way[position.bids - 1], position.bid_count[position.bids - 1]
        true = prior_chance(position, seat, tails, way, count)
        exact = true - prior_chance(position, seat, tails, way, count + 1)
    for action in range(ACTIONS):
        prior[action] = 0.0 if action < BIDS else exact if action == EXACT else true
        sensible[action] = False
    on_turn = seat == position.turn
    if position.caller >= 0:
        winning = 1 - true if seat == position.caller else true
        sensible[ACCEPT] = on_turn
        sensible[DOUBLE] = position.may_double and winning > 0
        sensible[SURRENDER] = position.may_surrender and winning < 1
        sensible[SILENCE] = not on_turn
        return
    sure_win = position.most_back > 0 and true == 0
    may_raise = _fill_bids(position, seat, tails, prior, sensible, on_turn and not sure_win)
    unproved = 0
    while unproved < position.most_back:
        bid = position.bids - 1 - unproved
        if prior_chance(position, seat, tails, position.bid_way[bid], position.bid_count[bid]) == 1:
            break
        unproved += 1
    for action in range(CHALLENGE, EXACT):
        repeated = position.max_stake == 1 and action & 1 != CHALLENGE & 1
        sensible[action] = back_of(position, action) <= unproved and not repeated
    sensible[EXACT] = position.may_exact and exact > 0
    sensible[SILENCE] = not on_turn and not sure_win
    if on_turn and not may_raise and not unproved:
        _allow_least_bad(position, sensible)


def _fill_bids(
    position: Position, seat: int, tails: Tails, prior: Numbers, sensible: Numbers, wanted: bool
) -> bool:
    offered = False
    for way in range(WAYS):
        if position.least[way] == CLOSED:
            continue
        slots = PLAIN_SLOTS if position.least_reverse == CLOSED else SLOTS
        for action in range(way * SLOTS, way * SLOTS + slots):
            count = count_of(position, action)
            if count <= position.dice_in_play:
                prior[action] = prior_chance(position, seat, tails, way, count)
                if wanted and prior[action] > 0:
                    sensible[action] = offered = True
    return offered


def _allow_least_bad(position: Position, sensible: Numbers) -> None:
    """When every call is hopeless, prefer a false raise, which may go unchallenged."""
    sensible[CHALLENGE] = True
    for way in range(WAYS):
        if position.least[way] != CLOSED:
            sensible[way * SLOTS], sensible[CHALLENGE] = True, False
