"""Keep Master's memory of each player, for as long as they sit at a table with it."""

from dicecup.bots.memory import Memory
from dicecup.game.round import Round
from dicecup.table.model.state import Table


def after_round(table: Table, round_: Round) -> Table:
    """Add a finished round to the memory of each player who was in it."""
    if not table.has_master:
        return table
    playing = {index: table.seats[index] for index, cup in enumerate(round_.hands) if cup}
    memories = _of_those_seated(table)
    for index, seat in playing.items():
        faced = any(other.is_master for other in playing.values() if other is not seat)
        memories[seat.id] = table.memory_of(seat).after(round_, index, against_master=faced)
    return table._replace(memories=memories)


def replace(table: Table, index: int, memory: Memory | None) -> Table:
    """Put in the memory that a player has brought from an earlier table, or with None forget."""
    player, memories = table.seats[index].id, _of_those_seated(table)
    memories[player] = memory.checked(table.rules.name) if memory else Memory(table.rules.name)
    return table._replace(memories=memories)


def _of_those_seated(table: Table) -> dict[int, Memory]:
    return {seat.id: table.memory_of(seat) for seat in table.seats if not seat.left}
