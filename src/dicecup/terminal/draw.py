"""Print the parts of a game: a call, a position, a reveal, the score."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from rich.cells import cell_len
from rich.text import Text

from dicecup.game.bidding import Bidding
from dicecup.game.calls import FACES, Bid, Challenge, Move, call_in_words
from dicecup.game.counting import count_cup
from dicecup.game.dealing import Cup
from dicecup.game.game import Game
from dicecup.game.round import Round, View
from dicecup.game.rules import Rules
from dicecup.game.score import Standing
from dicecup.game.settings import spell
from dicecup.terminal import dice
from dicecup.terminal.screen import Screen
from dicecup.text import judging, reveal
from dicecup.words import Message, catalogue, sentences

Names: TypeAlias = Sequence[str]  # by seat

_SEAT_COLOURS = ("cyan", "magenta", "blue", "green", "red", "yellow")


def name(names: Names, seat: int) -> Text:
    return Text(names[seat], _SEAT_COLOURS[seat % len(_SEAT_COLOURS)])


def names_in(screen: Screen, game: Game) -> list[str]:
    """Return a record's names, with its bots' characters in the screen's language."""
    characters = catalogue(screen.language)
    return [
        screen.words(Message(code))
        if player.bot and (code := f"character.{player.name.lower()}") in characters
        else player.name
        for player in game.players
    ]


def rows(screen: Screen, labelled: Sequence[tuple[Text, Text]]) -> None:
    """Print two columns. On a narrow screen, the labels get lines of their own."""
    column = max(label.cell_len for label, _ in labelled) + 2
    room = max(value.cell_len for _, value in labelled)
    for label, value in labelled:
        row(screen, label, value, column, room)


def row(screen: Screen, label: Text, value: Text, column: int, room: int) -> None:
    """Print a label and a value: at `column` if that leaves it `room` cells, or else below."""
    if column + room <= screen.width:
        screen.say(Text.assemble(label, " " * (column - label.cell_len), value))
    else:
        if label:
            screen.say(label)
        screen.say(Text("  ") + value, hang=2)


def game_name(screen: Screen, rules: Rules) -> None:
    screen.say(Message(f"preset.{rules.name}"), "bold")
    # A change to any of these would make the preset's summary untrue.
    if not rules.house_rules.keys() & {"dice", "wilds", "lives"}:
        screen.say(Message(f"preset.{rules.name}.about"))


def title(screen: Screen, rules: Rules, names: Names) -> None:
    game_name(screen, rules)
    if rules.house_rules:
        changes = ", ".join(f"{key}={spell(value)}" for key, value in rules.house_rules.items())
        screen.say(Message("show.house_rules", changes=changes), hang=2)
    _labelled(screen, "show.players", _listed(screen, [name(names, s) for s in range(len(names))]))


def round_heading(screen: Screen, number: int, palifico: bool) -> None:
    screen.heading(Message("show.round", round=number))
    if palifico:
        screen.say(Message("show.palifico"), "bold")


def call_line(screen: Screen, rules: Rules, names: Names, move: Move, cut_in: bool = False) -> Text:
    words = screen.words(call_in_words(move.call, ravens=rules.ravens))
    line = Text.assemble(name(names, move.seat), screen.words(Message("show.colon")))
    line.append(words, "bold" if isinstance(move.call, Bid) else "bold red")
    return line.append(screen.words(Message("show.cuts_in"))) if cut_in else line


def call(screen: Screen, before: Bidding, move: Move, names: Names) -> None:
    """Print a call, and what it does to the wilds, the direction and the stake."""
    after = before.play(move.call, move.seat)
    screen.say(call_line(screen, before.rules, names, move, move.seat != before.turn), hang=2)
    notes = [wilds(after)] if before.wild != after.wild else []
    if before.direction != after.direction:
        notes.append(Message("show.turns", way=_way(after)))
    challenge = move.call if isinstance(move.call, Challenge) else None
    if challenge and 1 < challenge.back == len(before.openable(move.seat)):
        notes.append(Message("show.sweep"))
    if after.stake != (challenge.stake if challenge else before.stake):
        notes.append(Message("show.stake", stake=after.stake))
    if notes:
        screen.note(sentences(*notes), dice.WILD)


def shouted(
    screen: Screen, rules: Rules, names: Names, moves: Iterable[Move], bounces: int, cut_in: bool
) -> None:
    """Print the end of a round that was bid out loud."""
    for move in moves:
        out_of_turn = cut_in and isinstance(move.call, Challenge)
        screen.say(call_line(screen, rules, names, move, out_of_turn), hang=2)
    if bounces:
        screen.say(Message("show.bounces", count=bounces))


def wilds(bidding: Bidding) -> Message:
    """Return a sentence on whether ones are wild now."""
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


def position(screen: Screen, view: View, names: Names, points: Sequence[int] | None) -> None:
    """Print all that a player needs in order to call."""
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
    if notes := list(_stakes_and_direction(bidding, view.seat, names)):
        screen.say(sentences(*notes))
    if summary := bidding.legal_summary(view.seat):
        screen.say(summary, "dim")


def _stakes_and_direction(bidding: Bidding, seat: int, names: Names) -> Iterator[Message]:
    """Yield notes on the stake and the direction, if the rules can change them."""
    rules, legal = bidding.rules, bidding.legal_calls(seat)
    if bidding.challenged:
        for answer in legal:
            words = call_in_words(answer, ravens=False)
            yield Message("show.stake_if", call=words, stake=bidding.stake_if(answer, seat))
        return
    if bidding.ladder.players > 2 and (rules.bounce or rules.direction != "clockwise"):
        follower = names[bidding.seat_after(seat)]
        yield Message("show.direction", way=_way(bidding), follower=follower)
    if Challenge() in legal and (stake := bidding.stake_if(Challenge(), seat)) > 1:
        yield Message("show.plain_stake", stake=stake)
    if legal and (reach := len(bidding.openable(seat))) > 1:
        yield Message("show.reach", count=reach)


def _way(bidding: Bidding) -> Message:
    return Message("show.clockwise" if bidding.direction == 1 else "show.anticlockwise")


def _bids(screen: Screen, bidding: Bidding, names: Names) -> Text:
    said = []
    for number, move in enumerate(bidding.moves, start=1):
        words = screen.words(call_in_words(move.call, ravens=bidding.rules.ravens))
        latest = number == len(bidding.moves)
        said.append(Text.assemble(name(names, move.seat), " ", (words, "bold" if latest else "")))
    return Text(screen.glyphs(" → ")).join(said)


def score(
    screen: Screen, rules: Rules, names: Names, points: Sequence[int], goal: bool = False
) -> None:
    entries = [Text.assemble(name(names, seat), f" {n}") for seat, n in enumerate(points)]
    line = _listed(screen, entries)
    if goal and "target" in rules.settings:
        extended = min(points) >= rules.target - 1
        aim = Message("show.lead_by_two" if extended else "show.first_to", count=rules.target)
        line.append(screen.words(aim), "dim")
    _labelled(screen, f"show.score.{rules.scorer.name}", line)


def open_cups(
    screen: Screen, rules: Rules, names: Names, hands: Sequence[Cup], bid: Bid | None, wild: bool
) -> None:
    """Print every cup. Given a bid, mark the dice that count, and add each cup's total."""
    longest = max(map(len, hands))
    lines = []
    for seat, hand in enumerate(hands):
        if hand:
            share = count_cup(rules, hand, bid.face, wild) if bid else 0
            line = dice.counted(hand, bid.face if bid and share else None, rules.ravens, wild)
            if bid:
                line.append("   " * (longest - len(hand)) + f" = {share}")
            lines.append((name(names, seat), line))
    rows(screen, lines)


def judgement(screen: Screen, rules: Rules, bid: Bid, said: Sequence[str]) -> None:
    """Print the last bid and `said`: the sum, the verdict, and a line for each who pays."""
    screen.say(Message("show.bid_was", bid=call_in_words(bid, ravens=rules.ravens)))
    screen.say(sentences(*said[:2]))
    for cost in said[2:]:
        screen.say(cost, "bold", hang=2)


def cups(screen: Screen, round_: Round, names: Names) -> None:
    """Print a recorded round's cups, and who sat it out."""
    open_cups(screen, round_.rules, names, round_.hands, round_.bidding.bid, round_.bidding.wild)
    if absent := reveal.sitting_out_in_words(round_, names):
        screen.say(absent, "dim")


def verdict(screen: Screen, round_: Round, names: Names) -> None:
    assert round_.bidding.bid is not None
    said = [reveal.count_in_words(round_), reveal.verdict_in_words(round_)]
    said += reveal.penalties_in_words(round_, names)
    judgement(screen, round_.rules, round_.bidding.bid, list(map(screen.words, said)))


def whole_round(screen: Screen, round_: Round, names: Names) -> None:
    if facts := round_.shouted:
        screen.say(Message("show.aloud"), "dim")
        shouted(screen, round_.rules, names, round_.moves, facts.bounces, facts.cut_in)
        if round_.swept:
            screen.say(Message("show.sweep"), dice.WILD)
    for before, move in round_.replay():
        call(screen, before.bidding, move, names)
    screen.say()
    cups(screen, round_, names)
    screen.say()
    verdict(screen, round_, names)


def whole_game(screen: Screen, game: Game) -> None:
    names = names_in(screen, game)
    title(screen, game.rules, names)
    for number, round_ in enumerate(game.rounds, start=1):
        round_heading(screen, number, round_.bidding.palifico)
        whole_round(screen, round_, names)
        for seat, after_round in game.resignations:
            if after_round == number:
                screen.say(Message("show.resigned", name=names[seat]))
    screen.heading(Message("show.result" if game.finished else "show.unfinished"))
    standings(screen, game.rules, names, game.score.standings())
    if game.finished:
        screen.paragraph(reveal.result_in_words(game.score, names), "bold")


def standings(screen: Screen, rules: Rules, names: Names, ranked: Iterable[Standing]) -> None:
    lines = []
    for standing in ranked:
        each = f"{standing.points / (standing.played or 1):.2f}"
        code = f"show.standing.{rules.scorer.name}"
        total = Message(code, count=standing.points, played=standing.played, each=each)
        place = Text(f"{standing.rank}. ") + name(names, standing.seat)
        lines.append((place, Text(screen.words(total))))
    rows(screen, lines)


def true_counts(screen: Screen, round_: Round, names: Names) -> None:
    cups(screen, round_, names)
    screen.paragraph(Message("show.true_counts"))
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
