"""Runs the command that the arguments name, and turns its outcome into an exit status.

Each subcommand is a module with a `run` function, and is imported only when it is named.
"""

from __future__ import annotations

import gc
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Callable, Sequence

from gobang import __version__, i18n, windows
from gobang.cli import output
from gobang.cli.output import FAILED, Failure
from gobang.i18n import _
from gobang.model.errors import GobangError

if TYPE_CHECKING:
    from argparse import Namespace

_INTERRUPTED = 130  # The shell's exit status for Ctrl+C.


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if not windows.can_load_extensions():
        _advise_the_update()
        return FAILED
    if not arguments and Path(sys.executable).name.lower().startswith(("pbrain-", "engine.exe")):
        arguments = ["engine"]  # Piskvork and Yixin-Board start an .exe of such a name with no arguments.
    try:
        _run(arguments)
    except Failure as failure:
        output.error(failure.message)
        return failure.status
    except GobangError as error:
        from gobang.controller.text.messages import describe

        output.error(describe(error))
        return FAILED
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0


def engine_main() -> int:
    """Run `gobang engine`. This is the entry point of `pbrain-gobang`, a name that Gomocup managers accept."""
    return main(["engine", *sys.argv[1:]])


def _run(arguments: Sequence[str]) -> None:
    i18n.set_language(i18n.system_language())
    if not arguments:  # A start by double click skips the argument parser, which is slow to load.
        gc.disable()  # Start-up makes many objects and no garbage. `run_window` enables the collector again.
        from gobang.cli.launch import run_window

        run_window(lambda app: app.go("main_menu"))
        return
    from gobang.cli.arguments import parse

    options = parse(arguments)
    if options.version:
        output.result(f"gobang {__version__}")
    else:
        _subcommand(options.command)(options)


def _subcommand(name: str | None) -> Callable[[Namespace], None]:
    """Import the subcommand's module, and return its `run` function. For None, that opens the window."""
    if name == "play":
        from gobang.cli.play import run
    elif name == "show":
        from gobang.cli.show import run
    elif name == "convert":
        from gobang.cli.convert import run
    elif name == "review":
        from gobang.cli.review import run
    elif name == "analyse":
        from gobang.cli.analyse import run
    elif name == "players":
        from gobang.cli.players import run
    elif name in ("export", "import"):
        from gobang.cli.carry import run
    elif name == "engine":
        from gobang.cli.engine import run
    else:
        from gobang.cli.window import run
    return run


def _advise_the_update() -> None:
    """Tell the user which Windows 7 update is missing.

    Without it the system's language cannot be read, so Notepad shows every language. A console gets English.
    """
    advice = []
    for language in i18n.LANGUAGES:
        i18n.set_language(language)
        advice.append(_("Windows 7 needs the update KB3063858 (or KB2533623) to run Gobang."))
    if sys.stderr:
        output.error(advice[0])
    else:
        windows.show_in_notepad("\n\n".join(advice))
