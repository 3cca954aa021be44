"""The adversary for a Master that has a book: it draws Master off the book, and preys on that."""

from dataclasses import dataclass

from dicecup.book.book import Book
from dicecup.bots.base import Bot, Policy
from dicecup.bots.master import Master
from dicecup.coach.solved import consult
from dicecup.game.calls import Bid, Call, Challenge
from dicecup.game.round import View
from dicecup.odds.chances import held


@dataclass(frozen=True)
class Baiter:
    """Plays its best against the book, and as `trained` wherever Master plays the network.

    It makes the cheapest call that the book never makes, whenever that would draw Master out.
    """

    trained: Bot
    master: Master

    def policy(self, view: View) -> Policy:
        if not (view.legal_calls() and (book := self.master.book_at(view.bidding))):
            return self.trained.policy(view)
        ledger = self.master.ledger(view.bidding.seat_after(view.seat), view.seat, view.past)
        if ledger.leaves(book):
            return self.trained.policy(view)
        usual = book.policy(view)
        if not (margins := _margins(book, view)):
            return usual
        if len(view.moves) < 2 and ledger._replace(strays=1).leaves(book):
            margins = {call: margins[call] for call in margins if call not in usual} or margins
        return {max(margins, key=margins.__getitem__): 1.0}


def _margins(book: Book, view: View) -> dict[Call, float]:
    """Return what each call wins against the book, as far as the bids fit it."""
    if (analysis := consult(book, view)) is None:
        return {}
    bids = (call for call in view.legal_calls() if isinstance(call, Bid))
    margins: dict[Call, float] = dict(zip(bids, analysis.raises[0].tolist(), strict=True))
    if bid := view.bid:
        true = analysis.chance_of(bid.count - held(view, bid), bid.face, view.wild)
        margins |= {Challenge(n): n * (1 - 2 * true) for n in (1, view.rules.max_stake)}
    return margins
