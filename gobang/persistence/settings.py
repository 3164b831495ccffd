"""What the user chose last time."""

from __future__ import annotations

import re
from typing import Any, Container, NamedTuple

from gobang.i18n import LANGUAGES
from gobang.model.board import DEFAULT_SIZE, MAX_SIZE, MIN_SIZE
from gobang.model.rules import Rule
from gobang.model.seats import LEVELS, Role
from gobang.model.text import clean_name
from gobang.persistence.document import Content, Document

MOST_LINES = 5
COMPUTER_TERMS = {term: f"computer_{term}" for term in ("size", "rule", "clock", "swap2", "opening")}


class Settings(NamedTuple):
    """Each setting as it is stored, with its default."""

    language: str = ""  # empty follows the system
    black_name: str = ""
    white_name: str = ""
    learner_name: str = ""
    black_id: str = ""  # The player who has such an id has that seat, whatever their name has become.
    white_id: str = ""
    learner_id: str = ""
    network_id: str = ""
    recent_players: str = ""  # the ids of those who were chosen last, the latest first
    size: int = DEFAULT_SIZE
    rule: str = Rule.FREESTYLE.value
    move_numbers: bool = False
    captions: bool = True
    spoilers: bool = False  # The classics show their results and the moves to come.
    black_seat: str = Role.PERSON.value  # of the last game with a computer in it
    white_seat: str = Role.COMPUTER.value
    level: int = 2
    even_match: bool = False  # It is chosen in place of that level.
    seconds: int = 3  # a move, for the top level and an outside engine
    engine: str = ""
    analysis_lines: int = 3
    analysis_seconds: int = 15
    network_name: str = ""
    last_address: str = ""
    clock: str = ""  # a TimeControl
    swap2: bool = False
    opening: str = ""  # the name of any other opening rule
    computer_size: int = DEFAULT_SIZE  # A game with the computer has terms of its own.
    computer_rule: str = Rule.FREESTYLE.value
    computer_clock: str = ""
    computer_swap2: bool = False
    computer_opening: str = ""
    theme: str = "light"
    colour: str = "#6f9f86"  # of the custom theme
    in_squares: bool = False
    coordinates: bool = True
    large_text: bool = False
    motion: bool = True
    warnings: bool = False
    confirm: bool = False
    full_screen: bool = False
    maximised: bool = False
    window: str = ""  # width, height, left and top
    effects: bool = True
    music: bool = False
    tracks: str = ""  # files and folders, one to a line
    shuffle: bool = False
    volume: int = 70
    muted: bool = False


_LOCAL_ROLES = [role.value for role in Role if role is not Role.REMOTE]
_ALLOWED: dict[str, Container[Any]] = {
    "language": ("", *LANGUAGES),
    "size": range(MIN_SIZE, MAX_SIZE + 1),
    "black_seat": _LOCAL_ROLES,
    "white_seat": _LOCAL_ROLES,
    "theme": ("light", "dark", "paper", "contrast", "custom"),
    "volume": range(101),
    "level": LEVELS,
    "seconds": range(1, 601),
    "analysis_lines": range(1, MOST_LINES + 1),
    "analysis_seconds": range(1, 601),
    "rule": [rule.value for rule in Rule],
}
_ALLOWED.update(computer_size=_ALLOWED["size"], computer_rule=_ALLOWED["rule"])


_FORMS = {"colour": r"#[0-9a-f]{6}", "window": r"(\d{1,5} \d{1,5} -?\d{1,5} -?\d{1,5})?"}


def _with_computer_terms(content: Content) -> Content:
    """A file without terms for the computer had one set for both kinds of game."""
    return {**{own: content[term] for term, own in COMPUTER_TERMS.items() if term in content}, **content}


class SettingsFile(Document):
    """The file settings.json."""

    def accepts(self, key: str, value: Any) -> bool:
        if key not in Settings._fields:
            return True  # A later release's setting is kept for it.
        if key in _FORMS and not re.fullmatch(_FORMS[key], str(value), re.ASCII):
            return False
        return type(value) is type(getattr(Settings(), key)) and value in _ALLOWED.get(key, [value])

    def read(self) -> Settings:
        content = _with_computer_terms(self.content())
        known = {key: value for key, value in content.items() if key in Settings._fields}
        names = {key: clean_name(value) for key, value in known.items() if key.endswith("_name")}
        return Settings(**{**known, **names})

    def update(self, changes: Content) -> None:
        """Write only what changed, so that another window's choices stay."""

        def update(content: Content) -> None:
            for term in changes.keys() & COMPUTER_TERMS.keys():  # The computer's must not follow it.
                content.setdefault(COMPUTER_TERMS[term], content.get(term, getattr(Settings(), term)))
            content.update(changes)

        self.edit(update)
