"""The parts of a game on the screen: a call, a position, a reveal, the score."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len
from rich.text import Text

from dicecup.game import legality
from dicecup.game.bidding import Bidding, Move
from dicecup.game.calls import FACES, Bid, call_in_words
from dicecup.game.counting import count_cup
from dicecup.game.game import Game
from dicecup.game.round import Round
from dicecup.game.rules import Rules
from dicecup.game.score import Score, Standing
from dicecup.game.settings import spell
from dicecup.game.view import View
from dicecup.terminal import dice
from dicecup.terminal.screen import Screen
from dicecup.text import judging, reveal
from dicecup.words import Message, sentences

_SEAT_COLOURS = ("cyan", "magenta", "blue", "green", "red", "yellow")


def name(names: Sequence[str], seat: int) -> Text:
    return Text(names[seat], _SEAT_COLOURS[seat % len(_SEAT_COLOURS)])


def rows(screen: Screen, labelled: Iterable[tuple[Text, Text]]) -> None:
    """Two columns; on a narrow screen, the labels get lines of their own."""
    labelled = list(labelled)
    column = max(label.cell_len for label, _ in labelled) + 2
    room = max(value.cell_len for _, value in labelled)
    for label, value in labelled:
        row(screen, label, value, column, room)


def row(screen: Screen, label: Text, value: Text, column: int, room: int) -> None:
    """`value` starts at `column` if that leaves it `room` cells."""
    if column + room <= screen.width:
        screen.say(Text.assemble(label, " " * (column - label.cell_len), value))
    else:
        if label:
            screen.say(label)
        screen.say(Text("  ") + value, hang=2)


def game_name(screen: Screen, rules: Rules) -> None:
    screen.say(Message(f"preset.{rules.name}"), "bold")
    if not rules.house_rules.keys() & {"dice", "wilds"}:  # which would make the summary untrue
        screen.say(Message(f"preset.{rules.name}.about"))


def title(screen: Screen, rules: Rules, names: Sequence[str]) -> None:
    game_name(screen, rules)
    if rules.house_rules:
        changes = ", ".join(f"{key}={spell(value)}" for key, value in rules.house_rules.items())
        screen.say(Message("show.house_rules", changes=changes), hang=2)
    _labelled(screen, "show.players", _listed(screen, [name(names, s) for s in range(len(names))]))


def round_heading(screen: Screen, number: int, palifico: bool) -> None:
    screen.heading(Message("show.round", round=number))
    if palifico:
        screen.say(Message("show.palifico"), "bold")


def call_line(screen: Screen, rules: Rules, names: Sequence[str], move: Move) -> Text:
    words = screen.words(call_in_words(move.call, ravens=rules.ravens))
    line = Text.assemble(name(names, move.seat), screen.words(Message("show.colon")))
    return line.append(words, "bold" if isinstance(move.call, Bid) else "bold red")


def call(screen: Screen, rules: Rules, names: Sequence[str], move: Move, cut_in: bool) -> None:
    line = call_line(screen, rules, names, move)
    if cut_in:
        line.append(screen.words(Message("show.cuts_in")))
    screen.say(line, hang=2)


def last_call(screen: Screen, before: Bidding, after: Bidding, names: Sequence[str]) -> None:
    """The call that led from `before` to `after`, and what it did to the wilds."""
    move = after.moves[-1]
    call(screen, after.rules, names, move, cut_in=move.seat != before.turn)
    if before.wild != after.wild:
        screen.say(Text("  " + screen.words(wilds(after)), dice.WILD), hang=2)


def replayed(bidding: Bidding) -> Iterable[tuple[Bidding, Bidding]]:
    """The bidding before and after each of its calls."""
    before = Bidding.start(bidding.rules, bidding.dice, bidding.opener, bidding.palifico)
    for seat, said in bidding.moves:
        yield before, (before := before.play(said, seat))


def wilds(bidding: Bidding) -> Message:
    ones = "ravens" if bidding.rules.ravens else "ones"
    if bidding.wild:
        return Message(f"show.wild.{ones}")
    if bidding.rules.wilds == "zhai":
        return Message(f"show.zhai.{ones}")
    return Message("show.nothing_wild" if bidding.rules.wilds == "never" else f"show.tame.{ones}")


def cup(screen: Screen, view: View, *, large: bool) -> None:
    ravens, wild = view.rules.ravens, view.wild
    if large and screen.is_terminal:
        for line in dice.pictures(screen, view.hand, ravens=ravens, wild=wild):
            screen.say(line)
    else:
        _labelled(screen, "show.cup", dice.in_a_line(view.hand, ravens=ravens, wild=wild))


def position(
    screen: Screen, view: View, names: Sequence[str], points: Sequence[int] | None
) -> None:
    """All that a player needs in order to call."""
    bidding = view.bidding
    screen.say()
    cup(screen, view, large=True)
    if bidding.moves:
        _labelled(screen, "show.bids", _bids(screen, bidding, names))
    screen.say(sentences(wilds(bidding), Message("show.in_play", count=bidding.dice_in_play)))
    if points:
        score(screen, view.rules, names, points, goal=True)
    if bidding.palifico:
        screen.say(Message("show.palifico"))
    if advice := legality.advice(bidding, view.seat):
        screen.say(advice, "dim")


def _bids(screen: Screen, bidding: Bidding, names: Sequence[str]) -> Text:
    said = []
    for number, move in enumerate(bidding.moves, start=1):
        words = screen.words(call_in_words(move.call, ravens=bidding.rules.ravens))
        latest = number == len(bidding.moves)
        said.append(Text.assemble(name(names, move.seat), " ", (words, "bold" if latest else "")))
    return Text(screen.glyphs(" → ")).join(said)


def score(
    screen: Screen, rules: Rules, names: Sequence[str], points: Sequence[int], goal: bool = False
) -> None:
    entries = [Text.assemble(name(names, seat), f" {n}") for seat, n in enumerate(points)]
    line = _listed(screen, entries)
    if goal and rules.scoring == "match":
        extended = min(points) >= rules.target - 1
        aim = Message("show.lead_by_two" if extended else "show.first_to", count=rules.target)
        line.append(screen.words(aim), "dim")
    _labelled(screen, f"show.score.{rules.scoring}", line)


def cups(screen: Screen, round_: Round, names: Sequence[str]) -> None:
    """Every cup. Once there is a bid, the dice that count are marked, and each cup's share."""
    rules, bid, wild = round_.rules, round_.bidding.bid, round_.bidding.wild
    longest = max(map(len, round_.hands))
    lines = []
    for seat, hand in enumerate(round_.hands):
        if hand:
            share = count_cup(rules, hand, bid.face, wild) if bid else 0
            line = dice.counted(hand, bid.face if bid and share else None, rules.ravens, wild)
            if bid:
                line.append("   " * (longest - len(hand)) + f" = {share}")
            lines.append((name(names, seat), line))
    rows(screen, lines)


def opened(screen: Screen, round_: Round, names: Sequence[str]) -> None:
    """The reveal: the cups, the sum, and who lost and why."""
    screen.say()
    cups(screen, round_, names)
    screen.say()
    verdict(screen, round_, names)


def verdict(screen: Screen, round_: Round, names: Sequence[str]) -> None:
    bid = round_.bidding.bid
    assert bid is not None
    screen.say(Message("show.bid_was", bid=call_in_words(bid, ravens=round_.rules.ravens)))
    screen.say(sentences(reveal.count_in_words(round_), reveal.verdict_in_words(round_)))
    screen.say(reveal.cost_in_words(round_, names), "bold")


def whole_round(screen: Screen, round_: Round, names: Sequence[str]) -> None:
    if round_.aloud:
        screen.say(Message("show.aloud"), "dim")
        for move in round_.moves:
            call(screen, round_.rules, names, move, cut_in=False)
    else:
        for before, after in replayed(round_.bidding):
            last_call(screen, before, after, names)
    opened(screen, round_, names)


def whole_game(screen: Screen, game: Game) -> None:
    title(screen, game.rules, game.names)
    for number, round_ in enumerate(game.rounds, start=1):
        round_heading(screen, number, round_.bidding.palifico)
        whole_round(screen, round_, game.names)
        for seat, after_round in game.resignations:
            if after_round == number:
                screen.say(Message("show.resigned", name=game.names[seat]))
    result(screen, game.score, game.names)


def result(screen: Screen, final: Score, names: Sequence[str]) -> None:
    screen.heading(Message("show.result" if final.finished else "show.unfinished"))
    standings(screen, final.rules, names, final.standings())
    if final.finished:
        screen.say()
        screen.say(reveal.result_in_words(final, names), "bold")


def standings(
    screen: Screen, rules: Rules, names: Sequence[str], ranked: Iterable[Standing]
) -> None:
    lines = []
    for standing in ranked:
        each = f"{standing.points / (standing.played or 1):.2f}"
        total = Message(
            f"show.standing.{rules.scoring}",
            count=standing.points,
            played=standing.played,
            each=each,
        )
        place = Text(f"{standing.rank}. ") + name(names, standing.seat)
        lines.append((place, Text(screen.words(total))))
    rows(screen, lines)


def true_counts(screen: Screen, round_: Round, names: Sequence[str]) -> None:
    cups(screen, round_, names)
    screen.say()
    screen.say(Message("show.true_counts"))
    faces = "".join(f"{dice.mark(face, round_.rules.ravens):>3}" for face in FACES)
    lines = [(Text(screen.words(Message("show.face"))), Text(faces, "bold"))]
    for way, counts in judging.true_counts(round_).items():
        label = screen.words(Message(f"show.counting.{way}"))
        lines.append((Text(label), Text("".join(f"{counts[face]:>3}" for face in FACES))))
    rows(screen, lines)


def _listed(screen: Screen, items: Iterable[Text]) -> Text:
    return Text(screen.words(Message("join.list", first="", second=""))).join(items)


def _labelled(screen: Screen, code: str, value: Text) -> None:
    label = screen.words(Message(code)) + screen.words(Message("show.colon"))
    screen.say(Text(label) + value, hang=cell_len(label) if screen.width >= 60 else 2)
