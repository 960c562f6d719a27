"""Each game's laws: who speaks, what is legal, and the score."""
