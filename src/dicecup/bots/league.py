"""The league: every bot plays every other, two at a table, on the same deals."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations

from dicecup.bots.arena import Contest, Progress, TotalsByDeal, enter, workers
from dicecup.bots.registry import BotFault, check_name, is_class
from dicecup.bots.results import BotResult, Totals, add_totals
from dicecup.game.rules import Rules
from dicecup.words import Message, Refusal, excerpt

MAX_BOTS = 40


@dataclass
class League:
    """A league's results. Pairings with a bot that forfeits do not count, to keep it fair."""

    names: Sequence[str]
    rules: Rules
    played: dict[tuple[str, str], list[Totals]] = field(default_factory=dict)  # by bot and opponent
    forfeits: dict[str, Message] = field(default_factory=dict)

    def result(self, name: str, opponent: str | None = None) -> BotResult | None:
        """Return a bot's result against one opponent or all, or None if nothing counts."""
        pairings = [
            deals
            for (bot, other), deals in self.played.items()
            if bot == name and opponent in (None, other) and self.counts(bot, other)
        ]
        by_deal = list(map(add_totals, zip(*pairings, strict=True)))
        return BotResult.of(name, by_deal, self.rules) if pairings else None

    def standings(self) -> list[BotResult]:
        """Return the results, best first."""
        return sorted(filter(None, map(self.result, self.names)), key=lambda r: -r.margin)

    def counts(self, *pairing: str) -> bool:
        return self.forfeits.keys().isdisjoint(pairing)


def run_league(
    names: Sequence[str], contest: Contest, processes: int = 0, progress: Progress = lambda *_: None
) -> League:
    """Play `contest` between every pair of bots."""
    if not 2 <= len(names) <= MAX_BOTS:
        raise Refusal("league_size", limit=MAX_BOTS)
    for name in names:
        check_name(name)
        if names.count(name) > 1:
            raise Refusal("league_twice", name=excerpt(name))
    league, batches = League(names, contest.rules), contest.batches(2)
    while True:
        try:
            _play_remaining(league, contest, batches, processes, progress)
            return league
        except Refusal as refusal:
            died = refusal.code == "arena_died"
            if not (died and _forfeit_crasher(league, contest, batches, processes)):
                raise


def _play_remaining(
    league: League, contest: Contest, batches: list[range], processes: int, progress: Progress
) -> None:
    pairings = list(combinations(enter(league.names), 2))
    each = 2 * batches[-1].stop
    with workers(processes) as start:
        waits = {
            (number, one.name, other.name): [start(contest, (one, other), b) for b in batches]
            for number, (one, other) in enumerate(pairings)
            if (one.name, other.name) not in league.played and league.counts(one.name, other.name)
        }
        for (number, first, second), pending in waits.items():
            totals: TotalsByDeal = [[], []]
            for batch, wait in zip(batches, pending, strict=True):
                if not league.counts(first, second):
                    break
                try:
                    totals = [mine + more for mine, more in zip(totals, wait(), strict=True)]
                except BotFault as fault:
                    league.forfeits[fault.bot] = fault.message
                progress(number * each + 2 * batch.stop, len(pairings) * each)
            league.played[first, second], league.played[second, first] = totals


def _forfeit_crasher(
    league: League, contest: Contest, batches: list[range], processes: int
) -> bool:
    """Find the Python class that killed a worker by trying each alone. Return whether one did."""
    trial = replace(contest, records=None)
    for name in league.names:
        if not is_class(name) or not league.counts(name):
            continue
        try:
            with workers(processes) as start:
                for wait in [start(trial, enter([name, "odds"]), batch) for batch in batches]:
                    wait()
        except Refusal as refusal:
            died = Message("error.bot_died", name=excerpt(name))
            league.forfeits[name] = refusal.message if isinstance(refusal, BotFault) else died
            return True
    return False
