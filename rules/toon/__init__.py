"""Toon."""
