"""Readers and writers of game files. Each format has one module, and `registry` chooses among them."""
