"""The coach's review of a game: printed whole in a pipe, and step by step at a terminal."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict

from rich.text import Text

from dicecup import coach
from dicecup.coach.wording import percent
from dicecup.game.calls import Bid, call_in_words
from dicecup.game.game import Game
from dicecup.game.round import MEMORY
from dicecup.terminal import draw
from dicecup.terminal.chart import show_chart
from dicecup.terminal.hints import bar
from dicecup.terminal.keywords import keyword, number_in
from dicecup.terminal.screen import Screen
from dicecup.text.reveal import result_in_words
from dicecup.words import Message, Refusal, sentences

_QUICK_CALLS = 200  # more take the coach long enough to be worth a word
_VERDICT_STYLES = {"best": "green", "inaccuracy": "yellow", "mistake": "red", "blunder": "bold red"}


class GameReview:
    def __init__(self, screen: Screen, game: Game, seats: Sequence[int]) -> None:
        """`seats` are the ones that get a chart, comments and their costliest moments."""
        self._screen, self._game, self._seats = screen, game, seats
        self._names = draw.names_in(screen, game)
        calls = sum(len(round_.moves) for round_ in game.rounds)
        if calls > _QUICK_CALLS and screen.interactive:
            screen.say(Message("review.wait", count=calls), "dim")
        self._review = coach.review(game)
        summaries = self._review.summary.seats
        self._moments = [moment for seat in seats for moment in summaries[seat].costliest]

    def print_all(self) -> None:
        draw.title(self._screen, self._game.rules, self._names)
        for index in range(len(self._game.rounds)):
            self._round(index)
        self._summary(answers=True)

    def step_through(self) -> None:
        screen, rounds = self._screen, len(self._game.rounds)
        draw.title(screen, self._game.rules, self._names)
        self._summary(answers=False)
        menu = Message("review.menu_try" if self._moments else "review.menu")
        screen.paragraph(menu, "dim")
        shown = 0
        with suppress(KeyboardInterrupt, EOFError):
            while True:
                code = "review.ask" if shown < rounds else "review.ask_last"
                line = screen.ask(Message(code, round=shown + 1))
                word, rest = keyword(line)
                wanted = shown + 1 if not line or word == "next" else number_in(line)
                if word == "quit" or (not line and shown == rounds):
                    return
                if word == "try" and 1 <= (moment := number_in(rest or "1")) <= len(self._moments):
                    self._try_again(self._moments[moment - 1])
                elif 1 <= wanted <= rounds:
                    shown = wanted
                    self._round(shown - 1)
                else:
                    screen.say(menu, "dim")
                screen.say()
        screen.say()

    def _round(self, index: int) -> None:
        screen, names = self._screen, self._names
        round_, grades = self._game.rounds[index], self._review.rounds[index].grades
        draw.round_heading(screen, index + 1, round_.bidding.palifico)
        if round_.aloud:
            draw.whole_round(screen, round_, names)
            return
        draw.cups(screen, round_, names)
        screen.say()
        said = [draw.call_line(screen, round_.rules, names, move) for move in round_.moves]
        column = max(line.cell_len for line in said) + 2
        for line, grade in zip(said, grades, strict=True):
            draw.row(screen, line, self._verdict(grade), column, room=28)
            if grade.by != "player":
                screen.say(f"  {screen.words(Message(f'coaching.by.{grade.by}'))}", "dim")
            if grade.seat in self._seats and grade.flagged:
                screen.note(sentences(grade.comment, grade.why), "yellow")
            if grade.seat in self._seats and grade.tip:
                screen.note(sentences(Message("coaching.tip"), grade.tip.text), "dim")
        screen.say()
        draw.verdict(screen, round_, names)

    def _verdict(self, grade: coach.Grade) -> Text:
        words = self._screen.words(Message(f"coach.verdict.{grade.verdict}"))
        style = _VERDICT_STYLES.get(grade.verdict, "")
        return Text.assemble(bar(self._screen, grade.win_chance), "  ", (words, style))

    def _summary(self, *, answers: bool) -> None:
        screen, game = self._screen, self._game
        screen.heading(Message("coaching.account"))
        if game.finished:
            screen.say(result_in_words(game.score, self._names), "bold")
        lines = []
        for seat in self._review.summary.seats:
            words = Message("review.seat", sound=seat.calls - seat.flagged, calls=seat.calls)
            lines.append((draw.name(self._names, seat.seat), Text(screen.words(words))))
        draw.rows(screen, lines)
        for index in self._seats:
            self._account(index)
        for index in self._seats:
            screen.heading(Message("review.chart", name=self._names[index]))
            charts = (reviewed.chart for reviewed in self._review.rounds)
            show_chart(screen, [chart[index] if index < len(chart) else () for chart in charts])
            screen.say(Message("coaching.chart.about"), "dim")
        screen.heading(Message("review.costliest"))
        if not self._moments:
            screen.say(Message("review.no_faults"))
        for number, moment in enumerate(self._moments, start=1):
            grade = self._grade(moment)
            name, cost = self._names[grade.seat], grade.cost
            assert cost is not None
            call = self._call_with_its_bid(moment)
            said = Message("review.moment", round=moment.round + 1, name=name, call=call, cost=cost)
            screen.say(f"{number}. {screen.words(said)}", hang=3)
            if answers:
                screen.say(f"   {screen.words(grade.why)}", hang=3)

    def _account(self, seat: int) -> None:
        screen, rules, summary = self._screen, self._game.rules, self._review.summary
        if not summary.seats[seat].played:
            return
        screen.paragraph(summary.story(seat, rules, self._names))
        account = summary.seats[seat].account.in_tenths()
        lines = [
            (Text(screen.words(Message(f"coaching.account.{part}"))), Text(f"{figure:+z5.1f}"))
            for part, figure in (asdict(account) | {rules.scoring: account.margin}).items()
        ]
        draw.rows(screen, lines)

    def _grade(self, moment: coach.Moment) -> coach.Grade:
        return self._review.rounds[moment.round].grades[moment.move]

    def _call_with_its_bid(self, moment: coach.Moment) -> Message:
        """Return a moment's call in words, with the bid that it answered if it is not one."""
        round_ = self._game.rounds[moment.round]
        call, ravens = round_.moves[moment.move].call, round_.rules.ravens
        words = call_in_words(call, ravens=ravens)
        if isinstance(call, Bid) or round_.bidding.bid is None:
            return words
        bid = call_in_words(round_.bidding.bid, ravens=ravens)
        return Message("coaching.moment.on", call=words, bid=bid)

    def _try_again(self, moment: coach.Moment) -> None:
        """Ask for a better call, showing only what the player knew at the time."""
        screen, then = self._screen, self._grade(moment)
        rounds = self._game.rounds
        past = rounds[: moment.round][-MEMORY:]
        view = coach.view_before(rounds[moment.round], moment.move, past)
        screen.heading(Message("review.again", round=moment.round + 1))
        draw.position(screen, view, self._names, None)
        off_turn = view.turn != view.seat
        while line := screen.ask(Message("ask.cut_in" if off_turn else "review.ask_call")):
            if keyword(line)[0] == "quit":
                return
            try:
                grade = coach.grade(view, line)
            except Refusal as refusal:
                screen.say(refusal.message, "red")
                continue
            screen.say(self._verdict(grade))
            screen.say(grade.comment)
            break
        screen.say(then.why, "bold")
        screen.say(then.reason)
        call = call_in_words(then.call, ravens=view.rules.ravens)
        screen.say(Message("review.then", call=call, win=percent(then.win_chance)), "dim")
        screen.say(then.assumes, "dim")
