"""The arena: bots play each other, and each deal is played from every seat."""

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain, count
from math import ceil
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeAlias

from dicecup.bots.playing import play_game, play_round
from dicecup.bots.referee import CheckedBot, load_checked
from dicecup.bots.registry import LEVELS, NAMES, TIME_LIMIT, BotFault
from dicecup.bots.results import BotResult, Totals, add_totals
from dicecup.game.bidding import Bidding, check_players
from dicecup.game.dealing import roll
from dicecup.game.game import Game, Player
from dicecup.game.names import MAX_NAME, name_key
from dicecup.game.round import Round
from dicecup.game.rules import Rules
from dicecup.processes import WorkerPool
from dicecup.text import record
from dicecup.words import Refusal, excerpt

MAX_ROUNDS = 10_000_000
MAX_GAMES = 100_000

_ROUNDS_PER_BATCH = 100  # enough to be worth sending to a process, few enough for a smooth bar
_GAMES_PER_BATCH = 8

Progress: TypeAlias = Callable[[int, int], object]  # called with (played, total)
TotalsByDeal: TypeAlias = list[list[Totals]]  # [entrant][deal]


class Entrant(NamedTuple):
    place: int  # among the names, since a bot may be named twice
    name: str
    player: Player  # as records show it


@dataclass(frozen=True, slots=True)
class Contest:
    """What to play, and how much of it."""

    rules: Rules
    count: int  # of rounds or games; rounded up, so that each bot gets each cup of a deal
    whole_games: bool = False  # or single rounds
    seed: int = 0
    time_limit: float = TIME_LIMIT
    records: Path | None = None  # a folder, for whole games

    def batches(self, seats: int) -> list[range]:
        """Return the deals' numbers in batches. Refuse a contest that cannot be played."""
        check_players(self.rules, seats)
        limit = MAX_GAMES if self.whole_games else MAX_ROUNDS
        batch = _GAMES_PER_BATCH if self.whole_games else _ROUNDS_PER_BATCH
        if not 1 <= self.count <= limit:
            raise Refusal("bad_games" if self.whole_games else "bad_rounds", limit=limit)
        if self.records and not self.whole_games:
            raise Refusal("records_need_games")
        if self.records and (self.records.is_file() or any(self.records.glob("*.toml"))):
            raise Refusal("records_folder_used", path=excerpt(self.records, 200))
        deals = range(ceil(self.count / seats))
        size = max(batch // seats, len(deals) // 1000, 1)
        return [deals[start : start + size] for start in range(0, len(deals), size)]


def run_contest(names: Sequence[str], contest: Contest, processes: int = 0) -> list[BotResult]:
    """Return a result for each name. The seed fixes them, whatever the number of processes."""
    totals = play_contest(names, contest, processes)
    return [BotResult.of(*each, contest.rules) for each in zip(names, totals, strict=True)]


def play_contest(
    names: Sequence[str], contest: Contest, processes: int = 0, progress: Progress = lambda *_: None
) -> TotalsByDeal:
    """Play in so many other processes, or with 0 in this one, and return each name's totals."""
    seats = len(names)
    batches, entrants = contest.batches(seats), enter(names)
    totals: TotalsByDeal = [[] for _ in names]
    with workers(min(processes, len(batches))) as start:
        waits = [start(contest, entrants, batch) for batch in batches]
        for batch, wait in zip(batches, waits, strict=True):
            for mine, more in zip(totals, wait(), strict=True):
                mine += more
            progress(batch.stop * seats, batches[-1].stop * seats)
    return totals


def enter(names: Sequence[str]) -> tuple[Entrant, ...]:
    """Return the entrants, each with a player's name that no other has."""
    entrants: list[Entrant] = []
    for place, name in enumerate(names):
        stem, taken = _short_name(name), {name_key(each.player.name) for each in entrants}
        endings = chain([""], (f" {number}" for number in count(2)))
        tries = (stem[: MAX_NAME - len(ending)].rstrip() + ending for ending in endings)
        shown = next(each for each in tries if name_key(each) not in taken)
        bot = LEVELS.get(name, name)
        entrants.append(Entrant(place, name, Player(shown, bot if bot in NAMES else "custom")))
    return tuple(entrants)


def _short_name(name: str) -> str:
    """Return a bot's name if a record has room for it, and else its class or its program's file."""
    if len(name) > MAX_NAME:
        kind, _, name = name.partition(":")
        if kind == "run" and (files := re.findall(r"""[^\s"'/\\]+\.[a-z]+\b""", name)):
            name = files[-1]
        elif kind == "run":
            name = re.split(r"[/\\]", name)[-1]
    return " ".join(excerpt(name, 200).split()) if name_key(name) else "bot"


def random_opening(rules: Rules, seats: int, rng: Random) -> Bidding:
    """Start the bidding at seat 0. Where dice can be lost, each cup's size is drawn at random."""
    loses_dice = rules.scorer.loses_dice
    dice = [rng.randint(1, rules.dice) if loses_dice else rules.dice for _ in range(seats)]
    palifico = rules.palifico and dice[0] == 1 < rules.dice and seats > 2
    return Bidding.start(rules, dice, palifico=palifico)


def deal(rules: Rules, seats: int, rng: Random) -> Round:
    opening = random_opening(rules, seats, rng)
    return Round.start(rules, roll(rules, opening.dice, rng), palifico=opening.palifico)


@contextmanager
def workers(
    processes: int,
) -> Iterator[Callable[[Contest, tuple[Entrant, ...], range], Callable[[], TotalsByDeal]]]:
    """Yield a function that starts a batch, and returns another that waits for its totals."""
    if not processes:
        try:
            yield lambda *batch: partial(_play_batch, *batch)
        finally:
            _bots.clear()  # dropping a `Program` stops it
        return
    with WorkerPool(processes) as pool:
        try:
            yield lambda *batch: pool.submit(_play_batch, *batch).result
        except BaseException as error:
            pool.kill()
            if isinstance(error, BrokenExecutor):
                raise Refusal("arena_died") from None
            raise


# Each bot is made once in a process, since it may have weights to load. One that has
# failed is not asked again, since each try might take the whole time limit.
_bots: dict[Entrant, CheckedBot | BotFault] = {}


def _play_batch(contest: Contest, entrants: tuple[Entrant, ...], deals: range) -> TotalsByDeal:
    with redirect_stdout(sys.stderr):  # a bot's own printing must not spoil the report
        try:
            bots = [_bot(entrant, contest.time_limit) for entrant in entrants]
            played = [_play_deal(contest, entrants, bots, number) for number in deals]
        except BotFault as fault:
            _bots.update((entrant, fault) for entrant in entrants if entrant.name == fault.bot)
            raise
    shared = cache(Totals)  # few totals differ, so sharing them saves most of a long run's memory
    return [[shared(*totals) for totals in mine] for mine in zip(*played, strict=True)]


def _bot(entrant: Entrant, time_limit: float) -> CheckedBot:
    if entrant not in _bots:
        _bots[entrant] = load_checked(entrant.name, time_limit)
    if isinstance(bot := _bots[entrant], BotFault):
        raise bot
    return bot


def _play_deal(
    contest: Contest, entrants: Sequence[Entrant], bots: Sequence[CheckedBot], number: int
) -> list[Totals]:
    seats, rng = len(bots), Random(f"{contest.seed}/{number}")
    dealt = deal(contest.rules, seats, rng)
    order = rng.sample(range(seats), seats)  # rotating alone would keep the neighbours
    totals: TotalsByDeal = [[] for _ in bots]
    for shift in range(seats):
        seating = order[shift:] + order[:shift]
        seated = [bots[index] for index in seating]
        if contest.whole_games:
            start = Game.start(contest.rules, [entrants[index].player for index in seating])
            game = play_game(start, seated, rng, dice=Random(f"{contest.seed}/{number}/dice"))
            rounds = game.rounds
            winners = [first.seat for first in game.score.standings() if first.rank == 1]
            for seat, index in enumerate(seating):
                totals[index].append(Totals(games=1, won=(seat in winners) / len(winners)))
            if contest.records:
                table = "v".join(str(entrant.place + 1) for entrant in entrants)
                record.save(game, contest.records / f"{table}-{number * seats + shift + 1:06}.toml")
        else:
            rounds = (play_round(dealt, seated, rng),)
        for seat, index in enumerate(seating):
            totals[index] += [Totals.of(round_, seat) for round_ in rounds]
    return list(map(add_totals, totals))
