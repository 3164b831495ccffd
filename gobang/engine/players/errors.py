"""How an outside engine can fail."""

from gobang.model.errors import GobangError


class EngineFailed(GobangError):
    def __init__(self, detail: str = "") -> None:
        self.detail = detail


class CannotStart(EngineFailed):
    pass


class Exited(EngineFailed):
    pass


class Silent(EngineFailed):
    pass


class Refused(EngineFailed):
    pass


class BadMove(EngineFailed):
    pass
