"""Alembic's entry point. `bot.store.database.migrate` supplies the connection and its transaction."""

from alembic import context

from bot.store.tables import Table

context.configure(connection=context.config.attributes["connection"], target_metadata=Table.metadata)
context.run_migrations()
