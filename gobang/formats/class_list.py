"""Reading the names in rows that were copied from a spreadsheet."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter

from gobang.model.text import clean_name, numbered_name

_WHOLE_NAME = (
    r"((full|student|pupil|player)('?s)? ?)?names?|students?|pupils?|players?"
    r"|(学生|选手|棋手)?(姓 ?名|名字)|学生|选手|棋手"
)
_PART_OF_A_NAME = r"(first|last|given|family) ?name|surname|forename|姓|名"
_FIRST_CHINESE = "\u4e00"
_HEADING_ROWS = 3  # A title may stand above the headings.


def names_in(text: str) -> list[str]:
    """Return a name for each row. A name that comes again gets a number, so that namesakes stay apart.

    The columns are those that a heading calls a name, or else the one with the most different words.
    """
    try:
        table = list(csv.reader(io.StringIO(text, newline=""), csv.excel_tab))
    except csv.Error:  # A cell is far longer than any name.
        return []
    rows = [list(map(clean_name, row)) for row in table if any(map(str.strip, row))]
    columns, rows = _name_columns(rows)
    seen: Counter[str] = Counter()
    names = []
    for row in rows:
        parts = [row[column] for column in columns if column < len(row)]
        is_chinese = all(part >= _FIRST_CHINESE for part in parts)
        name = clean_name(("" if is_chinese else " ").join(parts))
        if name:
            seen[name.casefold()] += 1
            names.append(numbered_name(name, seen[name.casefold()]))
    return names


def _name_columns(rows: list[list[str]]) -> tuple[list[int], list[list[str]]]:
    """Return the columns that make up a name, and the rows under any headings."""
    for index, row in enumerate(rows[:_HEADING_ROWS]):
        for pattern, most in ((_WHOLE_NAME, 1), (_PART_OF_A_NAME, 2)):
            columns = [column for column, cell in enumerate(row) if re.fullmatch(pattern, cell, re.IGNORECASE)]
            if columns:
                return columns[:most], rows[index + 1 :]
    words = {(column, cell) for row in rows for column, cell in enumerate(row) if _is_a_word(cell)}
    counts = Counter(column for column, _cell in sorted(words))
    return [column for column, _count in counts.most_common(1)], rows


def _is_a_word(cell: str) -> bool:
    return sum(map(str.isalpha, cell)) > sum(map(str.isdigit, cell))
