"""Fights and reaction windows: turns, questions and deadlines, for any game."""
