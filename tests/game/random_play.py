"""Random valid rules, and random play under them."""

from hypothesis import assume
from hypothesis import strategies as st

from dicecup import BadRules, Bid, Game, Rules
from dicecup.game.presets import PRESETS
from dicecup.game.settings import SETTINGS

# Small enough that a whole game is quick.
_NUMBERS = {
    "dice": st.sampled_from([5, 5, 5, 1, 2, 3, 10]),
    "target": st.integers(2, 4),
    "max_stake": st.integers(1, 10),
    "redoubles": st.integers(1, 3),
    "lives": st.none() | st.integers(1, 3),
    "round_limit": st.integers(1, 6),
    "penalty_limit": st.none() | st.integers(1, 9),
}


@st.composite
def any_rules(draw):
    name = draw(st.sampled_from(list(PRESETS)))
    usual, settings = PRESETS[name].settings, {}
    for key in usual:
        setting = SETTINGS[key]
        values = [
            value for value in setting.choices or setting.span if setting.allows(value, settings)
        ]
        if len(values) < 2:
            continue
        if key in _NUMBERS:
            settings[key] = draw(_NUMBERS[key])
        elif key == "wilds" and draw(st.booleans()):
            settings[key] = usual[key]  # or the settings that need it would seldom come up
        else:
            settings[key] = draw(st.sampled_from(values))
    try:
        return Rules.preset(name, **settings)
    except BadRules as refusal:
        assume(refusal.code != "endless_bidding")
        raise


@st.composite
def new_games(draw):
    rules = draw(any_rules())
    players = draw(st.integers(2, rules.max_players))
    opener = draw(st.integers(0, players - 1))
    return Game.start(rules, [f"P{seat}" for seat in range(players)], opener)


seeds = st.integers(0, 2**32)


def random_move(round_, rng):
    """(call, seat). Mostly low raises, so that rounds have some length; sometimes a cut-in."""
    seat = rng.randrange(len(round_.hands))
    if rng.random() > 0.15 or not round_.legal_calls(seat):
        seat = round_.turn
    calls = round_.legal_calls(seat)
    bids = [call for call in calls if isinstance(call, Bid)]
    others = calls[len(bids) :]
    if bids and (not others or rng.random() < 0.7):
        if rng.random() < 0.25:
            bids = [bid for bid in bids if bid.reverse] or bids
        return rng.choice(bids[:15] if rng.random() < 0.9 else bids), seat
    return rng.choice(others), seat


def positions(round_, rng):
    """Each position of a randomly played round, the first and the last included."""
    yield round_
    while round_.turn is not None:
        round_ = round_.play(*random_move(round_, rng))
        yield round_


def finish(round_, rng):
    return list(positions(round_, rng))[-1]


def late_deal(game, rng):
    """A deal from anywhere in a random game. Palifico rounds are rare, so they are preferred."""
    deals = [game.deal(rng)]
    while not (game := game.add(finish(deals[-1], rng))).finished and not game.score.tiebreak_due:
        deals.append(game.deal(rng))
    return rng.choice([deal for deal in deals if deal.bidding.palifico] * 4 + deals)


def lost_by(game, loser, stake=1, sitting_out=()):
    """The game after one more round, which `loser` loses by a bid that is false."""
    score = game.score
    dealt = score.deal([[2] * dice for dice in score.dice(sitting_out)])
    caller = dealt.bidding.seat_after(loser)
    return game.add(dealt.shout("1x3", loser, f"challenge {stake}", caller))
