"""What is offered when a game ends: its review, and a rematch."""

from dicecup.game.game import Game, Player
from dicecup.game.rules import MIN_PLAYERS
from dicecup.terminal.keywords import keyword
from dicecup.terminal.screen import Screen
from dicecup.words import Message


def rematch_players(screen: Screen, game: Game) -> list[Player]:
    """Show the review if it is asked for, and return who plays again. A pipe is not asked."""
    gone = game.score.resigned if game.rules.scorer.drop_in else ()
    staying = [player for seat, player in enumerate(game.players) if seat not in gone]
    if not (screen.interactive and game.finished and game.rounds):
        return []
    if game.score.stopped or len(staying) < MIN_PLAYERS or all(player.bot for player in staying):
        return []
    screen.forget_typing()  # an impatient Enter must not dismiss the offer
    try:
        screen.say()
        while line := screen.ask(Message("ask.afterwards")):
            match keyword(line)[0]:
                case "rematch":
                    return staying
                case "review":
                    from dicecup.terminal.reviewing import GameReview  # the coach is slow to load

                    people = [seat for seat, player in enumerate(game.players) if not player.bot]
                    GameReview(screen, game, people).step_through()
                case "quit" | "no" | "end" | "leave":
                    break
    except (KeyboardInterrupt, EOFError):
        screen.say()
    return []
