"""Make a system of the notes, the alerts or the card that a pair already has."""
