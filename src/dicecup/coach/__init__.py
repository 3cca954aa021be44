"""Hints, grades and reviews. A call is judged by its expected margin, from its maker's view."""

from dicecup.coach.advice import Advice, advise
from dicecup.coach.as_json import to_json
from dicecup.coach.grading import Grade, grade
from dicecup.coach.hints import CupGuess, Hint, hint
from dicecup.coach.round_review import RoundReview, review_round, view_before
from dicecup.coach.summary import Moment, Review, SeatSummary, Summary, review

__all__ = [
    "Advice",
    "CupGuess",
    "Grade",
    "Hint",
    "Moment",
    "Review",
    "RoundReview",
    "SeatSummary",
    "Summary",
    "advise",
    "grade",
    "hint",
    "review",
    "review_round",
    "to_json",
    "view_before",
]
