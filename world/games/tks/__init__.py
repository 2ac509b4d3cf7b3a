"""Trenchcoats, Katanas & Sunglasses, plugged into the world."""
