"""Where a game stands between rounds. Its size does not grow with the rounds played."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction

from dicecup.game.bidding import check_players
from dicecup.game.dealing import must_reroll
from dicecup.game.errors import BadDeal
from dicecup.game.round import Outcome, Round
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
    """`points` are rounds won in a match, penalties in a tally, and otherwise dice left."""

    rules: Rules
    points: tuple[int, ...]
    played: tuple[int, ...]  # rounds, per seat
    opener: int  # due to open next; if that seat is out, the next one clockwise does
    rounds: int = 0
    palifico: bool = False  # the next round is one
    had_palifico: frozenset[int] = frozenset()
    tiebreak: bool | None = None  # the players' answer, once they have given it
    resigned: frozenset[int] = frozenset()
    stopped: bool = False

    @classmethod
    def start(cls, rules: Rules, seats: int, opener: int = 0) -> "Score":
        check_players(rules, seats)
        if not 0 <= opener < seats:
            raise BadDeal("bad_opener")
        points = rules.dice if rules.scoring == "dice" else 0
        return cls(rules, (points,) * seats, (0,) * seats, opener)

    @property
    def tiebreak_due(self) -> bool:
        """Whether the players must now say if they want a tie-breaker."""
        asking = self.rules.tiebreak == "ask" and self.tiebreak is None
        return asking and self._level_at_match_point and not self.resigned

    @property
    def finished(self) -> bool:
        rules = self.rules
        if self.stopped or self._left < MIN_PLAYERS:
            return True
        if rules.scoring == "match":
            low, high = sorted(self.points)
            if low < rules.target - 1:
                return high >= rules.target
            drawn = rules.tiebreak == "never" or self.tiebreak is False
            return drawn or high - low >= 2
        if rules.round_limit is not None and self.rounds >= rules.round_limit:
            return True
        return rules.penalty_limit is not None and max(self.points) >= rules.penalty_limit

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats in first place once the game is over: more than one after a draw or a tie."""
        if not self.finished:
            return ()
        return tuple(standing.seat for standing in self.standings() if standing.rank == 1)

    def standings(self) -> tuple[Standing, ...]:
        """Best first."""
        keys = [self._badness(seat) for seat in range(len(self.points))]
        order = sorted(keys)
        standings = (
            Standing(seat, order.index(key) + 1, self.points[seat], self.played[seat])
            for seat, key in enumerate(keys)
        )
        return tuple(sorted(standings, key=lambda standing: standing.rank))

    def dice(self, sitting_out: Collection[int] = ()) -> tuple[int, ...]:
        """How many dice each seat rolls next."""
        full = (
            self.points if self.rules.scoring == "dice" else (self.rules.dice,) * len(self.points)
        )
        return tuple(
            0 if seat in sitting_out or seat in self.resigned else dice
            for seat, dice in enumerate(full)
        )

    def deal(self, hands: Iterable[Iterable[int]]) -> Round:
        """The next round, with these cups. In a tally, an empty cup sits the round out."""
        if self.finished:
            raise BadDeal("game_over")
        if self.tiebreak_due:
            raise BadDeal("tiebreak_due")
        cups = [tuple(hand) for hand in hands]
        if len(cups) != len(self.points):
            raise BadDeal("cups_per_player", players=len(self.points), got=len(cups))
        for number, (cup, due) in enumerate(zip(cups, self.dice(), strict=True), start=1):
            if len(cup) != due and (cup or self.rules.scoring != "tally"):
                raise BadDeal("cup_size", cup=number, count=due, got=len(cup))
            if must_reroll(self.rules, cup):
                raise BadDeal("must_reroll", cup=number)
        clockwise = [*range(self.opener, len(cups)), *range(self.opener)]
        opener = next((seat for seat in clockwise if cups[seat]), self.opener)
        return Round.start(self.rules, cups, opener, self.palifico)

    def after(self, round_: Round) -> "Score":
        """The score once a finished round, dealt from this score, is counted."""
        outcome = round_.outcome
        if outcome is None:
            raise BadDeal("round_unfinished")
        rotating = self.rules.next_opener == "rotate" and not outcome.exact
        opener = outcome.caller if outcome.loser is None else outcome.loser
        if rotating:
            opener = (round_.bidding.opener + 1) % len(self.points)
        played = tuple(n + bool(cup) for n, cup in zip(self.played, round_.hands, strict=True))
        score = replace(
            self,
            points=self._points_after(outcome),
            played=played,
            opener=opener,
            rounds=self.rounds + 1,
            palifico=False,
        )
        loser = outcome.loser
        if loser is not None and score._is_palifico(loser):
            had = self.had_palifico | {loser}
            return replace(score, opener=loser, palifico=True, had_palifico=had)
        return score

    def answer_tiebreak(self, agreed: bool) -> "Score":
        """`agreed` only if both players want to play on; otherwise the match is drawn."""
        if not self.tiebreak_due:
            raise BadDeal("no_tiebreak_due")
        return replace(self, tiebreak=agreed)

    def join(self) -> "Score":
        """One more seat, after the last."""
        if self.rules.scoring != "tally":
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
        if self.rules.scoring != "dice":
            return score
        palifico = self.palifico and seat != self.opener and score._left >= 3
        return replace(score, points=score.dice(), palifico=palifico)

    def stop(self) -> "Score":
        """End an open-ended evening."""
        if self.rules.scoring != "tally":
            raise BadDeal("cannot_stop")
        return replace(self, stopped=True)

    @property
    def _left(self) -> int:
        return sum(map(bool, self.dice()))

    @property
    def _level_at_match_point(self) -> bool:
        return self.rules.scoring == "match" and set(self.points) == {self.rules.target - 1}

    def _is_palifico(self, loser: int) -> bool:
        first_time = self.points[loser] == 1 and loser not in self.had_palifico
        return self.rules.palifico and first_time and self._left >= 3

    def _points_after(self, outcome: Outcome) -> tuple[int, ...]:
        points = list(self.points)
        if outcome.loser is None:
            points[outcome.caller] = min(points[outcome.caller] + 1, self.rules.dice)
        elif self.rules.scoring == "match":
            points[1 - outcome.loser] += 1
        elif self.rules.scoring == "tally":
            points[outcome.loser] += outcome.stake
        else:
            points[outcome.loser] -= 1
        return tuple(points)

    def _badness(self, seat: int) -> tuple[int, Fraction | int]:
        points, played = self.points[seat], self.played[seat]
        match self.rules.scoring:
            case "match":
                return seat in self.resigned, -points
            case "tally":
                return played == 0, Fraction(points, played or 1)
            case "dice":
                return -points, -played  # of those who are out, whoever lasted longer is ahead
