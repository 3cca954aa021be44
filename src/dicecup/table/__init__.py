"""A table of players: its seats, phases, commands and deadlines, and what each viewer sees.

    table, events = apply(table, action, context)

Everything here is pure. The time and the dice come in with the context.
"""

from dicecup.table.model import actions
from dicecup.table.model.actions import Context
from dicecup.table.model.commands import read_command
from dicecup.table.model.state import Table
from dicecup.table.transitions.dispatch import apply
from dicecup.table.views.table import view

__all__ = ["Context", "Table", "actions", "apply", "read_command", "view"]
