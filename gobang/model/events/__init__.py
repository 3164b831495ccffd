"""A club's events: what has happened in one, the pairing of its next round, and its standings."""
