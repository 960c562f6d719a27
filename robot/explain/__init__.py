"""The engine's traces and readings, in a club player's words."""
