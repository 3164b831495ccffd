"""The kinds of seat, as saves, settings and the leaderboard name them."""

PERSON, COMPUTER, ENGINE, REMOTE = "person", "computer", "engine", "remote"


def computer(level: int) -> str:
    """A computer's seat in a save or on the leaderboard, where the level is part of it."""
    return f"{COMPUTER}:{level}"
