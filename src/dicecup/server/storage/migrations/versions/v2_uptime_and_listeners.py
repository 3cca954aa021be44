"""Age tables by the servers' running time, note who listens to each, and keep timers in memory."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    # No column that a move changes has an index, so a move rewrites only its own row.
    op.drop_index("ix_tables_wake_at", "tables")
    op.drop_index("ix_tables_active_at", "tables")
    op.drop_column("tables", "wake_at")

    op.create_table("uptime", sa.Column("hours", sa.Double, nullable=False))
    op.execute("INSERT INTO uptime VALUES (0)")
    op.add_column("tables", sa.Column("used_hour", sa.Integer, nullable=False, server_default="0"))
    op.create_index("ix_tables_used_hour", "tables", ["used_hour"])

    if op.get_bind().dialect.name == "postgresql":
        op.add_column("tables", sa.Column("listeners", sa.ARRAY(sa.Integer)))
        # A row that is rewritten on every move should stay in its page, and whole.
        op.execute("ALTER TABLE tables SET (fillfactor = 50, toast_tuple_target = 8160)")
