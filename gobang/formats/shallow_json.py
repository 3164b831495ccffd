"""Parsing untrusted JSON, with a limit on how deeply it may nest.

Catching RecursionError is not enough: Python 3.8 aborts if a finaliser happens to run at the deepest point.
"""

from __future__ import annotations

import json
import re
from typing import Any

MAX_DEPTH = 32
_ALL_BUT_BRACKETS = r'(?s)"[^"\\]*(?:\\.[^"\\]*)*"?|[^][{}"]+'


def loads(text: str) -> Any:
    """Return the value of a JSON text. Raises ValueError if it is malformed or nested too deeply."""
    brackets = re.sub(_ALL_BUT_BRACKETS, "", text).replace("{", "[").replace("}", "]")
    for _ in range(MAX_DEPTH):
        brackets = brackets.replace("[]", "")  # Each round removes at least the innermost level.
    if brackets:
        raise ValueError("nested too deeply, or not closed")
    return json.loads(text)
