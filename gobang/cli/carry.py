"""`gobang export` and `gobang import`: carry records between PCs."""

from __future__ import annotations

from argparse import Namespace
from contextlib import closing

from gobang.cli import output
from gobang.cli.output import Failure
from gobang.controller.text import import_summary
from gobang.controller.text.messages import describe
from gobang.i18n import _
from gobang.persistence.carrying.export import export
from gobang.persistence.carrying.importing import Import
from gobang.persistence.store import Store, data_folder

_PERCENT = 100


def run(options: Namespace) -> None:
    store = Store(data_folder(options.data_dir), lambda problem: output.error(describe(problem)))
    try:
        with closing(store):
            if options.command == "export":
                _export(store, options)
            else:
                _import(store, options)
    finally:
        store.deliver()


def _export(store: Store, options: Namespace) -> None:
    player = store.players.read().by_name(options.player) if options.player is not None else None
    if options.player is not None and not player:
        raise Failure(_("There is no player named {name}.").format(name=options.player))
    export(store, options.file, player, _show_progress)
    _show_progress(1)


def _import(store: Store, options: Namespace) -> None:
    plan = Import(store, options.file, lambda share: _show_progress(share / 2))
    for error in plan.refused:
        output.error(describe(error))
    plan.write(lambda share: _show_progress((1 + share) / 2))
    store.drain()
    _show_progress(1)
    trouble = store.trouble()
    if trouble:
        raise Failure(describe(trouble))
    output.result(import_summary.added(plan.additions))


def _show_progress(share: float) -> None:
    output.progress(int(_PERCENT * share), _PERCENT)
