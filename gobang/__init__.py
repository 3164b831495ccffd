"""Gobang (五子棋): five in a row for the desktop.

The public surface is the command line and the stored files (docs/reference.md).
The modules of this package are private and may change in any release.
"""

__version__ = "1.2.0"
