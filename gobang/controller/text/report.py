"""Records as text, for `gobang show`."""

from __future__ import annotations

import json
import textwrap
from typing import Sequence

from gobang.art.scene import Scene
from gobang.controller.text import record_facts, wording
from gobang.model.board import COLUMNS, Colour, Point, points_of
from gobang.model.notation import turns_text
from gobang.model.record import Line, Record
from gobang.model.rules import forbidden_points
from gobang.model.text import printable

_SIGNS = {Colour.BLACK: "X", Colour.WHITE: "O", None: "."}


def as_json(records: Sequence[Record]) -> str:
    return json.dumps({"games": [_facts(record) for record in records]})


def as_text(records: Sequence[Record]) -> str:
    return "\n\n".join(map(_description, records))


def diagram(scene: Scene) -> str:
    """X is Black, O is White and ! is forbidden. The last move is in brackets, and offers have small letters."""
    marks = {**dict.fromkeys(scene.forbidden, "!"), **{at: label[:1].lower() for at, label in scene.labels.items()}}
    rows = ["   " + " ".join(COLUMNS[: scene.size])]
    for y in reversed(range(scene.size)):
        points = [Point(x, y) for x in range(scene.size)]
        signs = list(" " + " ".join(marks.get(at) or _SIGNS[scene.stones.get(at)] for at in points) + " ")
        if scene.last and scene.last.y == y:
            signs[2 * scene.last.x], signs[2 * scene.last.x + 2] = "(", ")"
        rows.append(f"{y + 1:2}{''.join(signs)}".rstrip())
    return "\n".join(rows)


def _facts(record: Record) -> dict[str, object]:
    line = Line(record)
    outcome, setup = line.outcome(), line.stones(0)
    forbidden = forbidden_points(line.stones(len(line.turns)), record.size, record.rule, Colour.BLACK)
    passes = [{"turn": ply, "colour": colour.value} for ply, (colour, point) in enumerate(line.turns, 1) if not point]
    return {
        "black": record.info.black,
        "white": record.info.white,
        "size": record.size,
        "rule": record.rule.value,
        **({"rule_assumed": True} if record.rule_is_assumed else {}),
        "result": outcome and (outcome.winner.value if outcome.winner else "draw"),
        "moves": [str(move.point) for move in line.moves],
        "colours": "".join(move.colour.value for move in line.moves),
        **({"passes": passes} if passes else {}),
        "setup": {colour.name.lower(): [str(at) for at in sorted(setup) if setup[at] is colour] for colour in Colour},
        "forbidden": [str(point) for point in sorted(forbidden)],
    }


def _description(record: Record) -> str:
    line, info = Line(record), record_facts.info(record)
    outcome = line.outcome()
    lines = [
        printable(wording.pairing(info.black, info.white)),
        printable(record_facts.occasion(info)),
        wording.joined(
            wording.record_terms(record),
            wording.move_count(len(line.turns)),
            wording.outcome(outcome) if outcome else "",
        ),
        textwrap.fill(turns_text(points_of(line.turns)), 78),
        diagram(Scene(record.size, line.stones(len(line.turns)))),
    ]
    return "\n".join(filter(None, lines))
