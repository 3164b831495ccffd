"""`gobang players`: print the players and their records."""

from __future__ import annotations

from argparse import Namespace

from gobang.cli import output
from gobang.controller.players import report
from gobang.controller.text.messages import describe
from gobang.persistence.store import Store, data_folder


def run(options: Namespace) -> None:
    store = Store(data_folder(options.data_dir), lambda problem: output.error(describe(problem)))
    table = report.rows(store)
    store.close()
    store.deliver()
    output.result(report.as_json(table) if options.json else report.as_text(table))
