"""`gobang convert`: write a file's games in another format."""

from __future__ import annotations

from argparse import Namespace

from gobang.cli import output
from gobang.cli.output import Failure
from gobang.cli.reading import read_games
from gobang.controller.records.exporting import write_records
from gobang.i18n import _
from gobang.persistence.records import is_read_from


def run(options: Namespace) -> None:
    games = read_games(options)
    if is_read_from(options.output, options.file):
        if options.file.is_dir():
            raise Failure(_("OUT is one of the files in IN."))
        raise Failure(_("IN and OUT are the same file."))
    loss_warning = write_records(games, options.output)
    if loss_warning:
        output.error(loss_warning)
