"""Trenchcoats, Katanas & Sunglasses."""
