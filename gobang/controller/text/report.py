"""Records as plain text and as JSON, for `gobang show`, and a board as a text diagram."""

from __future__ import annotations

import json
import textwrap
from typing import Mapping, Sequence

from gobang.art.scene import Scene
from gobang.controller.text import record_facts, wording
from gobang.model.board import COLUMNS, Colour, Point, points_of
from gobang.model.notation import turns_text
from gobang.model.record import Line, Record
from gobang.model.rules import Outcome, forbidden_points
from gobang.model.text import printable

_SIGNS = {Colour.BLACK: "X", Colour.WHITE: "O", None: "."}
_TEXT_WIDTH = 78


def as_json(records: Sequence[Record]) -> str:
    return json.dumps({"games": [_facts(record) for record in records]})


def as_text(records: Sequence[Record]) -> str:
    return "\n\n".join(map(_description, records))


def diagram(scene: Scene) -> str:
    """Return the board drawn in text.

    X is Black, O is White and ! is forbidden. The last move is in brackets, and offers have small letters.
    """
    marks = dict.fromkeys(scene.forbidden, "!")
    for point, label in scene.labels.items():
        marks[point] = label[:1].lower()
    rows = ["   " + " ".join(COLUMNS[: scene.size])]
    for y in reversed(range(scene.size)):
        points = [Point(x, y) for x in range(scene.size)]
        signs = [marks.get(point) or _SIGNS[scene.stones.get(point)] for point in points]
        characters = list(" " + " ".join(signs) + " ")
        if scene.last and scene.last.y == y:
            column = 2 * scene.last.x + 1
            characters[column - 1] = "("
            characters[column + 1] = ")"
        rows.append(f"{y + 1:2}{''.join(characters)}".rstrip())
    return "\n".join(rows)


def _facts(record: Record) -> dict[str, object]:
    line = Line(record)
    facts: dict[str, object] = {
        "black": record.info.black,
        "white": record.info.white,
        "size": record.size,
        "rule": record.rule.value,
    }
    if record.rule_is_assumed:
        facts["rule_assumed"] = True
    facts["result"] = _result_code(line.outcome())
    facts["moves"] = [str(move.point) for move in line.moves]
    facts["colours"] = "".join(move.colour.value for move in line.moves)
    passes = [{"turn": ply, "colour": turn.colour.value} for ply, turn in enumerate(line.turns, 1) if not turn.point]
    if passes:
        facts["passes"] = passes
    setup = line.stones(0)
    facts["setup"] = {colour.name.lower(): _points_of_colour(setup, colour) for colour in Colour}
    forbidden = forbidden_points(line.stones(len(line.turns)), record.size, record.rule, Colour.BLACK)
    facts["forbidden"] = [str(point) for point in sorted(forbidden)]
    return facts


def _result_code(outcome: Outcome | None) -> str | None:
    if not outcome:
        return None
    return outcome.winner.value if outcome.winner else "draw"


def _points_of_colour(stones: Mapping[Point, Colour], colour: Colour) -> list[str]:
    return [str(point) for point in sorted(stones) if stones[point] is colour]


def _description(record: Record) -> str:
    line = Line(record)
    info = record_facts.info(record)
    outcome = line.outcome()
    lines = [
        printable(wording.pairing(info.black, info.white)),
        printable(record_facts.occasion(info)),
        wording.joined(
            wording.record_terms(record),
            wording.move_count(len(line.turns)),
            wording.outcome(outcome) if outcome else "",
        ),
        textwrap.fill(turns_text(points_of(line.turns)), _TEXT_WIDTH),
        diagram(Scene(record.size, line.stones(len(line.turns)))),
    ]
    return "\n".join(filter(None, lines))
