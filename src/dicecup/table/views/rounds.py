"""A round as JSON, for the table and for the coach's review alike."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import zip_longest

from dicecup.game.bidding import Bidding
from dicecup.game.calls import Bid, Call
from dicecup.game.counting import count_cup, die_counts
from dicecup.game.dealing import Cup
from dicecup.game.outcome import Showdown
from dicecup.game.round import MadeBy, Round
from dicecup.game.rules import Rules
from dicecup.game.shouting import Shouted
from dicecup.serialization import extend, text
from dicecup.table.views import schemas
from dicecup.text.reveal import count_in_words, penalties_in_words, verdict_in_words
from dicecup.words import Message, Param

_KNOWN_UNITS = ("sips", "points", "push-ups")


def moves(bidding: Bidding, helped: Iterable[tuple[int, MadeBy]] = ()) -> list[schemas.MoveView]:
    shown: list[schemas.MoveView] = [
        {"seat": seat, "call": str(call)} for seat, call in bidding.moves
    ]
    for index, by in helped:
        shown[index]["by"] = by
    return shown


def ones_end_wilds(bidding: Bidding) -> bool:
    """Return whether a bid on ones would stop them being wild."""
    ones = Bid(1, 1, zhai=bidding.rules.wilds == "zhai")
    return bidding.wild and not bidding.wild_after(ones)


def counting(rules: Rules, cup: Cup, face: int, wild: bool) -> list[bool]:
    """Return for each die whether it counts. A house rule can make a whole cup count as none."""
    adds = count_cup(rules, cup, face, wild) > 0
    return [adds and die_counts(die, face, wild) for die in cup]


def stakes(bidding: Bidding, seat: int) -> dict[str, int]:
    """Return the stake after each of the seat's legal calls, except for plain bids."""
    named, bounced = {}, None
    calls, texts = bidding.legal_calls(seat), bidding.legal_texts(seat)
    for call, said in zip(reversed(calls), reversed(texts), strict=True):
        if not isinstance(call, Bid):
            named[said] = bidding.stake_if(call, seat)
        elif call.reverse:
            named[said] = bounced = bounced or bidding.stake_if(call, seat)
        else:
            break  # the plain bids, which are most of the calls, all come first
    return named


def ending(round_: Round) -> schemas.ShoutView:
    """Return how a finished round was called. It holds no die, so it can precede the reveal."""
    bidding = round_.bidding
    opened, wager = bidding.opened(), bidding.wager
    calls: list[tuple[int, Call]] = [(bid.bidder, bid.bid) for bid in reversed(opened)]
    calls += [move for move in bidding.moves if not isinstance(move.call, Bid)]
    shouted = Shouted.from_moves(calls, opened[0].wild, wager.bounces, wager.cut_in)
    return extend(shouted, schemas.ShoutView, at_stake=bidding.stake)


def reveal(
    round_: Round,
    number: int,
    names: Sequence[Param],
    *,
    salts: Sequence[str | None] = (),
    unit: str = "",
    lifeless: Sequence[int] = (),
) -> schemas.RevealView:
    """Return a finished round with its cups open.

    If there are more salts than cups, the rest are seats that joined after the deal, and get empty
    cups. `lifeless` are the seats that have no lives left after it.
    """
    outcome = round_.outcome
    assert outcome is not None
    dealt = list(zip_longest(round_.hands, salts))
    cups = [cup or () for cup, _ in dealt]
    showdowns = [_showdown(round_, showdown, cups) for showdown in outcome.showdowns]
    costs = penalties_in_words(round_, names, partial(penalty, unit))
    costs += [Message("reveal.no_lives", name=names[n]) for n in lifeless if outcome.penalties[n]]
    return extend(
        ending(round_),
        schemas.RevealView,
        round=number,
        cups=[
            {"dice": list(cup), "counts": counts, "total": total, "salt": salt}
            for cup, counts, total, (_, salt) in zip(
                cups, showdowns[0]["counts"], showdowns[0]["totals"], dealt, strict=True
            )
        ],
        count=outcome.count,
        loser=outcome.loser,
        stake=outcome.stake,
        showdowns=showdowns,
        penalties=[*outcome.penalties, *[0] * (len(cups) - len(round_.hands))],
        surrendered=outcome.surrendered,
        kill_all=round_.swept,
        text=[*showdowns[0]["text"], *map(text, costs)],
    )


def _showdown(round_: Round, showdown: Showdown, cups: Sequence[Cup]) -> schemas.ShowdownView:
    rules, face, wild = round_.rules, showdown.bid.face, showdown.wild
    return {
        "bid": str(showdown.bid),
        "bidder": showdown.bidder,
        "caller": showdown.caller,
        "wild": wild,
        "count": showdown.count,
        "loser": showdown.loser,
        "stake": showdown.stake,
        "counts": [counting(rules, cup, face, wild) for cup in cups],
        "totals": [count_cup(rules, cup, face, wild) for cup in cups],
        "text": [text(count_in_words(round_, showdown)), text(verdict_in_words(round_, showdown))],
    }


def penalty(unit: str, stake: int) -> Message:
    """Return a penalty in words, in the table's own unit if it has one."""
    if unit in _KNOWN_UNITS:
        return Message(f"unit.{unit}", count=stake)
    return (
        Message("unit.own", count=stake, unit=unit) if unit else Message("penalties", count=stake)
    )
