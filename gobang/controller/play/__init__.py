"""A match at this screen: its seats, clock, hints and autosave, and the words shown."""
