"""Trick estimates and simulation."""
