"""Conditions as nodes: their exact values for a hand, and their bounds over a set of hands."""
