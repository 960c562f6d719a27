"""A compiled system: its patterns, its tables and their candidates."""
