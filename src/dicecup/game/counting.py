"""How many dice count for a bid."""

from collections.abc import Iterable, Sequence

from dicecup.game.rules import Rules


def die_counts(die: int, face: int, wild: bool) -> bool:
    return die == face or (wild and die == 1)


def all_different(cup: Sequence[int]) -> bool:
    """Return whether the cup is five dice with five different faces (顺子)."""
    return len(cup) == len(set(cup)) == 5


def count_cup(rules: Rules, cup: Sequence[int], face: int, wild: bool) -> int:
    """Return how many dice of one cup count for a bid on `face`, house rules included."""
    count = cup.count(face)
    if wild and face != 1:
        count += cup.count(1)
    if rules.five_alike and count == 5:
        return 7 if len(set(cup)) == 1 else 6
    if rules.all_different == "zero" and all_different(cup):
        return 0
    return count


def count_cups(rules: Rules, cups: Iterable[Sequence[int]], face: int, wild: bool) -> int:
    count = 0
    for cup in cups:
        count += count_cup(rules, cup, face, wild)
    return count
