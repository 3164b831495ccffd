"""Rows as they are copied from a spreadsheet."""

import pytest

from gobang.formats.class_list import names_in


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ann\r\nBo\r\n\r\n", "Ann|Bo"),
        ("1\tAnn\t3B\n2\tBo\t3B\n", "Ann|Bo"),
        ("三年级二班\n学号\t姓名\t性别\n2026001\t张伟\t男\n2026002\t王芳\t女\n", "张伟|王芳"),
        ("First name\tSurname\nAnn\tLee\nBo\tWu\n", "Ann Lee|Bo Wu"),
        ("姓\t名\n张\t伟\n", "张伟"),
        ("girl\tAnn\ngirl\tDi\nboy\tBo\n", "Ann|Di|Bo"),
        ('"Ann\nLee"\nBo\n', "Ann Lee|Bo"),
        (" Ann\xa0\nann\n", "Ann|ann (2)"),
        ("1\n2\n", ""),
        ("x" * 200_000, ""),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_the_names_are_found(text, names):
    assert "|".join(names_in(text)) == names
