"""What comes before the damage in a JSON file. A power cut leaves a file cut off, or ending in NULs."""

from __future__ import annotations

import json
import re
from typing import Any

from gobang.formats import shallow_json

_JSON_TOKEN = r'\s*("(?:[^"\\\0-\x1f]|\\.){0,9999}"|[][{},:]|[-+.\w]+(?=[\s,}\]]))'
_CLOSING = {"[": "]", "{": "}"}


def json_object(text: str) -> dict[str, Any]:
    """The object that the text begins with, up to its last whole value.

    >>> json_object('{"a": [1, "b"], "c": {"d": "e", "f": 1'), json_object('{"a": 1}\\0\\0'), json_object("junk")
    ({'a': [1, 'b'], 'c': {'d': 'e'}}, {'a': 1}, {})
    """
    try:
        content = shallow_json.loads(_closed(text))
    except json.JSONDecodeError as error:  # Its tokens are whole, but one stands in the wrong place.
        return json_object(text[: error.pos]) if error.pos < len(text) else {}
    except ValueError:
        return {}
    return content if isinstance(content, dict) else {}


def _closed(text: str) -> str:
    """The text up to its last whole value, and the brackets that are open there."""
    token = re.compile(_JSON_TOKEN)
    unclosed, previous, position = "", "", 0
    end, closing = 0, ""
    while len(unclosed) <= shallow_json.MAX_DEPTH and (found := token.match(text, position)):
        word, position = found[1], found.end()
        is_key = unclosed.startswith("}") and previous in ("{", ",") and word != "}"
        if word in _CLOSING:
            unclosed = _CLOSING[word] + unclosed
        elif word not in (",", ":") and not is_key:
            unclosed = unclosed[1:] if word in ("]", "}") else unclosed
            end, closing = position, unclosed
        if not unclosed:
            break
        previous = word
    return text[:end] + closing
