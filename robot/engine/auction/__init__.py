"""Positions in an auction, and what each player has shown."""
