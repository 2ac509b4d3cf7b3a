"""Toon, plugged into the world."""
