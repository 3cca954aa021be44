"""Take turns at one keyboard: decide whom to ask next, and keep each cup from the others."""

from contextlib import nullcontext

from dicecup.game.rules import MIN_PLAYERS
from dicecup.terminal import draw
from dicecup.terminal.client import Client, Quit
from dicecup.terminal.instructions import person, with_a_cup
from dicecup.terminal.keywords import keyword
from dicecup.terminal.local.connection import LocalConnection
from dicecup.terminal.saving import Saver
from dicecup.terminal.screen import Screen
from dicecup.words import Message, Refusal

UNATTENDED_ROUNDS = 10  # of a tally with no limit, and with no person playing who could end it
_THINKING = 0.7  # seconds


class HotSeat:
    def __init__(self, screen: Screen, connection: LocalConnection, saver: Saver) -> None:
        self._screen, self._connection, self._saver = screen, connection, saver
        self._client = Client(screen, connection, connection.game().rounds)
        self._unattended = 0

    def run(self, *, resumed: bool) -> None:
        try:
            self._saver.save(self._connection.game())
            self._welcome(resumed)
            while (phase := self._catch_up()) != "over":
                if phase == "bidding":
                    self._next_call()
                elif phase == "reveal":
                    self._between_rounds()
                else:
                    voter = self._client.table.awaited[0]
                    self._ask(self._client.question(voter), voter)
            if self._client.table.reads and self._connection.memory_file.in_use:
                self._screen.say(Message("play.may_forget"), "dim")
        except Quit:
            pass
        except (KeyboardInterrupt, EOFError):
            self._screen.say()
        finally:
            self._saver.close(self._connection.game(closing=True))

    def _welcome(self, resumed: bool) -> None:
        screen, table, score = self._screen, self._client.table, self._connection.score
        screen.say(Message("play.tip" if table.people else "play.watching"), "dim")
        if len(table.people) > 1 and screen.interactive and not screen.can_hide:
            screen.say(Message("play.cannot_hide"), "red")
        if resumed and score.rounds:
            screen.say(Message("play.resumed", count=score.rounds))
        else:
            code = "play.toss" if len(table.names) == 2 else "play.draw"
            screen.say(Message(code, name=table.names[score.opener]))

    def _catch_up(self) -> str:
        table = self._client.snapshot()
        if table.phase != "bidding":
            self._saver.save(self._connection.game())
        self._client.update(table)
        return table.phase

    def _next_call(self) -> None:
        screen, table, connection = self._screen, self._client.table, self._connection
        if table.caller is None and not self._nobody_cuts_in():
            return
        if connection.bots_to_ask:  # on a person's turn, about cutting in
            if table.caller is None:
                screen.pause(_THINKING if table.cups else _THINKING / 3)
            connection.ask_bots()
            return
        assert table.caller is not None
        if len(table.cups) > 1 and screen.interactive:
            screen.say()
            screen.forget_typing()  # an impatient Enter must not lift the next person's cup
            hand_over = Message("ask.hand_over", name=table.names[table.caller])
            if not self._ask(hand_over, None, optional=True):
                return
        self._with_cup(table.caller)

    def _nobody_cuts_in(self) -> bool:
        table = self._client.table
        able = list(filter(table.may_call, table.cups))
        if not able:
            return True
        if len(table.cups) > 1:
            return self._ask(Message("ask.anyone_cut_in"), None, optional=True)
        draw.cup(self._screen, self._client.view(able[0]), large=False)
        return self._ask(Message("ask.cut_in"), able[0], optional=True)

    def _with_cup(self, seat: int) -> bool:
        """Show one person their cup, in private if need be, and ask them."""
        screen, table = self._screen, self._client.table
        with screen.private() if len(table.cups) > 1 else nullcontext():
            if len(table.cups) > 1:
                screen.heading(Message("show.private", name=table.names[seat]))
            self._client.show_position(seat)
            if seat == table.caller:
                return self._ask(self._client.question(seat), seat)
            prompt = Message("ask.cut_in" if table.may_call(seat) else "ask.hide")
            return self._ask(prompt, seat, optional=True)

    def _between_rounds(self) -> None:
        table, score = self._client.table, self._connection.score
        drop_in, short = table.rules.scorer.drop_in, table.view["short_of_players"]
        if drop_in and not score.finished and self._nobody_to_end_it():
            self._connection.manage("end")
            return
        waits = self._screen.interactive and table.people
        if short or (waits and not (score.finished or score.tiebreak_due)):
            self._screen.say()
            code = "ask.short" if short else "ask.next_or_end" if drop_in else "ask.next"
            if not self._ask(Message(code), None, optional=True):
                return
        self._connection.manage("move_on")

    def _nobody_to_end_it(self) -> bool:
        """Return whether a tally would run for ever, with no person left to end it."""
        table, seats = self._client.table, self._client.table.view["seats"]
        if sum(not seat["left"] for seat in seats) < MIN_PLAYERS:
            return True
        if not table.people and any(not seat["bot"] for seat in seats):
            return True  # the last person has gone home
        attended = any(seats[seat]["dice"] for seat in table.people)
        self._unattended = 0 if attended else self._unattended + 1
        asked = self._screen.interactive and table.people
        limited = table.rules.round_limit or table.rules.penalty_limit
        if limited or asked or self._unattended < UNATTENDED_ROUNDS:
            return False
        self._screen.paragraph(Message("play.unattended", count=UNATTENDED_ROUNDS), "dim")
        return True

    def _ask(self, prompt: Message, seat: int | None, *, optional: bool = False) -> bool:
        """Prompt until the player passes, and return True, or until the table moves on.

        `seat` is whose cup is showing, if anyone's.
        """
        client, before = self._client, self._client.table
        passing = ("next", "no" if before.phase == "bidding" else "yes")
        while True:
            line = self._screen.ask(prompt)
            word, name = keyword(line)
            if optional and (not line or word in passing):
                return True
            if word == "cup" and seat is None and before.cups:
                try:
                    if not self._with_cup(with_a_cup(before, person(before, name, None))):
                        return False
                except Refusal as refusal:
                    self._screen.say(refusal.message, "red")
                continue
            after = client.handle_line(line, seat)
            if (after.view["step"], after.cups) != (before.view["step"], before.cups):
                return False  # to be told in public, once the cup is hidden
            client.update(after)
            if before.phase != "bidding" and after.view["version"] != before.view["version"]:
                return False
