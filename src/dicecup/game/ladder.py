"""Which bids may follow which. That depends on the standing bid alone, not on the path to it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TypeAlias

from dicecup.game.calls import FACES, Bid
from dicecup.game.errors import IllegalCall
from dicecup.game.rules import Rules

BidKind: TypeAlias = tuple[int, bool, bool]  # a bid without its count: face, zhai, fei


@dataclass(frozen=True, slots=True, eq=False)
class Ladder:
    """The order of one round's bids. Get it from `ladder_for`, so that rounds share its caches."""

    rules: Rules
    players: int
    dice_in_play: int
    palifico: bool

    def check(self, bid: Bid) -> None:
        """Raise if no position in this round would allow `bid`."""
        if type(bid.face) is not int or bid.face not in FACES:
            raise IllegalCall("bad_face")
        if type(bid.count) is not int or not 1 <= bid.count <= self.dice_in_play:
            raise IllegalCall("bad_count", dice=self.dice_in_play)
        if (bid.zhai or bid.fei) and self.rules.wilds != "zhai":
            raise IllegalCall("zhai_off")

    @lru_cache(maxsize=8192)  # noqa: B019  (ladders are few, and meant to be kept)
    def least_counts(self, standing: Bid | None) -> Mapping[BidKind, int]:
        """Return the least count of each kind of raise. It may exceed the dice in play."""
        if self.rules.wilds == "zhai":
            return self._zhai_counts(standing)
        if self.rules.wilds == "dudo" and not self.palifico:
            return self._dudo_counts(standing)
        return self._plain_counts(standing)

    @lru_cache(maxsize=4096)  # noqa: B019
    def raises(self, standing: Bid | None) -> tuple[Bid, ...]:
        """Return every bid that may follow in the same direction, lowest first."""
        bids = (
            _shared_bid(count, *kind)
            for kind, least in self.least_counts(standing).items()
            for count in range(least, self.dice_in_play + 1)
        )
        return tuple(sorted(bids, key=self.height))

    def least_reversed(self, standing: Bid | None) -> int | None:
        """Return the least count of a raise that reverses play, or None if none may."""
        if self.players < 3:
            return None
        if standing is None:
            return 1 if self.rules.direction == "opener" else None
        return standing.count + 2 if self.rules.bounce else None

    def reversals(self, standing: Bid | None) -> tuple[Bid, ...]:
        """Return every bid that may follow and reverse the direction of play, lowest first."""
        if (least := self.least_reversed(standing)) is None:
            return ()
        bids = [bid for bid in self.raises(standing) if bid.count >= least]
        return tuple(_shared_bid(bid.count, bid.face, bid.zhai, bid.fei, True) for bid in bids)

    def height(self, bid: Bid) -> tuple[int, int, bool]:
        """Return a key that sorts bids from low to high."""
        if self.rules.wilds == "dudo" and not self.palifico and bid.face == 1:
            return 2 * bid.count, 7, False
        return bid.count, self._rank(bid.face), bid.zhai

    def opening_minimum(self, face: int, *, zhai: bool) -> int:
        players = self.players
        match self.rules.opening:
            case "one_and_half":
                least = players if zhai else players * 3 // 2
            case "one_and_half_up":
                least = players if zhai else _half_up(players * 3)
            case "n_plus":
                least = players if face == 1 else players + 1 if zhai else players + 2
            case "players":
                least = players
            case _:
                least = 1
        return min(least, self.dice_in_play)

    def _rank(self, face: int) -> int:
        return 7 if face == 1 and self.rules.ones_rank == "high" else face

    def _least_to_beat(self, standing: Bid | None, face: int) -> int:
        """Return the least count at which `face` beats the standing bid in the plain order."""
        if standing is None:
            return self.opening_minimum(face, zhai=False)
        return standing.count + (self._rank(face) <= self._rank(standing.face))

    def _plain_counts(self, standing: Bid | None) -> dict[BidKind, int]:
        faces = (standing.face,) if self.palifico and standing else FACES
        return {(face, False, False): self._least_to_beat(standing, face) for face in faces}

    def _dudo_counts(self, standing: Bid | None) -> dict[BidKind, int]:
        if standing is None:
            counts = {face: self._least_to_beat(None, face) for face in FACES[1:]}
        elif standing.face == 1:
            counts = {1: standing.count + 1} | dict.fromkeys(FACES[1:], 2 * standing.count + 1)
        else:
            counts = {face: self._least_to_beat(standing, face) for face in FACES[1:]}
            counts[1] = _half_up(standing.count)
        return {(face, False, False): count for face, count in counts.items()}

    def _zhai_counts(self, standing: Bid | None) -> dict[BidKind, int]:
        counts: dict[BidKind, int] = {}
        for face in FACES:
            to_beat = self._least_to_beat(standing, face)
            least_zhai = self.opening_minimum(face, zhai=True)
            least_wild = self.opening_minimum(face, zhai=False)
            if standing is None or not standing.zhai:
                entry = self._least_zhai(standing.count) if standing else 1
                counts[face, True, False] = max(entry, least_zhai)
                if face != 1:
                    counts[face, False, False] = max(to_beat, least_wild)
                continue
            counts[face, True, False] = to_beat
            if face != 1 and self.rules.fei != "off":
                doubled = 2 * standing.count if self.rules.fei == "double" else 0
                counts[face, False, True] = max(doubled, standing.count + 2, least_wild)
        return counts

    def _least_zhai(self, count: int) -> int:
        """Return the least count for turning zhai over a wild bid."""
        match self.rules.zhai_entry:
            case "minus_one":
                return count - 1
            case "half":
                return min(_half_up(count) + 1, count)
            case _:
                return count


ladder_for = lru_cache(maxsize=512)(Ladder)

_shared_bid = cache(Bid)


def _half_up(count: int) -> int:
    return (count + 1) // 2
