"""An event's pairings, standings and cross table, as sheets to read."""

from __future__ import annotations

from gobang.controller.club.sheet import Cell, Sheet, number
from gobang.controller.text import opening_rules, wording
from gobang.i18n import _
from gobang.model.board import Colour
from gobang.model.events.event import BoardResult, Event, Outing, Pairing, System
from gobang.model.events.tie_breaks import ranks
from gobang.model.opening_rules import FREE

RESULT_TEXTS = {
    BoardResult.BLACK: "1–0",
    BoardResult.DRAW: "½–½",
    BoardResult.WHITE: "0–1",
    BoardResult.BLACK_BY_FORFEIT: "+/−",
    BoardResult.BOTH_ABSENT: "−/−",
    BoardResult.WHITE_BY_FORFEIT: "−/+",
}


def system_name(system: System) -> str:
    return _("Swiss") if system is System.SWISS else _("Round robin")


def terms(event: Event) -> str:
    size, rule, clock, opening = event.terms
    opening_name = "" if opening == FREE else opening_rules.name(opening)
    return wording.joined(system_name(event.system), wording.terms(size, rule), opening_name, wording.clock(clock))


def result_text(pairing: Pairing, result: BoardResult) -> str:
    """Return how a result is written on this board. That of a bye is its player's points alone."""
    return _points(result.points[0]) if pairing.white is None else RESULT_TEXTS[result]


def name_cells(event: Event, pairing: Pairing) -> tuple[Cell, Cell]:
    return Cell(event.names[pairing.black]), Cell(_("Bye") if pairing.white is None else event.names[pairing.white])


def pairings(event: Event, round_index: int) -> Sheet:
    rows = []
    for board, pairing in enumerate(event.rounds[round_index], 1):
        black, white = name_cells(event, pairing)
        rows.append([number(board), black, Cell(result_text(pairing, pairing.result) if pairing.result else ""), white])
    return Sheet(["#", _("Black"), _("Result"), _("White")], rows, terms(event))


def standings(event: Event) -> Sheet:
    is_swiss = event.system is System.SWISS
    rows = []
    for rank in ranks(event):
        tie_breaks = [rank.buchholz, rank.sonneborn_berger] if is_swiss else [rank.sonneborn_berger]
        rows.append([number(rank.place), _name_cell(event, rank.player), *map(number, [rank.points, *tie_breaks])])
    headings = ["#", _("Name"), _("Points"), *([_("Buchholz")] if is_swiss else []), _("S-B")]
    if is_swiss:
        order = _("Ties go by Buchholz, then Sonneborn-Berger (S-B), then the direct games.")
        return Sheet(headings, rows, wording.sentences(order, _("Unplayed rounds count as in FIDE's rules of 2023.")))
    return Sheet(headings, rows, _("Ties go by the direct games, and then by Sonneborn-Berger (S-B)."))


def cross_table(event: Event) -> Sheet:
    """Return a row for each player in the order of the standings: a cell for each round, or for each opponent."""
    table = ranks(event)
    outings = event.outings()
    row_numbers = {rank.player: row for row, rank in enumerate(table, 1)}
    is_swiss = event.system is System.SWISS
    rows = []
    for rank in table:
        rounds = outings[rank.player]
        if is_swiss:
            texts = [_round_text(outing, row_numbers) for outing in rounds]
        else:
            scores = {outing.opponent: _score_text(outing) for outing in rounds if outing}
            texts = ["×" if other is rank else scores.get(other.player, "") for other in table]
        front = number(row_numbers[rank.player]), _name_cell(event, rank.player), number(rank.points)
        rows.append([*front, *map(Cell, texts)])
    columns = range(1, 1 + len(event.rounds if is_swiss else table))
    key = _("Each round has the opponent's row, the player's own colour and their points.") if is_swiss else ""
    note = wording.sentences(key, _("+ and − are forfeits."))
    return Sheet(["#", _("Name"), _("Points"), *map(str, columns)], rows, note, fixed_columns=3)


def _name_cell(event: Event, player: int) -> Cell:
    name = event.names[player]
    return Cell(_("{name} (withdrawn)").format(name=name) if player in event.withdrawn else name)


def _round_text(outing: Outing | None, row_numbers: dict[int, int]) -> str:
    if not outing:
        return "–"
    if outing.opponent is None:
        return f"{_('Bye')} {_score_text(outing)}"
    colour = wording.colour(Colour.BLACK if outing.is_black else Colour.WHITE)[0]
    return f"{row_numbers[outing.opponent]} {colour} {_score_text(outing)}".rstrip()


def _score_text(outing: Outing) -> str:
    if outing.points is None:
        return ""
    if outing.is_forfeit:
        return "+" if outing.points else "−"
    return _points(outing.points)


def _points(points: float) -> str:
    return wording.score(round(2 * points))
