"""The figures of docs/strength.md, in margin per round with half of a 95% interval.

    python benchmarks/strength.py              # every part, on one core
    python benchmarks/strength.py panel speed

Each part prints its table as the page has it, under the checksum of the weights. The learned
adversaries are `dicecup exploit --learn` with the options shown. Needs the `train` extra.
"""

import argparse
import time
from functools import cache
from hashlib import sha256
from itertools import pairwise
from random import Random

import numpy as np

from dicecup import Rules, bots
from dicecup.bots.evening import EVENING, MarginEstimate, margins_by_round, play_evening
from dicecup.bots.network_bot import NetworkBot
from dicecup.bots.panel import PANEL
from dicecup.game.presets import RULE_SETS
from dicecup.game.round import MEMORY
from dicecup.network.layers import SHIPPED, shipped
from dicecup.network.reads import reads
from dicecup.training.adversary import BestResponse, Effort, exploit
from dicecup.training.model import Model, use_one_thread

DAHUA, DUDO = Rules.preset("dahua"), Rules.preset("dudo")
FEI = Rules.preset("dahua", **RULE_SETS["dahua"]["common"])
EVERYTHING = Rules.preset("dahua", **RULE_SETS["dahua"]["everything"])
LEVELS = ("easy", "medium", "hard", "master")
SHOWN = 15  # rounds for which a turncoat keeps to its habit


def player(name):
    return PANEL[name]() if name in PANEL else bots.load(name)


@cache
def evenings(first, others, seats, count):
    """Return the margins of `first`, in one seat among `others`, as [evening, round]."""
    rng, bot, rest = Random(f"{first} {others} {seats}"), player(first), player(others)
    return np.array(
        [margins_by_round(lambda _: bot, rest, DAHUA, seats, rng) for _ in range(count)]
    )


def among(bot, habit, seats):
    """Return the margins of `bot` in one seat, with the habit in all the others."""
    return evenings(bot, habit, seats, {2: 60, 4: 150, 6: 100}[seats])


def figure(margins):
    margin = (
        margins
        if isinstance(margins, MarginEstimate)
        else MarginEstimate.of(margins.mean(1).tolist(), margins.shape[1])
    )
    return f"{margin.mean:+.3f} ± {margin.error:.3f}"


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells):
    row(*cells)
    print("|---" * len(cells) + "|")


def adversaries():
    heading("Bot", "Table", "Seats", "The adversary's margin", "Steps")
    for level, table, rules, seats in (
        ("hard", "raven", Rules.preset("raven"), 2),
        ("hard", "dahua", DAHUA, 2),
        ("hard", "dahua, zhai and fei", FEI, 2),
        ("hard", "dahua", DAHUA, 4),
        ("master", "dahua", DAHUA, 4),
        ("master", "dahua, everything on", EVERYTHING, 6),
        ("master", "dudo", DUDO, 2),
        ("master", "dudo", DUDO, 4),
    ):
        booked = (level, seats) == ("master", 2)  # then it is not played by the simulator
        result = exploit(player(level), rules, seats, Effort(rounds=16_000 if booked else None))
        row(level, table, seats, figure(result.margin), result.steps)


def panel():
    heading("Habit", "Hard, 2 seats", "Master, 2 seats", "Hard, 4 seats", "Master, 4 seats")
    for habit in PANEL:
        duels = [-among(level, habit, 2) for level in LEVELS[2:]]
        tables = [evenings(habit, level, 4, 30) for level in LEVELS[2:]]
        row(habit, *map(figure, duels + tables))


def memory():
    heading("Three of", "Hard", "Master, rounds 1 to 10", "Master, from round 11")
    hard, master = ([among(level, habit, 4) for habit in PANEL] for level in LEVELS[2:])
    for name, plain, known in zip(
        [*PANEL, "all seven"], [*hard, np.vstack(hard)], [*master, np.vstack(master)], strict=True
    ):
        row(name, figure(plain), figure(known[:, :10]), figure(known[:, 10:]))


def levels():
    heading("One seat", "The others", "2 seats", "4 seats", "6 seats")
    for level in LEVELS:
        pooled = [np.vstack([among(level, habit, seats) for habit in PANEL]) for seats in (2, 4, 6)]
        row(level, "the panel", *map(figure, pooled))
    for lower, higher in pairwise(LEVELS[:3]):
        played = (evenings(higher, lower, seats, 1200 // seats) for seats in (2, 4, 6))
        row(higher, lower, *map(figure, played))
    tables = map(master_among_hard, (4, 6))
    row("master", "hard", figure(evenings("master", "hard", 2, 600)), *map(figure, tables))


def master_among_hard(seats):
    """Measure Master in the simulator, since its lead is small. It has no book here."""
    response = BestResponse(Model.of(shipped()), False, DAHUA, seats, 2000, seed=0)
    response.batch.seats.remembers[response.mine] = True
    return response.measure(2000 * EVENING)


def turncoats(seats=4):
    heading("Seats", "The habit's rounds", "The reply's rounds", "All", "The best habit")
    reply = best_reply(seats)
    played = {habit: turncoat(player(habit), reply, seats) for habit in PANEL}
    whole, best = np.vstack([*played.values()]), max(played, key=lambda h: played[h].mean())
    parts = whole[:, :SHOWN], whole[:, SHOWN:], whole
    row(seats, *map(figure, parts), f"{best}, {figure(played[best])}")


def turncoat(habit, reply, seats):
    def first(number):
        return habit if number < SHOWN else reply

    rng, master = Random(0), player("master")
    return np.array([margins_by_round(first, master, DAHUA, seats, rng) for _ in range(40)])


def best_reply(seats):
    """Train a bot against the network, at tables that remember rounds of the panel's habits."""
    rng, evenings_read = Random(1), []
    for habit in [*PANEL] * 6:
        table = [player(habit), *[player("master")] * (seats - 1)]
        past = play_evening(lambda _, table=table: table, DAHUA, rng, SHOWN)
        evenings_read.append(
            [[[*reads([r], seat).values()] for seat in range(seats)] for r in past]
        )

    class Reply(BestResponse):
        def end_evenings(self):
            batch = self.batch
            slots = (batch.rounds - SHOWN + np.arange(SHOWN)) % MEMORY
            over = (np.arange(len(self.mine)) + batch.rounds) % (EVENING - SHOWN) == 0
            batch.forget(over[batch.table_of])
            for table in np.flatnonzero(over):
                stats = np.roll(shown[batch.rng.integers(len(shown))], table % seats, axis=1)
                span = slice(table * seats, (table + 1) * seats)
                batch.seats.memory[slots, span], batch.seats.total[span] = stats, stats.sum(0)

    shown, reply = (
        np.array(evenings_read),
        Reply(Model.of(shipped()), True, DAHUA, seats, 2000, seed=0),
    )
    for _ in reply.train(120):
        pass
    return NetworkBot(reply.adversary.weights(), remembers=True)


class Timed:
    def __init__(self, bot):
        self.bot, self.seconds = bot, []

    def policy(self, view):
        start = time.process_time()
        policy = self.bot.policy(view)
        self.seconds.append(time.process_time() - start)
        return policy


def speed():
    """Each bot plays deals of its own, so that none is timed on positions that another has seen."""
    heading("Table", *LEVELS)
    for table, rules, seats in (
        ("raven", Rules.preset("raven"), 2),
        ("dahua, 4 seats", DAHUA, 4),
        ("dahua, 12 seats", DAHUA, 12),
        ("dahua, 12 seats, everything on", EVERYTHING, 12),
    ):
        cells = []
        for level in LEVELS:
            timed = Timed(player(level))
            play_evening(lambda _, bots=[timed] * seats: bots, rules, Random(level), 60)
            cells.append("{:.1f} / {:.1f}".format(*1000 * np.percentile(timed.seconds, [50, 99])))
        row(table, *cells)


PARTS = {part.__name__: part for part in (adversaries, panel, memory, levels, turncoats, speed)}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    use_one_thread()
    print("Weights:", sha256(SHIPPED.read_bytes()).hexdigest())
    for part in parts:
        print(f"\n{part}\n")
        PARTS[part]()


if __name__ == "__main__":
    main()
