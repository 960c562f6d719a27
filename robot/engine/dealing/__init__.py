"""Hands and deals that fit an auction."""
