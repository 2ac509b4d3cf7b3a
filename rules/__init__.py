"""The arithmetic of both games: pure functions over frozen values and a source of dice."""
