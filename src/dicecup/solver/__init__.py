"""Solving a two-player round, and measuring how far a bot is from perfect play.

Six dice give 462 cups and 72 bids, and any rising run of bids is a possible history.

1. Each seat is solved by itself, against an adversary that may make every call. Its result is thus
   a guarantee in the full game.
2. The seat picks from a menu: for each face, the lowest two counts still allowed (three with
   stakes). It has no wild bid under a third of the dice, and no bid that is true less than once in
   200 deals. The second seat also skips plain bids under a sixth of the dice. With up to four dice
   in play, the menu has every call.
3. The tree grows where play goes. The seat challenges a bid of the adversary until that bid has
   been made often enough; then it gets a position in which to answer it. The adversary also makes
   honest bids by accident now and then, so that the book covers more of what people do.
4. At the edge of the tree the adversary plays its best against the seat's recent play, in which
   each iteration counts 5% less than the next. Answering the last iteration alone converges far
   more slowly.
5. Inside the tree both use CFR+: regret matching+, in turn, on one vector over all cups. Iteration
   t weighs sqrt(t) in the regrets and t**5 in the average strategy.
6. The lowest opening has a head start: it is the only one for 60 iterations. "1 Raven" looks bad
   until a large tree has grown below it, so the opener would never learn it, at a cost of 0.03 a
   round. `master` opens with it in about half of all rounds.
7. Each seat's best is kept. Every 20 iterations the average strategy meets its best response. Its
   bound swings whenever the adversary finds a line that the seat has neglected, so the book is made
   from the best that each seat reached.
"""

from dicecup.words import Refusal


def require_numba() -> None:
    """Refuse to go on without the `solver` extra, which the compiled parts need."""
    try:
        import numba  # noqa: F401
    except ImportError as error:
        raise Refusal("solver_extra") from error
