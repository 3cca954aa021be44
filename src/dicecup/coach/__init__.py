"""Hints, grades and reviews. A call is judged against strong play, from its maker's view."""

from dicecup.coach.account import Account
from dicecup.coach.advice import Advice, advise
from dicecup.coach.grading import Grade, grade
from dicecup.coach.hints import CupGuess, Hint, hint
from dicecup.coach.round_review import RoundReview, review_round, view_before
from dicecup.coach.summary import Moment, Review, Summary, review
from dicecup.coach.tips import Tip
from dicecup.serialization import to_json

__all__ = [
    "Account",
    "Advice",
    "CupGuess",
    "Grade",
    "Hint",
    "Moment",
    "Review",
    "RoundReview",
    "Summary",
    "Tip",
    "advise",
    "grade",
    "hint",
    "review",
    "review_round",
    "to_json",
    "view_before",
]
