"""Set up a table to go on with a saved game."""

from dataclasses import replace
from functools import reduce

from dicecup.game.game import Game, Player
from dicecup.game.rules import MIN_PLAYERS
from dicecup.table.model.actions import Context
from dicecup.table.model.highlights import Highlights
from dicecup.table.model.phases import Scoresheet
from dicecup.table.model.state import Seat, Table
from dicecup.table.transitions import play
from dicecup.table.transitions.seating import character_called
from dicecup.words import Refusal


def resume(table: Table, game: Game, context: Context) -> Table:
    gone, out = game.score.resigned, _sitting_out(game)
    if game.rules.scorer.drop_in and not game.finished:
        # A record has those who left a tally as resigned, but they may join again.
        game = replace(game, score=replace(game.score, resigned=frozenset()), resignations=())
    seats = tuple(
        Seat(
            index,
            player.name,
            player.bot,
            character=character_called(player.name) if player.bot else None,
            key=None if player.bot or index in gone else player.name,
            sitting_out=index in out,
            unseated=index in out,
            left=index in gone,
        )
        for index, player in enumerate(game.players)
    )
    owner = next((seat.id for seat in seats if seat.key), -1)
    table = table._replace(rules=game.rules, seats=seats, owner=owner, next_id=len(seats))
    return play.after_reveal(table, _scoresheet(game), context)


def carry_on(
    table: Table, seats: tuple[Seat, ...], owner: str, game: Game | None, context: Context
) -> Table:
    """Seat a lost table's players, and deal the round after the last that they finished."""
    if game is None:
        seats = tuple(seat._replace(resigning=False) for seat in seats if not seat.left)
        Game.start(table.rules, [seat.name for seat in seats])  # checks their names and number
    else:
        for seat in seats:
            if not (seat.name in game.names or seat.left):
                game = game.join(Player(seat.name, seat.bot))
        known = {seat.name: seat for seat in seats}
        seats = tuple(known.get(name, Seat(0, name, left=True)) for name in game.names)
    seats = tuple(seat._replace(id=index) for index, seat in enumerate(seats))
    host = next((seat for seat in seats if seat.name == owner and seat.key), None)
    if host is None:
        raise Refusal("no_such_player")
    table = table._replace(seats=seats, owner=host.id, news=(), next_id=len(seats))
    if game is None:
        return table
    table = table._replace(rules=game.rules)
    table = play.after_reveal(table, play.after_resignations(table, _scoresheet(game)), context)
    if table.sheet is None:
        raise Refusal("short_of_players")
    return table


def _scoresheet(game: Game) -> Scoresheet:
    return Scoresheet(
        game.score,
        game.resignations,
        earlier=reduce(Highlights.including, game.rounds, Highlights()),
        date=game.date.isoformat() if game.date else None,
    )


def _sitting_out(game: Game) -> set[int]:
    """Return the seats that sat out the last round, and any that there is no room for."""
    if not game.rules.scorer.drop_in:
        return set()
    staying = [seat for seat, dice in enumerate(game.score.dice()) if dice]
    last = game.rounds[-1].hands if game.rounds else ()
    playing = [seat for seat in staying if seat >= len(last) or last[seat]]
    playing = playing if len(playing) >= MIN_PLAYERS else staying
    return set(staying) - set(playing[: game.rules.max_players])
