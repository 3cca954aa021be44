"""Strong play: the book wherever it was solved for the position, and Hard elsewhere."""

from dataclasses import replace

from dicecup.book import library
from dicecup.coach.solved import covers
from dicecup.game.calls import Call
from dicecup.game.round import View
from dicecup.network.appraisal import Evaluation, appraise


def strong_mix(view: View, hard: Evaluation | None = None) -> dict[Call, float]:
    """Return each call's share, commonest first. Off turn, what is missing from 1 is silence.

    `hard` is the network's evaluation of the view without its past, if the caller has it.
    """
    book = library.find(view.bidding) if view.turn == view.seat else None
    if book and covers(book, view):
        policy = book.policy(view)
    else:
        policy = (hard or appraise(replace(view, past=()))).policy
    return dict(sorted(policy.items(), key=lambda item: -item[1]))
