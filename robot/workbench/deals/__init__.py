"""Deals that fit an auction, a convention, or conditions on the seats."""
