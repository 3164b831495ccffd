"""The command line (docs/reference.md). `main` and `engine_main` are the entry points of the installed commands."""

from gobang.cli.dispatch import engine_main, main

__all__ = ["engine_main", "main"]
