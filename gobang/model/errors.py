"""The base of every error that a user is told about.

An error carries facts and no wording; `controller.text.messages` turns it into a sentence.
"""


class GobangError(Exception):
    """An expected failure, which is shown to the user as a message and not as a crash."""
