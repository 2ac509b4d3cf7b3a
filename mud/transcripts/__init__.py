"""A table's transcript, as something to keep."""
