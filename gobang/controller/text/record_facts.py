"""A record's players, event and other details, and the name of its opening, in the user's language."""

from __future__ import annotations

from typing import Iterable, Sequence

from gobang.controller.text.wording import colour, joined
from gobang.formats import sgf
from gobang.i18n import LANGUAGES, _, language
from gobang.model.board import Move
from gobang.model.openings import opening_code
from gobang.model.record import Info, Line, Record

# The traditional names, from number 1 to 13 of the direct and of the indirect openings.
_OPENINGS = {
    "en": {
        "D": "Kansei Keigetsu Sosei Kagetsu Zangetsu Ugetsu Kinsei Shogetsu Kyugetsu Shingetsu Zuisei Sangetsu Yusei",
        "I": "Chosei Kyogetsu Kosei Suigetsu Ryusei Ungetsu Hogetsu Rangetsu Gingetsu Myojo Shagetsu Meigetsu Suisei",
    },
    "zh": {
        "D": "寒星 溪月 疏星 花月 残月 雨月 金星 松月 丘月 新月 瑞星 山月 游星",
        "I": "长星 峡月 恒星 水月 流星 云月 浦月 岚月 银月 明星 斜月 名月 彗星",
    },
}
_TRANSLATED = {"black": "PB", "white": "PW", "event": "EV", "round": "RO"}  # Each field's SGF property.


def opening(moves: Sequence[Move], size: int, in_language: str = "") -> str:
    """Return the traditional name of the opening that these moves begin with, or "" if it is none of the 26."""
    code = opening_code(moves, size)
    if not code:
        return ""
    family = code[0]
    number = int(code[1:])
    names = _OPENINGS[in_language or language()][family].split()
    return names[number - 1]


def info(record: Record, in_language: str = "") -> Info:
    """Return a record's details, translated where the record has a translation.

    The shipped classics carry translations in extra SGF properties, such as `EVZH` beside `EV`.
    """
    suffix = (in_language or language()).upper()
    translated = {field: sgf.root_text(record, name + suffix) for field, name in _TRANSLATED.items()}
    return record.info._replace(**{field: text for field, text in translated.items() if text})


def translations_of(fields: Iterable[str]) -> list[str]:
    """Return the names of the SGF properties that hold translations of these `Info` fields."""
    return [_TRANSLATED[field] + code.upper() for field in fields if field in _TRANSLATED for code in LANGUAGES]


def passing(line: Line, ply: int) -> str:
    """Return a sentence that says who passes, if the turn that leads to `ply` is a pass, or else ""."""
    if not ply or line.turns[ply - 1].point:
        return ""
    return _("{colour} passes.").format(colour=colour(line.turns[ply - 1].colour))


def occasion(facts: Info) -> str:
    """Return a game's title, event, round and date on one line."""
    return joined(facts.title, facts.event, facts.round, facts.date)
