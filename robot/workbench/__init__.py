"""Tools for the author of a system."""
