"""One screen for each kind of activity."""
