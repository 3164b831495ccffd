"""Writing a table as CSV for a spreadsheet."""

from __future__ import annotations

import csv
import io
from typing import Iterable, Sequence

_FIRST_CHINESE = "\u4e00"
_SIGNS = "✓✗★"  # No value starts with one of these.
_IN_DATES = "零一二三四五六七八九十年月日时時分秒上下午"  # The Chinese characters that dates and times use.


def write(rows: Iterable[Sequence[str]]) -> bytes:
    """Return the rows as the bytes of a CSV file.

    The file starts with a byte order mark, without which Excel does not read UTF-8. Every cell is quoted, so that a
    name stays whole in a spreadsheet that separates cells with `;`.
    """
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def as_text(name: str) -> str:
    """Return the name in a form that a spreadsheet shows as plain text.

    A name that looks like a value becomes a formula, such as `="May 5"`. The usual leading apostrophe would be shown as
    part of the name.
    """
    if not name or not _looks_like_a_value(name):
        return name
    escaped = name.replace('"', '""')
    return f'="{escaped}"'


def _looks_like_a_value(name: str) -> bool:
    """Return whether a spreadsheet might take the name for a formula, a truth value, a number, a date or a time."""
    if name[0] in _SIGNS:
        return False
    if not name[0].isalnum() or name.upper() in ("TRUE", "FALSE"):
        return True
    has_chinese_word = any(char >= _FIRST_CHINESE and char.isalpha() and char not in _IN_DATES for char in name)
    return not has_chinese_word and any(char.isnumeric() for char in name)
