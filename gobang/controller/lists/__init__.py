"""Choosing a game: saved games, classics, the games of a file, and the leaderboard."""
