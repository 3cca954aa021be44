"""The coach's hint on the screen."""

from collections.abc import Container, Sequence

from rich.text import Text

from dicecup import coach
from dicecup.coach.advice import Mix
from dicecup.coach.wording import percent
from dicecup.game.calls import FACES, call_in_words
from dicecup.game.round import Round, View
from dicecup.terminal import dice, draw
from dicecup.terminal.screen import Screen
from dicecup.words import Message, Refusal, sentences

_BAR = 10  # cells
_FEW = 4
RARE = 0.005  # a share below this is under half a percent


def bar(screen: Screen, chance: float, style: str = "") -> Text:
    full = round(chance * _BAR)
    style = style or ("green" if chance >= 0.5 else "red")
    return Text.assemble(
        (screen.glyphs("█" * full), style),
        (screen.glyphs("░" * (_BAR - full)), "dim"),
        f"{percent(chance):>4}%",
    )


def show_hint(screen: Screen, view: View, names: draw.Names) -> None:
    hint, ravens = coach.hint(view), view.rules.ravens
    screen.say()
    screen.say(hint.why, "bold")
    screen.say(hint.reason)
    show_mix(screen, hint.mix, ravens=ravens, may_wait=hint.silence is not None)
    if hint.tip:
        screen.paragraph(sentences(Message("coaching.tip"), hint.tip.text), "yellow")
    if hint.bid and hint.true_before is not None and hint.true_after is not None:
        bid = call_in_words(hint.bid, ravens=ravens)
        before, after = percent(hint.true_before), percent(hint.true_after)
        screen.paragraph(Message("hint.truth", bid=bid, before=before, after=after))
    if view.moves:  # before any bid, there is nothing to read from the others
        screen.say()
        _cups(screen, hint.cups, names, ravens)
    screen.say(sentences(Message(f"coach.source.{hint.source}"), hint.assumes), "dim")
    screen.say()


def show_mix(
    screen: Screen,
    mix: Mix,
    *,
    ravens: bool,
    may_wait: bool = False,
    title: Message | None = None,
    most: int = _FEW,
) -> None:
    """Print strong play's commonest calls with their shares, and what the others have together."""
    shares = [(call_in_words(call, ravens=ravens), share) for call, share in mix]
    if may_wait and (silent := 1 - sum(share for _, share in mix)) > RARE:
        shares = sorted([(Message("coach.silence"), silent), *shares], key=lambda row: -row[1])
    if not shares:
        return
    screen.paragraph(title or Message("coaching.hint.mix"))
    draw.rows(
        screen, [(Text(screen.words(call)), bar(screen, p, "cyan")) for call, p in shares[:most]]
    )
    if (rest := sum(share for _, share in shares[most:])) > RARE:
        screen.say(Message("coaching.hint.rest", share=percent(rest)), "dim")


def show_reason(screen: Screen, view: View) -> None:
    hint = coach.hint(view)
    screen.say(hint.why, "bold")


def show_last_calls(
    screen: Screen, round_: Round, past: Sequence[Round], seats: Container[int], names: draw.Names
) -> None:
    """Print the coach's grade of the last call of each of `seats`."""
    last = {move.seat: (before, move) for before, move in round_.replay() if move.seat in seats}
    if not last:
        raise Refusal("no_call_to_explain")
    for before, move in last.values():
        grade = coach.grade(before.view(move.seat, past), move.call)
        screen.say(draw.call_line(screen, round_.rules, names, move), hang=2)
        said = sentences(grade.comment, grade.why, grade.assumes)
        screen.note(said, "yellow" if grade.flagged else "")


def _cups(
    screen: Screen, guesses: Sequence[coach.CupGuess], names: draw.Names, ravens: bool
) -> None:
    screen.say(Message("hint.cups"))
    lines = [(Text(), Text("".join(f"{dice.mark(face, ravens):^4}" for face in FACES), "bold"))]
    for guess in guesses:
        line = Text()
        for expected in guess.faces:
            likely = expected > 1.25 * guess.dice / 6  # well above a fair share
            line.append(f"{expected:<4.1f}", dice.COUNTS if likely else "")
        lines.append((draw.name(names, guess.seat), line))
    draw.rows(screen, lines)
