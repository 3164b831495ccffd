import sys

import pytest

from gobang import windows
from gobang.engine.players.errors import CannotStart
from gobang.engine.players.outside import OutsideEngine


def test_another_program_does_not_inherit_the_folder_of_our_libraries(monkeypatch, tmp_path):
    folders = []
    monkeypatch.setattr(sys, "_MEIPASS", "unpacked", raising=False)
    monkeypatch.setattr(windows, "_set_dll_directory", folders.append)
    with pytest.raises(CannotStart):
        OutsideEngine([str(tmp_path / "missing.exe")])
    assert folders == [None, "unpacked"]
