"""Bots that play adventures through the real engine, and what they find."""
