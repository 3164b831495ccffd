"""Defines and parses the command line's subcommands and options."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import Callable, NoReturn, Sequence

from gobang import i18n
from gobang.cli import output
from gobang.cli.output import BAD_ARGUMENT, Failure
from gobang.formats import encoding
from gobang.formats.source import MAX_DEPTH
from gobang.i18n import _
from gobang.model.board import DEFAULT_SIZE, MAX_SIZE, MIN_SIZE
from gobang.model.head_start import MOST_STONES
from gobang.model.opening_rules import OPENING_RULES
from gobang.model.rules import Rule
from gobang.model.seats import EVEN_MATCH, LEVELS
from gobang.model.text import clean_name
from gobang.persistence.settings import MOST_LINES

_SUBCOMMANDS = ("play", "show", "convert", "review", "analyse", "players", "export", "import", "engine")
_DEFAULT_LINES = 3
_DEFAULT_MS = 1000
_MOST_MS = 3_600_000
_MOST_LEVEL_DIGITS = 3
_MOST_NUMBER_DIGITS = 9


class _Parser(argparse.ArgumentParser):
    """An argument parser whose help and errors go through `output`, which works without a console too."""

    def error(self, message: str) -> NoReturn:
        raise Failure(message, BAD_ARGUMENT)

    def print_help(self, file: object = None) -> None:
        output.result(self.format_help().rstrip())


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """Return the options that the arguments give. Their `command` is None if the window is to open.

    `--lang` takes effect here, so that help and errors are in that language.
    """
    options, rest = _global_options().parse_known_args(arguments)
    if options.lang:
        i18n.set_language(options.lang)
    if options.version:
        return options
    if rest and rest[0] in (*_SUBCOMMANDS, "-h", "--help"):
        return _subcommand_parser().parse_args(rest, options)
    parser = _Parser(prog="gobang", add_help=False)
    parser.add_argument("file", nargs="?", type=Path)
    _add_reading_options(parser)
    parser.set_defaults(command=None)
    return parser.parse_args(rest, options)


def _global_options() -> _Parser:
    parser = _Parser(prog="gobang", add_help=False, allow_abbrev=False)
    parser.add_argument("--version", action="store_true", help=_("show the version"))
    parser.add_argument("--lang", choices=i18n.LANGUAGES, help=_("the language of this run"))
    parser.add_argument("--data-dir", metavar="DIR", help=_("the folder for saves and settings (or GOBANG_DATA_DIR)"))
    return parser


def _subcommand_parser() -> _Parser:
    parser = _Parser(
        prog="gobang",
        usage="gobang [FILE] | gobang COMMAND ...",
        description=_("Five in a row. With no command, the window opens; with FILE, it replays that file."),
        parents=[_global_options()],
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", prog="gobang")
    play = commands.add_parser("play", help=_("go straight into a new game"))
    play.add_argument(
        "--size",
        type=_number(MIN_SIZE, MAX_SIZE),
        default=DEFAULT_SIZE,
        metavar="N",
        help=_("lines on the board, 9 to 26 (default 15)"),
    )
    play.add_argument("--rule", type=str.lower, choices=[rule.value for rule in Rule])
    play.add_argument(
        "--opening",
        type=str.lower,
        choices=list(OPENING_RULES),
        default="free",
        help=_("the opening rule; the last three are for Renju"),
    )
    play.add_argument(
        "--head-start",
        type=_number(1, MOST_STONES),
        default=0,
        metavar="N",
        help=_("Black begins with 1 to 4 stones on the board, and moves first"),
    )
    opponent = play.add_mutually_exclusive_group()
    opponent.add_argument("--host", metavar="[ADDRESS:]PORT", help=_("wait for a call from another PC"))
    opponent.add_argument("--join", metavar="ADDRESS[:PORT]", help=_("call another PC"))
    opponent.add_argument(
        "--continue", dest="resume", action="store_true", help=_("go on with the last unfinished game")
    )
    opponent.add_argument(
        "--computer",
        type=_level,
        metavar="LEVEL",
        help=_("play Black against the computer, at level 1 to 6, or as strong as you with “match”"),
    )
    play.add_argument("--black", type=clean_name, metavar="NAME", help=_("who plays Black; a new name makes a player"))
    play.add_argument("--white", type=clean_name, metavar="NAME", help=_("who plays White"))
    play.add_argument("--terminal", action="store_true", help=_("play as text, with no window"))
    show = commands.add_parser("show", help=_("print the games in a file"))
    review = commands.add_parser("review", help=_("find the mistakes in a game"))
    analyse = commands.add_parser("analyse", help=_("print the best moves in a position"))
    position = analyse.add_mutually_exclusive_group()
    position.add_argument(
        "--move", type=_number(0, MAX_DEPTH), metavar="N", help=_("the position after this move, and not the last")
    )
    position.add_argument("--turn", type=_number(0, MAX_DEPTH), metavar="N", help=_("as --move, but a pass counts too"))
    analyse.add_argument(
        "--lines",
        type=_number(1, MOST_LINES),
        default=_DEFAULT_LINES,
        metavar="N",
        help=_("how many moves, 1 to 5 (default 3)"),
    )
    analyse.add_argument(
        "--ms",
        type=_number(1, _MOST_MS),
        default=_DEFAULT_MS,
        metavar="N",
        help=_("milliseconds to think (default 1000)"),
    )
    for reader in (show, review, analyse):
        reader.add_argument("file", type=Path, metavar="FILE")
        reader.add_argument("--json", action="store_true", help=_("print JSON for other programs"))
        _add_reading_options(reader)
    convert = commands.add_parser("convert", help=_("write a file's games in the format of OUT's extension"))
    convert.add_argument("file", type=Path, metavar="IN")
    convert.add_argument("output", type=Path, metavar="OUT")
    _add_reading_options(convert)
    players = commands.add_parser("players", help=_("print the players and their records"))
    players.add_argument("--json", action="store_true", help=_("print JSON for other programs"))
    export = commands.add_parser("export", help=_("write all records, or one player's, into one .zip"))
    export.add_argument("file", type=Path, metavar="FILE")
    export.add_argument("--player", type=clean_name, metavar="NAME", help=_("only this player's part"))
    importer = commands.add_parser("import", help=_("add the records of such a file, or of a folder of them"))
    importer.add_argument("file", type=Path, metavar="FILE")
    commands.add_parser("engine", help=_("speak the Gomocup protocol on stdin and stdout"))
    return parser


def _add_reading_options(parser: argparse.ArgumentParser) -> None:
    rules = [rule.value for rule in Rule]
    parser.add_argument("--rule", type=str.lower, choices=rules, help=_("the rule, in place of the file's own"))
    parser.add_argument(
        "--encoding", type=_encoding, metavar="NAME", help=_("the file's encoding, such as GBK or Big5")
    )


def _encoding(text: str) -> str:
    name = encoding.named(text)
    if not name:
        raise argparse.ArgumentTypeError(_("“{text}” is not an encoding").format(text=text))
    return name


def _level(text: str) -> int:
    if text.lower() == "match":
        return EVEN_MATCH
    if not (text.isdecimal() and len(text) <= _MOST_LEVEL_DIGITS and int(text) in LEVELS):
        raise argparse.ArgumentTypeError(_("“{text}” is neither a level from 1 to 6 nor “match”").format(text=text))
    return int(text)


def _number(least: int, most: int) -> Callable[[str], int]:
    """Return an argparse type that accepts a whole number from `least` to `most`."""

    def number(text: str) -> int:
        if not (text.isdecimal() and len(text) <= _MOST_NUMBER_DIGITS and least <= int(text) <= most):
            message = _("“{text}” is not a number from {least} to {most}")
            raise argparse.ArgumentTypeError(message.format(text=text, least=least, most=most))
        return int(text)

    return number
