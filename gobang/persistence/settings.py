"""The settings: the user's preferences and last choices."""

from __future__ import annotations

import re
from typing import Any, Container, NamedTuple

from gobang.i18n import LANGUAGES
from gobang.model.board import DEFAULT_SIZE, MAX_SIZE, MIN_SIZE
from gobang.model.rules import Rule
from gobang.model.seats import COMPUTER, LEVELS, LOCAL_KINDS, PERSON
from gobang.model.text import clean_name
from gobang.persistence.document import Content, Document

MOST_LINES = 5
_MOST_SECONDS = 600
_MOST_VOLUME = 100
COMPUTER_TERMS = {term: f"computer_{term}" for term in ("size", "rule", "clock", "opening")}


class Settings(NamedTuple):
    """Each setting as it is stored, with its default."""

    language: str = ""  # An empty language follows the system's.
    player_name: str = ""  # Who is playing, wherever one person plays or learns.
    black_name: str = ""  # The two who last played each other.
    white_name: str = ""
    player_id: str = ""  # The player with this id has the seat, whatever their name has become.
    black_id: str = ""
    white_id: str = ""
    recent_players: str = ""  # The ids of the players who were chosen last, the latest first.
    head_starts: str = ""  # An entry "BLACK/WHITE=STONES" for each pair that plays with a head start.
    last_wins: str = ""  # An entry "WINNER/LOSER=STONES" for each pair's latest game, with its head start.
    size: int = DEFAULT_SIZE
    rule: str = Rule.FREESTYLE.value
    move_numbers: bool = False
    captions: bool = True
    spoilers: bool = False  # The classics show their results and the moves to come.
    black_seat: str = PERSON.name  # The seats are those of the last game with a computer in it.
    white_seat: str = COMPUTER.name
    level: int = 1
    even_match: bool = False  # Whether the Even match is chosen in place of `level`.
    seconds: int = 3  # The thinking time per move, for the top level and an outside engine.
    engine: str = ""
    analysis_lines: int = 3
    analysis_seconds: int = 15
    last_address: str = ""
    clock: str = ""  # The text of a TimeControl, or empty for no clock.
    opening: str = ""  # The name of the opening rule, or empty for none.
    computer_size: int = DEFAULT_SIZE  # A game with the computer has terms of its own.
    computer_rule: str = Rule.FREESTYLE.value
    computer_clock: str = ""
    computer_opening: str = ""
    theme: str = "light"
    colour: str = "#6f9f86"  # The colour of the custom theme.
    stones: str = "plain"
    in_squares: bool = False
    coordinates: bool = True
    casual_coordinates: bool = False  # A casual game shows coordinates only once they have been asked for.
    large_text: bool = False
    motion: bool = True
    warnings: bool = False
    confirm: bool = False
    full_screen: bool = False
    maximised: bool = False
    window: str = ""  # The window's width, height, left and top.
    effects: bool = True
    music: bool = False
    tracks: str = ""  # The music's files and folders, one to a line.
    shuffle: bool = False
    volume: int = 70
    muted: bool = False


_ALLOWED: dict[str, Container[Any]] = {
    "language": ("", *LANGUAGES),
    "size": range(MIN_SIZE, MAX_SIZE + 1),
    "black_seat": LOCAL_KINDS,
    "white_seat": LOCAL_KINDS,
    "theme": ("light", "dark", "paper", "contrast", "custom", "meadow", "sea", "blossom"),
    "stones": ("plain", "jade", "candy", "gold"),
    "volume": range(_MOST_VOLUME + 1),
    "level": LEVELS,
    "seconds": range(1, _MOST_SECONDS + 1),
    "analysis_lines": range(1, MOST_LINES + 1),
    "analysis_seconds": range(1, _MOST_SECONDS + 1),
    "rule": [rule.value for rule in Rule],
}
_ALLOWED.update(computer_size=_ALLOWED["size"], computer_rule=_ALLOWED["rule"])


_FORMS = {
    "head_starts": r"([\w/]+=[1-4]( |$))*",
    "last_wins": r"([\w/]+=[0-4]( |$))*",
    "colour": r"#[0-9a-f]{6}",
    "window": r"(\d{1,5} \d{1,5} -?\d{1,5} -?\d{1,5})?",
}


def _migrate(content: Content) -> None:
    """Bring what earlier releases stored up to date.

    They kept Swap2 as a flag of its own, and at first had one set of terms for both kinds of game. They had one player
    for the lessons and another for network games.
    """
    if "player_name" not in content:
        seat = next((seat for seat in ("learner", "network") if content.get(f"{seat}_name")), "black")
        for field in ("name", "id"):
            value = content.get(f"{seat}_{field}")
            content[f"player_{field}"] = value if isinstance(value, str) else ""
    has_computer_flag = "computer_swap2" in content
    for flag, opening in (("swap2", "opening"), ("computer_swap2", "computer_opening")):
        if content.pop(flag, False) is True:
            content[opening] = "swap2"
    if has_computer_flag:
        content.setdefault("computer_opening", "")
    for term, computer_term in COMPUTER_TERMS.items():
        if term in content:
            content.setdefault(computer_term, content[term])


class SettingsFile(Document):
    """The file settings.json, which holds the `Settings`."""

    def accepts(self, key: str, value: Any) -> bool:
        if key not in Settings._fields:
            return True  # A later release's setting is kept for it.
        if key in _FORMS and not re.fullmatch(_FORMS[key], str(value), re.ASCII):
            return False
        default = getattr(Settings(), key)
        if type(value) is not type(default):
            return False
        return key not in _ALLOWED or value in _ALLOWED[key]

    def read(self) -> Settings:
        content = dict(self.content())
        _migrate(content)
        known = {key: value for key, value in content.items() if key in Settings._fields}
        names = {key: clean_name(value) for key, value in known.items() if key.endswith("_name")}
        return Settings(**{**known, **names})

    def update(self, changes: Content) -> None:
        """Store the changed settings and no others, so that another window's choices stay."""

        def update(content: Content) -> None:
            _migrate(content)
            for term in changes.keys() & COMPUTER_TERMS.keys():  # The computer's term must not follow this one.
                content.setdefault(COMPUTER_TERMS[term], getattr(Settings(), term))
            content.update(changes)

        self.edit(update)
