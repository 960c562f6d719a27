"""A language for bridge bidding systems, and a robot that bids by them and says why."""
