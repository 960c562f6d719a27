"""The calls that people made, held up to a system."""
