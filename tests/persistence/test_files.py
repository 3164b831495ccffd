import os
import stat
import sys

import pytest

from gobang.controller.text.messages import describe
from gobang.persistence import files
from gobang.persistence.errors import CannotWrite
from gobang.persistence.locks import Lock

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")


@posix
@pytest.mark.parametrize("exists", [True, False])
def test_a_link_is_written_through(tmp_path, exists):
    target, link = tmp_path / "target.sgf", tmp_path / "link.sgf"
    link.symlink_to(target)
    if exists:
        target.touch()
    files.write_bytes(link, b"new")
    assert (link.is_symlink(), target.read_bytes()) == (True, b"new")


@posix
def test_a_file_keeps_its_mode(tmp_path):
    path = tmp_path / "private.sgf"
    path.touch(0o600)
    files.write_bytes(path, b"new")
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_a_read_only_file_is_refused(tmp_path):
    path = tmp_path / "kept.sgf"
    path.write_bytes(b"old")
    path.chmod(0o444)
    with pytest.raises(CannotWrite) as refusal:
        files.write_bytes(path, b"new")
    assert (describe(refusal.value).endswith("kept.sgf is read-only."), path.read_bytes()) == (True, b"old")


@posix
def test_the_longest_name_is_written_and_a_longer_one_is_refused(tmp_path):
    files.write_bytes(tmp_path / ("棋" * 85), b"new")
    with pytest.raises(CannotWrite) as refusal:
        files.write_bytes(tmp_path / ("a" * 300), b"new")
    assert describe(refusal.value).endswith("The name is too long.")
    assert [path.name for path in tmp_path.iterdir()] == ["棋" * 85]


def test_a_lock_file_whose_delete_is_pending_is_tried_again(tmp_path, monkeypatch):
    refusals, really_open = [PermissionError()] * 2, os.open

    def reluctant(*arguments):
        if refusals:
            raise refusals.pop()
        return really_open(*arguments)

    lock = Lock(tmp_path / "a")
    with monkeypatch.context() as patch:
        patch.setattr(os, "open", reluctant)
        lock.acquire()
    assert (tmp_path / ".a.lock").exists()
    lock.release()
