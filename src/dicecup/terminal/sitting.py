"""One sitting at the terminal: rounds are played until the game ends or the players leave."""

import time
from contextlib import suppress
from random import Random, SystemRandom

from dicecup.bots import Bot, choose
from dicecup.game.bidding import Move
from dicecup.game.game import Game
from dicecup.game.round import Round
from dicecup.terminal import show
from dicecup.terminal.keyboard import Interrupted, Keyboard, Quit
from dicecup.terminal.roster import Roster
from dicecup.terminal.saving import Saver
from dicecup.terminal.screen import Screen
from dicecup.words import Message

UNATTENDED_ROUNDS = 10  # of a tally with no limit, and with no person playing who could end it
_THINKING = 0.7  # seconds


def random_source(seed: int | None, purpose: str) -> Random:
    """Each purpose has its own stream, so that a seed's dice do not depend on the calls."""
    return SystemRandom() if seed is None else Random(f"{seed} {purpose}")


class Sitting:
    def __init__(
        self,
        screen: Screen,
        game: Game,
        bots: dict[int, Bot],
        saver: Saver,
        *,
        seed: int | None,
        hints: bool,
    ) -> None:
        self.screen = screen
        self.game = game
        self.bots = bots
        self.roster = Roster(game)
        self._saver = saver
        self._keyboard = Keyboard(self, hints=hints)
        self._seed = seed
        self._whim = random_source(seed, "bots")
        self._dice = random_source(seed, "dice")
        self._unattended = 0
        self._saved_at = 0.0

    @property
    def people(self) -> list[int]:
        """The seats of the people who are still in the game."""
        dice = self.game.score.dice()
        return [seat for seat, size in enumerate(dice) if size and seat not in self.bots]

    def run(self, *, resumed: bool) -> None:
        if resumed:  # with the same seed, an interrupted round must still be dealt afresh
            self._dice = random_source(self._seed, f"dice from {len(self.game.rounds)}")
        try:
            self._saver.save(self.game)
            self._welcome(resumed)
            while not self.game.finished:
                self._go_on()
            show.result(self.screen, self.game.score, self.game.names)
        except Quit:
            pass
        except (KeyboardInterrupt, EOFError):
            self.screen.say()
        finally:
            self._saver.close(self.roster.settle(self.game))

    def _welcome(self, resumed: bool) -> None:
        screen, game = self.screen, self.game
        show.title(screen, game.rules, game.names)
        if any(player.bot == "master" for player in game.players):
            from dicecup.bots.master import has_book

            if not has_book(game.rules):
                screen.say(Message("play.no_book"))
        if self.people:
            screen.say(Message("play.tip"), "dim")
        else:
            screen.say(Message("play.watching"), "dim")
        if len(self.people) > 1 and screen.interactive and not screen.can_hide:
            screen.say(Message("play.cannot_hide"), "red")
        if resumed:
            screen.say(Message("play.resumed", count=len(game.rounds)))
            for seat in sorted(self.roster.sitting_out - game.score.resigned):
                screen.say(Message("roster.out", name=game.names[seat]))
        else:
            code = "play.toss" if len(game.players) == 2 else "play.draw"
            screen.say(Message(code, name=game.names[game.score.opener]))

    def _go_on(self) -> None:
        """A vote or a round, and the pause after it."""
        resignations = len(self.game.resignations)
        with suppress(Interrupted):
            if self.game.score.tiebreak_due:
                self._vote()
            else:
                self._play_round()
                self.game = self.roster.settle(self.game)
                if self.people and not (self.game.finished or self.game.score.tiebreak_due):
                    self._keyboard.between_rounds()
        self.game = self.roster.settle(self.game)
        for seat, _ in self.game.resignations[resignations:]:
            self.screen.say(Message("show.resigned", name=self.game.names[seat]))
        if not self.game.finished and self._nobody_to_end_it():
            self.game = self.game.stop()
        self._save()

    def _nobody_to_end_it(self) -> bool:
        rules, score = self.game.rules, self.game.score
        if rules.scoring != "tally":
            return False
        if not self.people and any(not self.game.players[seat].bot for seat in score.resigned):
            return True  # the last person has gone home
        asked = self.screen.interactive and self.people
        limited = rules.round_limit or rules.penalty_limit
        if limited or asked or self._unattended < UNATTENDED_ROUNDS:
            return False
        self.screen.say()
        self.screen.say(Message("play.unattended", count=UNATTENDED_ROUNDS), "dim")
        return True

    def _save(self) -> None:
        # Bots alone can play hundreds of rounds a second, and each save writes all of them.
        if self.people or time.monotonic() - self._saved_at > 1:
            self._saver.save(self.game)
            self._saved_at = time.monotonic()

    def _vote(self) -> None:
        game = self.game
        self.screen.say()
        self.screen.say(Message("play.level", count=game.score.points[0]), "bold")
        answers = []
        for seat in range(len(game.players)):
            answers.append(seat in self.bots or self._keyboard.agrees_to_tiebreak(seat))
            if not answers[-1]:
                break
            if seat in self.bots:
                self.screen.say(Message("play.agrees", name=game.names[seat]))
        self.game = game.answer_tiebreak(answers)

    def _play_round(self) -> None:
        screen, names = self.screen, self.game.names
        round_ = self.game.deal(self._dice, self.roster.sitting_out)
        attended = any(round_.hands[seat] for seat in self.people)
        self._unattended = 0 if attended else self._unattended + 1
        pace = _THINKING if attended else _THINKING / 3
        show.round_heading(screen, len(self.game.rounds) + 1, round_.bidding.palifico)
        while round_.turn is not None:
            if move := self._next_move(round_, pace):
                before = round_.bidding
                round_ = round_.play(move.call, move.seat)
                show.last_call(screen, before, round_.bidding, names)
        self.game = self.game.add(round_)
        self._save()
        screen.pause(pace)
        show.opened(screen, round_, names)
        show.score(screen, round_.rules, names, self.game.score.points)

    def _next_move(self, round_: Round, pace: float) -> Move | None:
        turn = round_.turn
        assert turn is not None
        if move := self._bot_cutting_in(round_):
            self.screen.pause(pace)
            return move
        if turn not in self.bots:
            return self._keyboard.turn(round_)
        if move := self._keyboard.cut_in(round_):
            return move
        self.screen.pause(pace)
        call = choose(self.bots[turn], round_.view(turn), self._whim)
        assert call is not None
        return Move(turn, call)

    def _bot_cutting_in(self, round_: Round) -> Move | None:
        turn, seats = round_.turn, len(round_.hands)
        assert turn is not None
        for seat in (*range(turn + 1, seats), *range(turn)):
            may = seat in self.bots and round_.legal_calls(seat)
            if may and (call := choose(self.bots[seat], round_.view(seat), self._whim)):
                return Move(seat, call)
        return None
