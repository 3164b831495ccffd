"""The model's values in the user's language."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gobang.i18n import N_, _, language, ngettext
from gobang.model.board import Colour, Point
from gobang.model.clocks import TimeControl
from gobang.model.renju import Foul
from gobang.model.rules import Ending, Outcome, Rule
from gobang.model.seats import EVEN_MATCH

if TYPE_CHECKING:
    from gobang.model.record import Record

_MAX_PROBLEMS_LISTED = 3
_RULES = {
    Rule.FREESTYLE: (N_("Freestyle"), N_("Five or more in a row wins.")),
    Rule.STANDARD: (N_("Standard"), N_("Exactly five wins. Six in a row does not win.")),
    Rule.RENJU: (N_("Renju"), N_("Black may not make a double three, a double four or an overline.")),
}
LEVELS = {  # Each level's name, a description in a few words, and one in a sentence.
    1: (N_("Sprout"), N_("Just learning"), N_("The easiest, for a first win.")),
    2: (N_("Pupil"), N_("Knows the shapes"), N_("It knows good shapes, but does not look ahead.")),
    3: (N_("Club player"), N_("Blocks every threat"), N_("It blocks every threat and sees short combinations.")),
    4: (N_("Expert"), N_("Plans ahead"), N_("It looks several moves ahead.")),
    5: (N_("Master"), N_("Rarely errs"), N_("Hard to beat, even for a strong player.")),
    6: (N_("Champion"), N_("Full strength"), N_("Full strength, for as long as you let it think.")),
    EVEN_MATCH: (N_("Even match"), N_("As strong as you"), N_("It follows your rating, so you win about half.")),
}
_FOULS = {
    Foul.OVERLINE: N_("six or more in a row"),
    Foul.DOUBLE_FOUR: N_("double four"),
    Foul.DOUBLE_THREE: N_("double three"),
}
_WINS = {
    Ending.FIVE: N_("{winner} won."),
    Ending.FOUL: N_("{loser} played a forbidden point. {winner} won."),
    Ending.RESIGNATION: N_("{loser} resigned. {winner} won."),
    Ending.TIME: N_("{loser} ran out of time. {winner} won."),
}
_DRAWS = {
    Ending.PASSES: N_("A draw: both players passed."),
    Ending.NO_MOVES: N_("A draw: no move is left."),
    Ending.AGREEMENT: N_("A draw by agreement."),
}
_capitals = False


def write_points_in_capitals(capitals: bool) -> None:
    """Set whether `point` writes its letter as a capital.

    The window uses capitals, since l8 reads as 18 in its fonts. The terminal and files keep small letters.
    """
    global _capitals
    _capitals = capitals


def point(value: Point) -> str:
    return str(value).upper() if _capitals else str(value)


def point_or_pass(value: Point | None) -> str:
    """Name a turn as a list shows it."""
    return point(value) if value else _("Pass")


def to_move(value: Colour) -> str:
    return _("{player} to move").format(player=colour(value))


def colour(value: Colour) -> str:
    return _("Black") if value is Colour.BLACK else _("White")


def player(value: Colour, name: str) -> str:
    return _("{name} ({colour})").format(name=name, colour=colour(value)) if name else colour(value)


def pairing(black: str, white: str) -> str:
    return f"{black or _('Black')} – {white or _('White')}"


def rule(value: Rule) -> str:
    return _(_RULES[value][0])


def rule_in_brief(value: Rule) -> str:
    return _(_RULES[value][1])


def level(number: int) -> str:
    return _(LEVELS[number][0])


def level_in_a_word(number: int) -> str:
    return _(LEVELS[number][1])


def level_in_brief(number: int) -> str:
    return _(LEVELS[number][2])


def terms(size: int, value: Rule, is_assumed: bool = False) -> str:
    name = _("{rule} (assumed)").format(rule=rule(value)) if is_assumed else rule(value)
    return f"{name} · {size}×{size}"


def record_terms(record: Record) -> str:
    return terms(record.size, record.rule, record.rule_is_assumed)


def clock(control: TimeControl | None) -> str:
    if not control:
        return _("No clock")
    if control.per_move:
        return _("{seconds} s/move").format(seconds=control.seconds)
    return _("{minutes} min+{seconds} s").format(minutes=f"{control.seconds / 60:g}", seconds=control.increment)


def score(halves: int) -> str:
    """Return a score that is counted in half points as text, such as 1½ for 3."""
    points, half = divmod(halves, 2)
    if not half:
        return str(points)
    return f"{points}½" if points else "½"


def foul(value: Foul) -> str:
    return _(_FOULS[value])


def move_count(count: int) -> str:
    return ngettext("{count} move", "{count} moves", count).format(count=count)


def stone_count(count: int) -> str:
    """Return "N stones", for the moves of one player, which the leaderboard counts. `move_count` is for both."""
    return ngettext("{count} stone", "{count} stones", count).format(count=count)


def outcome(value: Outcome, black: str = "", white: str = "") -> str:
    if not value.winner:
        return _(_DRAWS[value.ending]) if value.ending in _DRAWS else _("A draw.")
    names = {Colour.BLACK: black, Colour.WHITE: white}
    winner = player(value.winner, names[value.winner])
    loser = player(value.winner.other, names[value.winner.other])
    return _(_WINS.get(value.ending, _WINS[Ending.FIVE])).format(winner=winner, loser=loser)


def short_result(winner: Colour | None) -> str:
    return _("{colour} won").format(colour=colour(winner)) if winner else _("Draw")


def joined(*parts: str) -> str:
    """Join the parts that are not empty with a middle dot."""
    return " · ".join(filter(None, parts))


def sentences(*parts: str) -> str:
    """Join the sentences that are not empty. Chinese has no space between sentences."""
    separator = "" if language() == "zh" else " "
    return separator.join(filter(None, parts))


def first_few(problems: list[str]) -> list[str]:
    """Return the first few sentences about parts of a file that were left out, and one that counts the rest."""
    more = len(problems) - _MAX_PROBLEMS_LISTED
    if more <= 0:
        return problems
    rest = ngettext("{count} more part was left out.", "{count} more parts were left out.", more)
    return [*problems[:_MAX_PROBLEMS_LISTED], rest.format(count=more)]
