"""The database: what play has changed, kept in SQLite or PostgreSQL."""
