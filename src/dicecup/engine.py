"""The names that `import dicecup` offers."""

from dicecup.game.bidding import Bidding
from dicecup.game.calls import Accept, Bid, Call, Challenge, Double, Exact, Move, Surrender
from dicecup.game.dealing import roll
from dicecup.game.errors import BadDeal, BadRules, IllegalCall, UnreadableCall
from dicecup.game.game import Game, Player
from dicecup.game.outcome import Outcome, Showdown
from dicecup.game.round import Round, View
from dicecup.game.rules import Rules
from dicecup.game.score import Score, Standing
from dicecup.words import Refusal

__all__ = [
    "Accept",
    "BadDeal",
    "BadRules",
    "Bid",
    "Bidding",
    "Call",
    "Challenge",
    "Double",
    "Exact",
    "Game",
    "IllegalCall",
    "Move",
    "Outcome",
    "Player",
    "Refusal",
    "Round",
    "Rules",
    "Score",
    "Showdown",
    "Standing",
    "Surrender",
    "UnreadableCall",
    "View",
    "roll",
]
