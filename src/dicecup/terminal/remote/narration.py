"""Telling what changed between two views of a table. Views in between may have been missed."""

from dicecup.game.bidding import Move
from dicecup.game.calls import call_in_words
from dicecup.game.reading import read_call
from dicecup.game.score import Standing
from dicecup.table import shapes
from dicecup.terminal import show
from dicecup.terminal.remote.snapshot import Snapshot
from dicecup.terminal.screen import Screen
from dicecup.words import Message, sentences


def narrate(screen: Screen, old: Snapshot | None, new: Snapshot) -> None:
    view = new.view
    if old is None or old.view["rules"] != view["rules"]:
        show.title(screen, new.rules, new.names)
    if old is None and view["you"]:
        screen.say(Message("play.tip"), "dim")
    same_deal = old is not None and _deal(old) == _deal(new)
    if old and not same_deal and view["reveal"] and view["phase"] == "bidding":
        _reveal(screen, old, new)  # it came and went unseen
    if old:
        _people(screen, old, new)
    # When a game ends in mid-round, the view falls back to the round before, which was told.
    if new.bidding and (not old or view["phase"] == "bidding" or _gist(old) != _gist(new)):
        _round(screen, old if same_deal else None, new)
    if view["claim"] and (old is None or old.view["claim"] != view["claim"]):
        _ending(screen, new, view["claim"])
    if view["phase"] != "bidding" or same_deal:
        _reveal(screen, old, new)
    if old is None or old.view["phase"] != view["phase"]:
        _phase(screen, new)


def show_standings(screen: Screen, table: Snapshot) -> None:
    seats = enumerate(table.view["seats"])
    ranked = [Standing(n, seat["rank"], seat["points"], seat["played"]) for n, seat in seats]
    show.standings(screen, table.rules, table.names, sorted(ranked, key=lambda s: s.rank))


def _deal(table: Snapshot) -> list[str]:
    """The seals tell one deal from another, even of a round that is dealt afresh."""
    return [seat["seal"] for seat in table.view["seats"] if seat["seal"]]


def _people(screen: Screen, old: Snapshot, new: Snapshot) -> None:
    for item in new.view["news"]:
        if item not in old.view["news"]:
            screen.say(_sentence(screen, item["text"]), "dim")
    here = {seat["id"] for seat in old.view["seats"] if seat["present"]}
    for seat in new.view["seats"]:
        if seat["id"] in here and not (seat["present"] or seat["left"]):
            screen.say(Message("remote.away", name=seat["name"]), "dim")
    if new.hosting and not old.hosting:
        screen.say(Message("remote.hosting"), "dim")


def _round(screen: Screen, old: Snapshot | None, new: Snapshot) -> None:
    """`old` is the view before, if that was of the same deal."""
    assert new.bidding is not None
    own, view = new.own, new.view
    if old is None:
        show.round_heading(screen, view["round"], view["palifico"])
        if view["aloud"] and own:
            screen.say(Message("remote.aloud"))
        if own and not new.my_turn:
            show.cup(screen, own, large=True)
    heard = len(old.bidding.moves) if old and old.bidding else 0
    for before, after in list(show.replayed(new.bidding))[heard:]:
        show.last_call(screen, before, after, new.names)
    if own and new.my_turn and not (old and old.my_turn and heard == len(own.moves)):
        show.position(screen, own, new.names, new.points)
        if view["seconds_left"] is not None:
            screen.say(Message("remote.clock", count=round(view["seconds_left"])), "yellow")


def _ending(screen: Screen, table: Snapshot, ending: shapes.ShoutView) -> None:
    said = [(ending["bidder"], ending["bid"]), (ending["caller"], ending["call"])]
    for seat, call in [*said, (ending["bidder"], "double")] if ending["doubled"] else said:
        show.call(screen, table.rules, table.names, Move(seat, read_call(call)), cut_in=False)
    if table.rules.wilds == "until_bid":
        ones = "ravens" if table.rules.ravens else "ones"
        screen.say(Message(f"show.{'wild' if ending['wild'] else 'tame'}.{ones}"))


def _reveal(screen: Screen, old: Snapshot | None, new: Snapshot) -> None:
    reveal, round_ = new.view["reveal"], new.revealed
    if not (reveal and round_) or (old and _gist(old) == _gist(new)):
        return
    screen.say()
    show.cups(screen, round_, new.names)
    screen.say()
    bid = call_in_words(read_call(reveal["bid"]), ravens=new.rules.ravens)
    *reasons, cost = (_sentence(screen, text) for text in reveal["text"])
    screen.say(Message("show.bid_was", bid=bid))
    screen.say(sentences(*reasons))
    screen.say(cost, "bold")
    show.score(screen, new.rules, new.names, new.points)


def _gist(table: Snapshot) -> object:
    """What tells one reveal from the next, or from its correction. A newcomer's seat does not."""
    reveal = table.view["reveal"]
    if reveal is None:
        return None
    return table.view["game"], *(value for key, value in reveal.items() if key != "cups")


def _phase(screen: Screen, table: Snapshot) -> None:
    if table.view["phase"] == "tiebreak":
        screen.say()
        screen.say(Message("play.level", count=table.points[0]), "bold")
    if summary := table.view["summary"]:
        screen.heading(Message("show.result"))
        show_standings(screen, table)
        screen.say()
        screen.say(_sentence(screen, summary["text"]), "bold")
        for highlight in summary["highlights"]:
            screen.say(_sentence(screen, highlight["text"]))


def _sentence(screen: Screen, text: shapes.Text) -> str:
    try:
        return Message.from_json(text).say(screen.language)
    except KeyError:  # a newer server's
        return text["code"]
