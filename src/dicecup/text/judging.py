"""A round typed in from a game with real dice, and what there is to report about it."""

import re
from collections.abc import Sequence
from dataclasses import asdict
from string import ascii_uppercase

from dicecup.game.bidding import Bidding, check_players
from dicecup.game.calls import FACES
from dicecup.game.counting import count_cups
from dicecup.game.dealing import must_reroll
from dicecup.game.errors import BadDeal, IllegalCall
from dicecup.game.round import Round, View
from dicecup.game.rules import Rules
from dicecup.text.cups import read_cup
from dicecup.text.files import within
from dicecup.text.speakers import Speakers
from dicecup.words import Message, excerpt


def seat_letters(seats: int) -> tuple[str, ...]:
    """Return A, B, C and so on as names. Numbers would leave in doubt whether 0 is the first."""
    return tuple(ascii_uppercase[:seats])


def _bid_out(
    rules: Rules, dice: Sequence[int], calls: Sequence[str], palifico: bool, opener: int
) -> Bidding:
    """Return the bidding after `calls`. A call may name its seat by letter, even the first."""
    if len(dice) > rules.max_players:
        check_players(rules, len(dice))
    speakers = Speakers(seat_letters(len(dice)))
    if calls and (named := speakers.split(calls[0])[0]) is not None:
        opener = named
    bidding = Bidding.start(rules, dice, opener, palifico)
    for number, text in enumerate(calls, start=1):
        with within(Message("place.lone_call", call=number, text=excerpt(text))):
            seat, call = speakers.split(text)
            bidding = bidding.play(call, seat)
    return bidding


def play_out(rules: Rules, hands: Sequence[str], calls: Sequence[str], palifico: bool) -> Round:
    """Return the round that was typed in. If it has any calls, they must finish it."""
    cups = tuple(map(read_cup, hands))
    for number, cup in enumerate(cups, start=1):
        if must_reroll(rules, cup):
            raise BadDeal("must_reroll", cup=number)
    opener = next((seat for seat, cup in enumerate(cups) if cup), 0)
    bidding = _bid_out(rules, [len(cup) for cup in cups], calls, palifico, opener)
    if calls and bidding.turn is not None:
        refusal = BadDeal("round_unfinished")
        answers = bidding.challenged and bidding.legal_summary()
        refusal.advise(answers or Message("advice.end_round"))
        raise refusal
    return Round(cups, bidding)


def short_cups(rules: Rules, dice: Sequence[int]) -> list[Message]:
    """Return a warning for each cup that lacks dice in a game where nobody loses any."""
    if rules.scorer.loses_dice:
        return []
    return [
        Message("warning.short_cup", seat=seat, count=size, full=rules.dice)
        for seat, size in zip(seat_letters(len(dice)), dice, strict=False)
        if 0 < size < rules.dice
    ]


def cup_sizes(text: str) -> list[int]:
    """Read a list of sizes such as "5, 4, 2"."""
    sizes = re.split(r"[\s,，、]+", text.strip())
    if not all(size.isdecimal() and len(size) < 3 and int(size) for size in sizes):
        raise BadDeal("not_cup_sizes", text=excerpt(text))
    return [int(size) for size in sizes]


def cup_text(dice: Sequence[int]) -> str:
    """Return a cup as `own_view` reads it. Refuse a 12, which it would take for two dice."""
    text = " ".join(map(str, dice))
    if not all(die in FACES for die in dice):
        raise BadDeal("not_a_cup", text=excerpt(text))
    return text


def own_view(
    rules: Rules,
    hand: str,
    others: Sequence[int],
    calls: Sequence[str],
    palifico: bool,
    opener: int | None = None,
) -> View:
    """Return seat 0's view. With no `opener`, one is chosen so that it is now seat 0's turn."""
    cup = read_cup(hand)
    if not cup:
        raise BadDeal("not_a_cup", text=excerpt(hand))
    if must_reroll(rules, cup):
        raise BadDeal("must_reroll", cup=1)
    dice = [len(cup), *others]
    if opener is not None:
        return View(0, cup, _bid_out(rules, dice, calls, palifico, opener))
    tried: list[Bidding | IllegalCall] = []
    for shift in range(len(dice)):  # the first try fits plain bids that go clockwise
        try:
            tried.append(_bid_out(rules, dice, calls, palifico, (shift - len(calls)) % len(dice)))
        except IllegalCall as refusal:
            tried.append(refusal)
    bidding = next((b for b in tried if isinstance(b, Bidding) and b.turn == 0), tried[0])
    if isinstance(bidding, IllegalCall):
        raise bidding
    if bidding.turn is None:
        raise BadDeal("round_over")
    return View(0, cup, bidding)


def true_counts(round_: Round) -> dict[str, dict[int, int]]:
    """Return each face's highest true count with ones `wild` (if they can be) and `plain`."""
    ways = {"wild": True, "plain": False} if round_.bidding.wild else {"plain": False}
    return {
        way: {face: count_cups(round_.rules, round_.hands, face, wild) for face in FACES}
        for way, wild in ways.items()
    }


def round_report(round_: Round) -> dict[str, object]:
    """Return a finished round as JSON."""
    outcome = round_.outcome
    assert outcome is not None
    return {
        "count": outcome.count,
        "loser": outcome.loser,
        "stake": outcome.stake,
        "bid": str(outcome.bid),
        "bidder": outcome.bidder,
        "caller": outcome.caller,
        "wild": round_.bidding.wild,
        "hands": round_.hands,
        "calls": [{"seat": seat, "call": str(call)} for seat, call in round_.moves],
        "penalties": outcome.penalties,
        "surrendered": outcome.surrendered,
        "showdowns": [asdict(each) | {"bid": str(each.bid)} for each in outcome.showdowns],
        "sitting_out": [seat for seat, cup in enumerate(round_.hands) if not cup],
    }
