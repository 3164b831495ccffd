"""The lists: saved games, classics, a file's games, the leaderboard, the players, and Find this position."""
