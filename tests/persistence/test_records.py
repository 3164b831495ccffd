import subprocess
import sys

import pytest

from gobang.controller.text.messages import describe
from gobang.formats import errors
from gobang.model.errors import GobangError
from gobang.persistence import records
from gobang.persistence.errors import CannotRead, TooLarge
from gobang.persistence.own_records import RecordFile
from gobang.persistence.writer import Writer
from tests.helpers import ROOT


@pytest.fixture
def club(tmp_path):
    contents = {
        "a.SGF": "(;PB[Li];B[hh])(;B[zz])",
        "b.psq": "nothing",
        "old/c.txt": "h8 i9",
        "notes.doc": "h8",
        ".hidden.sgf": "(;)",
    }
    (tmp_path / "club" / "old").mkdir(parents=True)
    for name, text in contents.items():
        (tmp_path / "club" / name).write_text(text)
    return tmp_path / "club"


def test_a_folder_is_the_games_of_its_files_and_a_bad_file_is_a_problem(club):
    shares = []
    games = records.read_collection(club, progress=shares.append)
    assert [(header.info.title, header.move_count) for header in games.headers] == [("", 1), ("c.txt", 2)]
    skipped, unreadable = map(describe, games.problems)
    assert skipped.startswith("In a.SGF: Game 2, from line 1") and "b.psq. It is not a game" in unreadable
    assert shares == sorted(shares) and 0 < shares[-1] <= 1


def test_our_own_files_are_read_strictly(club):
    assert len(records.read_collection(club / "a.SGF")) == 1
    for name in ("a.SGF", "old/c.txt"):
        with pytest.raises(GobangError):
            RecordFile(Writer(club, print), name).check((club / name).read_bytes())


def test_a_cancelled_read_is_no_bad_file(club):
    def cancel(share):
        if share:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        records.read_collection(club, progress=cancel)


@pytest.mark.parametrize(
    ("limit", "name", "cause"),
    [
        ("MAX_FILES", "", errors.TooManyFiles),
        ("MAX_COLLECTION_SIZE", "", TooLarge),
        ("MAX_COLLECTION_SIZE", "a.SGF", TooLarge),
        ("MAX_FILES", "empty", errors.NoGames),
        ("MAX_FILES", "missing", FileNotFoundError),
    ],
)
def test_what_cannot_be_opened(club, monkeypatch, limit, name, cause):
    (club / "empty").mkdir()
    monkeypatch.setattr(records, limit, 3)
    with pytest.raises(CannotRead) as raised:
        records.read_collection(club / name)
    assert type(raised.value.cause) is cause


def test_start_up_loads_no_importer():
    script = "import sys, gobang.controller.shell.app, gobang.controller.text.messages; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split())
    assert "gobang.formats.errors" in loaded
    assert not loaded & {"pyexpat", "gobang.formats.registry", "gobang.formats.collection", "gobang.formats.loss"}
