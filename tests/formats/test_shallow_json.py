import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gobang.formats.shallow_json import MAX_DEPTH, loads

TEXTS = st.text('[]{}"\\a李\n')
VALUES = st.recursive(
    st.integers() | TEXTS, lambda inner: st.lists(inner) | st.dictionaries(TEXTS, inner), max_leaves=9
)


@given(VALUES)
def test_brackets_and_quotes_inside_text_do_not_count(value):
    assert loads(json.dumps(value, ensure_ascii=False)) == value


def test_the_limit_is_exact():
    deepest = "[" * MAX_DEPTH + "]" * MAX_DEPTH
    assert json.dumps(loads(deepest)) == deepest
    with pytest.raises(ValueError, match="too deeply"):
        loads(f'{{"a": {deepest}}}')


@pytest.mark.parametrize("text", ["[" * 99_999, '{"a":' * 9999 + "1" + "}" * 9999, '["]",' * 9999], ids=len)
def test_deep_nesting_never_reaches_the_parser(text, monkeypatch):
    monkeypatch.setattr(json, "loads", pytest.fail)
    with pytest.raises(ValueError, match="too deeply"):
        loads(text)
