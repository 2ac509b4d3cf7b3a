"""Run by Alembic, on the connection that `mud.storage.revisions.upgrade` hands it."""

from alembic import context

from mud.storage.revisions import version

context.configure(
    connection=context.config.attributes["connection"],
    version_table=version.name,
    transactional_ddl=True,
)
with context.begin_transaction():
    context.run_migrations()
