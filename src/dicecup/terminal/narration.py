"""Print what changed between two views of a table. Views in between may have been missed."""

from dicecup.game.calls import Bid, Move
from dicecup.game.reading import read_call
from dicecup.game.score import Standing
from dicecup.game.shouting import Shouted
from dicecup.serialization import from_json
from dicecup.table.from_json import view_from_json
from dicecup.terminal import dice, draw
from dicecup.terminal.screen import Screen
from dicecup.terminal.snapshot import Snapshot, in_words
from dicecup.words import Message, listing

_SUSPENSE = 0.5  # seconds before the cups are lifted


def narrate(screen: Screen, old: Snapshot | None, new: Snapshot) -> None:
    view, reveal = new.view, new.view["reveal"]
    if old and old.rules != new.rules:
        draw.title(screen, new.rules, new.names)
    changed = old is None or _reveal_identity(old) != _reveal_identity(new)
    revealed = reveal is not None and changed
    on_show = reveal is not None and reveal["deal"] == view["deal"]
    if old and revealed and not on_show:  # it came and went unseen, or was corrected since
        _reveal(screen, new)
    if old:
        _people(screen, old, new)
    known = {seat["id"] for seat in old.view["seats"]} if old else set()
    for seat in view["seats"]:
        if seat["program"] and seat["id"] not in known:
            screen.say(Message("remote.program", who=seat["name"]), "dim")
    # When a game ends in mid-round, the view falls back to the round before, which was told.
    if new.biddings and (revealed or not on_show):
        _round(screen, old if old and old.view["deal"] == view["deal"] else None, new)
    if view["claim"] and (old is None or old.view["claim"] != view["claim"]):
        _ending(screen, new, from_json(Shouted, view["claim"]))
    if revealed and on_show:
        _reveal(screen, new)
    if old is None or old.phase != new.phase:
        _phase(screen, new)
    for wanted, request in new.requests.items():
        if old is None or old.requests.get(wanted) != request:
            screen.say(Message("remote.request", who=new.names[wanted]), "yellow")


def show_standings(screen: Screen, table: Snapshot) -> None:
    seats = enumerate(table.view["seats"])
    ranked = [Standing(n, seat["rank"], seat["points"], seat["played"]) for n, seat in seats]
    draw.standings(screen, table.rules, table.names, sorted(ranked, key=lambda s: s.rank))


def _people(screen: Screen, old: Snapshot, new: Snapshot) -> None:
    for item in new.view["news"]:
        if item not in old.view["news"]:
            screen.say(in_words(screen, item["text"]), "dim")
    here = {seat["id"] for seat in old.view["seats"] if seat["present"]}
    for seat in new.view["seats"]:
        if seat["id"] in here and not (seat["present"] or seat["left"]):
            screen.say(Message("remote.away", name=seat["name"]), "dim")
    if new.hosting and not old.hosting:
        screen.say(Message("remote.hosting"), "dim")


def _round(screen: Screen, old: Snapshot | None, new: Snapshot) -> None:
    """Print a round's new calls. `old` is the view before, if that was of the same deal."""
    view, bidding = new.view, new.biddings[-1]
    if old is None:
        draw.round_heading(screen, view["round"], view["palifico"])
        seated = zip(new.names, view["seats"], strict=True)
        absent = [name for name, seat in seated if not (seat["dice"] or seat["left"])]
        if absent and new.rules.scorer.drop_in:
            screen.say(Message("reveal.sitting_out", names=listing(*absent)), "dim")
        if view["aloud"] and new.cups:
            screen.say(Message("remote.aloud"))
        alone = len(new.cups) == 1 and new.caller is None
        if alone and (own := view_from_json(new.held[new.cups[0]])):
            up_next = view["turn"] is not None and bidding.seat_after(view["turn"]) == own.seat
            draw.cup(screen, own, large=not up_next)  # or it would be drawn twice running
    heard = len(old.biddings[-1].moves) if old else 0
    for before, move in zip(new.biddings[heard:], bidding.moves[heard:], strict=False):
        draw.call(screen, before, move, new.names)


def _ending(screen: Screen, table: Snapshot, ending: Shouted) -> None:
    moves = [Move(seat, read_call(call)) for seat, call in ending.moves]
    draw.shouted(screen, table.rules, table.names, moves, ending.bounces, ending.cut_in)
    if table.rules.wilds == "until_bid":
        ones = "ravens" if table.rules.ravens else "ones"
        screen.say(Message(f"show.{'wild' if ending.wild else 'tame'}.{ones}"))


def _reveal(screen: Screen, table: Snapshot) -> None:
    reveal = table.view["reveal"]
    assert reveal is not None
    bid, hands = read_call(reveal["bid"]), [tuple(cup["dice"]) for cup in reveal["cups"]]
    assert isinstance(bid, Bid)
    if reveal["kill_all"] and table.view["aloud"]:  # a typed one was cheered as it was called
        screen.say(Message("show.sweep"), dice.WILD)
    screen.pause(_SUSPENSE)
    screen.say()
    draw.open_cups(screen, table.rules, table.names, hands, bid, reveal["wild"])
    screen.say()
    draw.judgement(screen, table.rules, bid, [in_words(screen, text) for text in reveal["text"]])
    draw.score(screen, table.rules, table.names, table.points)


def _reveal_identity(table: Snapshot) -> object:
    """Return the parts of a reveal that change with a new or corrected round, and only then."""
    reveal = table.view["reveal"]
    return reveal and (reveal["deal"], reveal["bid"], reveal["call"], reveal["text"])


def _phase(screen: Screen, table: Snapshot) -> None:
    if table.phase == "tiebreak":
        screen.paragraph(Message("play.level", count=table.points[0]), "bold")
        for name, seat in zip(table.names, table.view["seats"], strict=True):
            if seat["bot"]:
                screen.say(Message("play.agrees", name=name))
    if summary := table.view["summary"]:
        screen.heading(Message("show.result"))
        show_standings(screen, table)
        screen.paragraph(in_words(screen, summary["text"]), "bold")
        for highlight in summary["highlights"]:
            screen.say(in_words(screen, highlight["text"]))
        _reads(screen, table)


def _reads(screen: Screen, table: Snapshot) -> None:
    """Print what Master has read of each person here."""
    for seat, read in table.reads.items():
        title = Message("read.title")
        if len(table.held) > 1:
            title = Message("show.read_of", name=table.names[seat])
        screen.paragraph(title, "bold")
        screen.say(in_words(screen, read))
