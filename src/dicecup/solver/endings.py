"""Makes the shipped books for the ends of Dudo and classic: `python -m dicecup.solver.endings`."""

from dicecup.book.library import SHIPPED
from dicecup.solver.files import replacing
from dicecup.solver.solving import solve

_TARGETS = {"dudo": 0.02, "classic": 0.03}  # classic's restricted bids keep it over 0.02
_GROWTH = 0.3  # a tree that grows slowly takes longer to solve, and makes a far smaller book


def main() -> None:
    for path, (rules, dice) in SHIPPED.items():
        if target := _TARGETS.get(rules.name):
            book, bounds, _ = solve(rules, target, dice=dice, growth=_GROWTH)
            path.parent.mkdir(exist_ok=True)
            with replacing(path) as file:
                book.write(file)
            print(rules.name, dice, f"{bounds.exploitability:.4f}", path.stat().st_size, flush=True)


if __name__ == "__main__":
    main()
