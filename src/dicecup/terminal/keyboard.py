"""Asking the people at the keyboard, and doing what they type that is not a call."""

from collections.abc import Callable
from contextlib import nullcontext
from typing import TYPE_CHECKING

from dicecup import bots
from dicecup.game.bidding import Move
from dicecup.game.calls import call_in_words
from dicecup.game.errors import BadDeal
from dicecup.game.game import Player
from dicecup.game.round import Round
from dicecup.terminal import rulebook, seating, show
from dicecup.terminal.keywords import keyword
from dicecup.text.speakers import Speakers
from dicecup.words import Message, Refusal

if TYPE_CHECKING:
    from dicecup.terminal.sitting import Sitting


class Quit(Exception):
    """Leave, with the game unfinished."""


class Interrupted(Exception):
    """A resignation or the end of the evening: the round in hand does not count."""


class Keyboard:
    def __init__(self, sitting: "Sitting", *, hints: bool) -> None:
        self._sitting = sitting
        self._screen = sitting.screen
        self._hints = hints

    def turn(self, round_: Round) -> Move | None:
        """The call of the person on turn, or of one who cuts in; None if that person left."""
        seat = round_.turn
        assert seat is not None
        if self._shared(round_) and self._screen.interactive:
            self._screen.say()
            self._screen.forget_typing()  # an impatient Enter must not lift the next person's cup
            waiting = Message("ask.hand_over", name=self._sitting.game.names[seat])
            if move := self._ask(waiting, round_, None, optional=True):
                return move
        return self._with_cup(round_, seat) if seat in self._sitting.people else None

    def cut_in(self, round_: Round) -> Move | None:
        """Before a bot's turn: a challenge from anyone who may make one, or None."""
        able = [seat for seat in self._sitting.people if round_.legal_calls(seat)]
        if not able:
            return None
        if self._shared(round_):
            return self._ask(Message("ask.anyone_cut_in"), round_, None, optional=True)
        show.cup(self._screen, round_.view(able[0]), large=False)
        return self._ask(Message("ask.cut_in"), round_, able[0], optional=True)

    def between_rounds(self) -> None:
        if self._screen.interactive:
            self._screen.say()
            tally = self._sitting.game.rules.scoring == "tally"
            prompt = Message("ask.next_or_end" if tally else "ask.next")
            self._ask(prompt, None, None, optional=True)

    def agrees_to_tiebreak(self, seat: int) -> bool:
        prompt = Message("ask.tiebreak", name=self._sitting.game.names[seat])
        while (word := keyword(line := self._screen.ask(prompt))[0]) not in ("yes", "no"):
            try:
                if line and not self._obey(line, None, seat):
                    self._screen.say(Message("error.yes_or_no"))
            except Refusal as refusal:
                self._screen.say(refusal.message, "red")
        return word == "yes"

    def _shared(self, round_: Round) -> bool:
        players = self._sitting.game.players
        return sum(bool(cup) and not players[n].bot for n, cup in enumerate(round_.hands)) > 1

    def _with_cup(self, round_: Round, seat: int) -> Move | None:
        """Show one person their cup, in private if need be, and take their call."""
        screen, game, shared = self._screen, self._sitting.game, self._shared(round_)
        with screen.private() if shared else nullcontext():
            if shared:
                screen.heading(Message("show.private", name=game.names[seat]))
            show.position(screen, round_.view(seat), game.names, game.score.points)
            prompt = self._prompt(round_, seat)
            return self._ask(prompt, round_, seat, optional=seat != round_.turn)

    def _prompt(self, round_: Round, seat: int) -> Message:
        if seat != round_.turn:
            return Message("ask.cut_in" if round_.legal_calls(seat) else "ask.hide")
        if round_.bidding.challenged:
            challenge = call_in_words(round_.moves[-1].call, ravens=False)
            return Message("ask.answer", challenge=challenge)
        return Message("ask.call", name=self._sitting.game.names[seat])

    def _ask(
        self, prompt: Message, round_: Round | None, seat: int | None, optional: bool
    ) -> Move | None:
        """Ask until there is a legal call. `seat` is whose cup is showing, if anyone's."""
        while seat is None or seat in self._sitting.people:
            line = self._screen.ask(prompt)
            word, name = keyword(line)
            try:
                if optional and (not line or word in ("next", "no" if round_ else "yes")):
                    break
                if round_ and seat is None and word == "cup":
                    if move := self._with_cup(round_, self._person(name, None, round_)):
                        return move
                elif line and not self._obey(line, round_, seat):
                    if round_ is None:
                        raise Refusal("between_rounds")
                    return self._read(line, round_, seat)
            except Refusal as refusal:
                self._screen.say(refusal.message, "red")
        return None

    def _read(self, line: str, round_: Round, seat: int | None) -> Move:
        text = line
        if round_.rules.cut_in and self._shared(round_):
            speaker, text = Speakers(self._sitting.game.names).split(line)
            if speaker is not None:
                seat = self._person(self._sitting.game.names[speaker], None, round_)
        if seat is None:
            others = [person for person in self._sitting.people if person != round_.turn]
            raise Refusal("who_cuts_in" if any(map(round_.legal_calls, others)) else "look_first")
        return Move(seat, round_.bidding.read(text, seat))

    def _person(self, name: str, seat: int | None, round_: Round | None = None) -> int:
        """The person named, or else the one being asked, or else the only one."""
        game, people = self._sitting.game, self._sitting.people
        if name:
            seat = Speakers(game.names).seat(name)
        elif seat is None and len(people) == 1:
            seat = people[0]
        if seat is None:
            raise Refusal("which_person")
        if seat not in people or (round_ and not round_.hands[seat]):
            raise Refusal("not_at_keyboard", name=game.names[seat])
        return seat

    def _obey(self, line: str, round_: Round | None, seat: int | None) -> bool:
        """Whether `line` was a command."""
        screen, game = self._screen, self._sitting.game
        word, name = keyword(line)
        commands: dict[str | None, Callable[[], None]] = {
            "help": self._help,
            "rules": lambda: rulebook.show_rules(screen, game.rules),
            "score": lambda: show.standings(screen, game.rules, game.names, game.score.standings()),
            "cup": lambda: self._look(round_, seat),
            "hint": lambda: self._hint(round_, seat),
            "resign": lambda: self._resign(name, seat),
            "leave": lambda: self._resign(name, seat),
            "end": self._end,
            "join": lambda: self._arrive(Player(name), None),
            "bot": lambda: self._add_bot(name or seating.DEFAULT_BOT),
            "out": lambda: self._sit(name, seat, out=True),
            "in": lambda: self._sit(name, seat, out=False),
        }
        if word == "quit" or (word == "leave" and game.rules.scoring != "tally"):
            raise Quit
        if word in commands:
            commands[word]()
        return word in commands

    def _help(self) -> None:
        rules, people = self._sitting.game.rules, self._sitting.people
        commands = ["cut_in", "peek"] if rules.cut_in and len(people) > 1 else []
        commands += ["hint"] if self._hints or len(people) == 1 else []
        commands += ["rules", "score"]
        tally = rules.scoring == "tally"
        commands += ["join", "bot", "out", "leave", "end"] if tally else ["resign"]
        rulebook.show_help(self._screen, rules, [*commands, "quit"])

    def _look(self, round_: Round | None, seat: int | None) -> None:
        if round_ is None or seat is None:
            raise Refusal("between_rounds")
        game = self._sitting.game
        show.position(self._screen, round_.view(seat), game.names, game.score.points)

    def _hint(self, round_: Round | None, seat: int | None) -> None:
        if len(self._sitting.people) > 1 and not self._hints:
            raise Refusal("hints_need_flag")
        if round_ is None or seat is None or not round_.legal_calls(seat):
            raise Refusal("hint_not_now")
        from dicecup.terminal.hints import show_hint  # the coach is slow to load

        show_hint(self._screen, round_.view(seat), self._sitting.game.names)

    def _resign(self, name: str, seat: int | None) -> None:
        sitting = self._sitting
        if name and sitting.game.rules.scoring == "tally":
            seat = Speakers(sitting.game.names).seat(name)  # a bot may be sent home too
        else:
            seat = self._person(name, seat)
        if seat in sitting.game.score.resigned | sitting.roster.leaving:
            raise BadDeal("has_left", name=sitting.game.names[seat])
        if sitting.game.rules.scoring == "tally":
            sitting.roster.leaving.add(seat)
            sitting.bots.setdefault(seat, bots.load(seating.DEFAULT_BOT))  # to finish the round
            self._screen.say(Message("roster.leaves", name=sitting.game.names[seat]))
            return
        sitting.game = sitting.game.resign(seat)
        raise Interrupted

    def _end(self) -> None:
        self._sitting.game = self._sitting.game.stop()
        raise Interrupted

    def _add_bot(self, name: str) -> None:
        bot, taken = seating.load_bot(name), self._sitting.roster.names(self._sitting.game)
        self._arrive(seating.bot_player(name, taken, self._screen.language), bot)

    def _arrive(self, player: Player, bot: bots.Bot | None) -> None:
        sitting = self._sitting
        player = sitting.roster.arrive(sitting.game, player)
        if bot:
            sitting.bots[len(sitting.roster.names(sitting.game)) - 1] = bot
        self._screen.say(Message("roster.in", name=player.name))

    def _sit(self, name: str, seat: int | None, *, out: bool) -> None:
        game = self._sitting.game
        seat = Speakers(game.names).seat(name) if name else self._person(name, seat)
        self._sitting.roster.sit(game, seat, out=out)
        self._screen.say(Message("roster.out" if out else "roster.in", name=game.names[seat]))
