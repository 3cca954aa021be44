"""The one cost by which calls are graded, rated and drilled: what they give away to strong play."""

from functools import cached_property
from typing import Literal, TypeAlias

from dicecup.coach.advice import Analysis, rounded, swing
from dicecup.coach.solved import strays, would_call
from dicecup.game.calls import Bid, Call
from dicecup.game.round import View
from dicecup.network.appraisal import Evaluation, appraise

# Why a call costs nothing, whatever its price: strong play makes it; Master does, where its book
# has run out; or the cups opened at this table support it.
Excuse: TypeAlias = Literal["strong", "master", "read"]

FAULT = 0.05  # the least share of the swing that a flagged call gives away

_STRAYS = 2  # calls off the book, after which a player is no longer taken to follow it
_LIKELIER = 2  # times: how much more often the past must make the network choose a call
_LEAST_READ = 0.025  # of the swing: how far the past must move a call's price to support it


class Yardstick:
    def __init__(self, view: View) -> None:
        self.view, self.analysis, self.swing = view, Analysis(view), swing(view.bidding)
        self._excuses: dict[Call, Excuse | None] = {}

    def cost(self, call: Call) -> float:
        """Return the margin that a legal call gives away."""
        return 0.0 if self.excuse(call) else rounded(self._shortfall(call))

    def is_fault(self, call: Call) -> bool:
        return self.cost(call) >= FAULT * self.swing

    def excuse(self, call: Call) -> Excuse | None:
        if call not in self._excuses:
            self._excuses[call] = self._find_excuse(call)
        return self._excuses[call]

    def _find_excuse(self, call: Call) -> Excuse | None:
        analysis = self.analysis
        if call in analysis.mix:
            return "strong"
        if analysis.book and would_call(analysis.book, analysis.view, call):
            return "master"
        return "read" if self._shortfall(call) and self._is_read(call) else None

    @cached_property
    def with_past(self) -> Evaluation | None:
        """The network's evaluation with the table's past, unless that has nothing to show."""
        view, book = self.view, self.analysis.book
        if not any(not round_.aloud for round_ in view.past) or not self.analysis.prices:
            return None
        # Where dice are lost, the earlier rounds had other books or none.
        same_book = None if view.rules.scorer.loses_dice else book
        opponent = view.bidding.seat_after(view.seat)
        if same_book and strays(same_book, view.past, opponent) < _STRAYS:
            return None
        return appraise(view)

    def gains(self, evaluation: Evaluation, calls: list[Call]) -> list[float]:
        """Return each call's margin less that of the hinted call, as shares of the swing."""
        best = self.analysis.best
        usual = evaluation.margin(best.call if best else None)
        bids = [call for call in calls if isinstance(call, Bid)]
        margins: dict[Call, float] = {}
        if bids:
            margins.update(zip(bids, evaluation.price_raises(bids)[0].tolist(), strict=True))
        margins |= {call: evaluation.margin(call) for call in calls if call not in margins}
        return [(margins[call] - usual) / self.swing for call in calls]

    def _shortfall(self, call: Call) -> float:
        return max(self.analysis.standard_price.margin - self.analysis.prices[call].margin, 0)

    def _is_read(self, call: Call) -> bool:
        """Return whether the past makes the network choose a call, or rate it with the best."""
        if self.with_past is None:
            return False
        evaluations = self.with_past, self.analysis.network
        share, blind_share = (each.policy.get(call, 0) for each in evaluations)
        if share > _LIKELIER * blind_share:
            return True
        [read], [blind] = (self.gains(e, [call]) for e in evaluations)
        return read >= max(0, blind + _LEAST_READ)
