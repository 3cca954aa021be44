"""Where a game stands between rounds. Its size does not grow with the rounds played."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from dicecup.game.bidding import check_players
from dicecup.game.dealing import must_reroll
from dicecup.game.errors import BadDeal
from dicecup.game.outcome import Outcome
from dicecup.game.round import Round
from dicecup.game.rules import MIN_PLAYERS, Rules

MAX_SEATS = 60  # everyone who ever sat down in one evening, the ones who left included


@dataclass(frozen=True, slots=True)
class Standing:
    seat: int
    rank: int  # from 1; ties share
    points: int
    played: int


@dataclass(frozen=True, slots=True)
class Score:
    """The score. `points` are rounds won in a match, penalties in a tally, or dice or lives."""

    rules: Rules
    points: tuple[int, ...]
    played: tuple[int, ...]  # rounds, per seat
    opener: int  # due to open next; if that seat is out, the next seat does
    rounds: int = 0
    palifico: bool = False  # whether the next round is a palifico
    had_palifico: frozenset[int] = frozenset()
    tiebreak: bool | None = None  # the players' answer, once they have given it
    resigned: frozenset[int] = frozenset()
    stopped: bool = False

    @classmethod
    def start(cls, rules: Rules, seats: int, opener: int = 0) -> "Score":
        check_players(rules, seats)
        if not 0 <= opener < seats:
            raise BadDeal("bad_opener")
        return cls(rules, (rules.scorer.start,) * seats, (0,) * seats, opener)

    @property
    def tiebreak_due(self) -> bool:
        """Whether the players must now say if they want a tie-breaker."""
        unasked = self.tiebreak is None and not self.resigned
        return unasked and self.rules.scorer.asks_tiebreak(self.points)

    @property
    def in_tiebreak(self) -> bool:
        """Whether the match has gone into a tie-breaker."""
        return self.rules.scorer.in_tiebreak(self.points, self.tiebreak)

    @property
    def finished(self) -> bool:
        if self.stopped or self._players_left < MIN_PLAYERS:
            return True
        return self.rules.scorer.is_over(self.points, self.rounds, self.tiebreak)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats in first place once the game is over: more than one after a draw or a tie."""
        if not self.finished:
            return ()
        return tuple(standing.seat for standing in self.standings() if standing.rank == 1)

    def standings(self) -> tuple[Standing, ...]:
        """Return each seat's standing, the best first."""
        seats, place = range(len(self.points)), self.rules.scorer.place
        keys = [place(self.points[n], self.played[n], resigned=n in self.resigned) for n in seats]
        order = sorted(keys)
        return tuple(
            Standing(seat, order.index(keys[seat]) + 1, self.points[seat], self.played[seat])
            for seat in sorted(seats, key=keys.__getitem__)
        )

    def dice(self, sitting_out: Collection[int] = ()) -> tuple[int, ...]:
        """Return how many dice each seat rolls next."""
        cups = self.rules.scorer.cups(self.points, self.rules.dice)
        return tuple(
            0 if seat in sitting_out or seat in self.resigned else dice
            for seat, dice in enumerate(cups)
        )

    def deal(self, hands: Iterable[Iterable[int]]) -> Round:
        """Return the next round, with these cups. In a tally, an empty cup sits the round out."""
        if self.finished:
            raise BadDeal("game_over")
        if self.tiebreak_due:
            raise BadDeal("tiebreak_due")
        cups = [tuple(hand) for hand in hands]
        if len(cups) != len(self.points):
            raise BadDeal("cups_per_player", players=len(self.points), got=len(cups))
        for number, (cup, due) in enumerate(zip(cups, self.dice(), strict=True), start=1):
            if len(cup) != due and (cup or not self.rules.scorer.drop_in):
                raise BadDeal("cup_size", cup=number, count=due, got=len(cup))
            if must_reroll(self.rules, cup):
                raise BadDeal("must_reroll", cup=number)
        step = self.rules.first_direction
        seats = ((self.opener + step * n) % len(cups) for n in range(len(cups)))
        opener = next((seat for seat in seats if cups[seat]), self.opener)
        return Round.start(self.rules, cups, opener, self.palifico)

    def after(self, round_: Round) -> "Score":
        """Return the score after a finished round that was dealt from this score."""
        outcome = round_.outcome
        if outcome is None:
            raise BadDeal("round_unfinished")
        played = tuple(n + bool(cup) for n, cup in zip(self.played, round_.hands, strict=True))
        score = replace(
            self,
            points=self.rules.scorer.points_after(self.points, outcome),
            played=played,
            opener=self._next_opener(round_.bidding.opener, outcome),
            rounds=self.rounds + 1,
            palifico=False,
        )
        dropped = {
            seat for seat, lost in enumerate(outcome.penalties) if lost and score._is_palifico(seat)
        }
        if not dropped:
            return score
        opener = score.opener if outcome.loser is None else outcome.loser
        return replace(
            score, opener=opener, palifico=True, had_palifico=self.had_palifico | dropped
        )

    def answer_tiebreak(self, agreed: bool) -> "Score":
        """Record whether both players `agreed` to play on. If not, the match is drawn."""
        if not self.tiebreak_due:
            raise BadDeal("no_tiebreak_due")
        return replace(self, tiebreak=agreed)

    def join(self) -> "Score":
        """Add a seat after the last."""
        if not self.rules.scorer.drop_in:
            raise BadDeal("no_late_join")
        if len(self.points) >= MAX_SEATS:
            raise BadDeal("too_many_seats", limit=MAX_SEATS)
        return replace(self, points=(*self.points, 0), played=(*self.played, 0))

    def resign(self, seat: int) -> "Score":
        if self.finished:
            raise BadDeal("game_over")
        if not 0 <= seat < len(self.points) or not self.dice()[seat]:
            raise BadDeal("no_such_seat", seat=seat)
        score = replace(self, resigned=self.resigned | {seat})
        if not self.rules.scorer.knocks_out:
            return score
        points = tuple(0 if other == seat else left for other, left in enumerate(self.points))
        # A palifico that is due stays only while a player who earned it is still in.
        owed = {self.opener} if self.points[self.opener] == 1 else self.had_palifico
        palifico = self.palifico and score._players_left >= 3 and any(points[n] == 1 for n in owed)
        return replace(score, points=points, palifico=palifico)

    def stop(self) -> "Score":
        """End an open-ended evening."""
        if not self.rules.scorer.drop_in:
            raise BadDeal("cannot_stop")
        return replace(self, stopped=True)

    @property
    def _players_left(self) -> int:
        return sum(map(bool, self.dice()))

    def _next_opener(self, opener: int, outcome: Outcome) -> int:
        if outcome.exact or outcome.loser is None:
            return outcome.caller
        if self.rules.next_opener == "rotate":
            return (opener + self.rules.first_direction) % len(self.points)
        return outcome.winner if self.rules.next_opener == "winner" else outcome.loser

    def _is_palifico(self, loser: int) -> bool:
        first_time = self.points[loser] == 1 and loser not in self.had_palifico
        return self.rules.palifico and first_time and self._players_left >= 3
