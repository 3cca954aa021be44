"""Computer players. A bot sees one seat's view and nothing else."""

from dicecup.bots.base import Bot, Policy, choose
from dicecup.bots.playing import play_game, play_round
from dicecup.bots.registry import LEVELS, NAMES, load

__all__ = ["LEVELS", "NAMES", "Bot", "Policy", "choose", "load", "play_game", "play_round"]
