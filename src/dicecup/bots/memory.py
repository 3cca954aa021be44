"""What Master keeps of a player from round to round, and from game to game. It does not grow."""

from dataclasses import dataclass, field
from math import sqrt

from dicecup.book import library
from dicecup.bots.ledger import Ledger
from dicecup.game.round import Round
from dicecup.words import Message, Refusal

_MOST = 10**9  # of any count
_FEWEST_CHANCES = 3

# The reads that have a sentence, each with about the share that Hard has at any game.
USUAL = {
    "bluff": 0.3,
    "long_shot": 0.2,
    "jump": 0.2,
    "follow": 0.3,
    "challenge": 0.3,
    "top_stake": 0.4,
}
# The sentences for doing some of those seldom.
_OPPOSITES = {"bluff": "honest", "jump": "creep", "challenge": "raise"}


@dataclass(frozen=True)
class Memory:
    rules: str  # the preset, since a habit at one game says little about another
    # By name, the hits and the chances of each read in network/reads.py.
    reads: dict[str, tuple[float, float]] = field(default_factory=dict)
    ledger: Ledger = field(default_factory=Ledger)

    def after(self, round_: Round, seat: int, *, against_master: bool) -> "Memory":
        """Add a finished round that the player had at `seat`."""
        from dicecup.network.reads import reads  # NumPy is slow to load

        fading, kept = self.ledger.fading, {}
        for name, (hits, chances) in reads([round_], seat).items():
            old_hits, old_chances = self.reads.get(name, (0, 0))
            if chances := round(old_chances * fading + chances, 2):
                kept[name] = round(old_hits * fading + hits, 2), chances
        book = library.find(round_.bidding) if against_master else None
        return Memory(self.rules, kept, self.ledger.after(round_, seat, book))

    def checked(self, preset: str) -> "Memory":
        """Return a memory from outside, or refuse one that no play of the preset leads to."""
        from dicecup.network.reads import NAMES

        rounds, strays, lead = self.ledger
        pairs = [*self.reads.values(), (0, rounds), (0, strays), (0, abs(lead))]
        possible = all(0 <= part <= whole <= _MOST for part, whole in pairs)
        if self.rules != preset or not possible or self.reads.keys() - NAMES:
            raise Refusal("bad_memory")
        return self

    def in_words(self) -> Message:
        """Say which habit stands out most from strong play, and how often it has shown."""
        found = []
        for name, usual in USUAL.items():
            hits, chances = self.reads.get(name, (0, 0))
            if chances >= _FEWEST_CHANCES:
                share = hits / chances
                standard_errors = (share - usual) * sqrt(chances / (usual * (1 - usual)))
                found.append((standard_errors, name, share))
                if name in _OPPOSITES:
                    found.append((-standard_errors, _OPPOSITES[name], 1 - share))
        if not found:
            return Message("read.too_little")
        _, name, share = max(found)
        return Message("read.line", habit=Message(f"read.{name}", percent=round(100 * share)))
