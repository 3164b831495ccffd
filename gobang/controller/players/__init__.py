"""The remembered players: the roster, choosing a player, editing one, and the table of them all as text."""
