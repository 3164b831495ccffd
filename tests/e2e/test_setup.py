"""The release files under Wine: the setup program, and the .exe on a stick or in a read-only folder."""

import copy
import hashlib
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from installer import release
from tests.helpers import DIST
from tools.drive import sandbox
from tools.drive.desktop import board_with, wait_for, windows_path

CLASSES = r"HKCU\Software\Classes"
UNINSTALL = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Gobang"
RUNNING, UNSUITABLE_WINDOWS = 3, 4


def beside(exe, path):
    """Another program in the same Windows."""
    other = copy.copy(exe)
    other.command = ["wine", str(path)]
    return other


def registry(exe, *arguments):
    return beside(exe, "reg").run(*arguments).stdout.decode(errors="replace")


def install(exe, setup, folder=None, *options):
    # NSIS takes /D= without quotes, up to the end of the line.
    return beside(exe, setup).run("/S", *options, *(f"/D={windows_path(folder)}".split() if folder else ())).returncode


def uninstall(exe, folder):
    """As Windows does it: the uninstaller copies itself away and runs the copy."""
    return beside(exe, "start").run("/wait", "/unix", folder / "Uninstall.exe", "/S")


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*")}


def shortcuts(windows):
    walks = (os.walk(top) for top in (windows / "prefix" / "drive_c" / "users", windows / "应用 数据"))
    return sorted(Path(folder).name for walk in walks for folder, _, names in walk if "Gobang.lnk" in names)


def play_a_move(program):
    program.start("play")
    board_with(program.desktop, 0).click("h8")
    board_with(program.desktop, 1)


@pytest.fixture
def exe(exe, windows):
    """Wine would put shortcuts in the real home folder."""
    for desktop in filter(Path.is_symlink, windows.glob("prefix/drive_c/users/*/Desktop")):
        desktop.unlink()
        desktop.mkdir()
    return exe


@pytest.fixture
def setup(exe):
    (path,) = DIST.glob("release/*-setup.exe")
    return path


@pytest.fixture
def small_setup(exe, tmp_path):
    """Makes the setup program of an older version, with other files."""

    def make(**defines):
        old = tmp_path / "old"
        (old / "_internal" / "gone").mkdir(parents=True)
        (old / "_internal" / "gone" / "stale.pyd").write_text("stale")
        shutil.copy(DIST / "unpacked" / "Gobang.exe", old)
        release.make_setup(old, tmp_path / "old.exe", VERSION="0.9.0", COMPRESSOR="zlib", **defines)
        return tmp_path / "old.exe"

    return make


def test_install_upgrade_play_and_uninstall(exe, windows, setup, small_setup, tmp_path):
    folder = tmp_path / "我的 游戏"
    exe.environment["GOBANG_DATA_DIR"] = ""
    saves = windows / "应用 数据" / "Gobang" / "saves"
    shutil.rmtree(saves.parent, ignore_errors=True)
    registry(exe, "add", rf"{CLASSES}\.sgf", "/ve", "/d", "Other.Go", "/f")
    registry(exe, "add", r"HKLM\Software\Classes\.lib", "/ve", "/d", "Other.Library", "/f")
    registry(exe, "add", rf"{CLASSES}\.pos", "/v", "Content Type", "/d", "text/plain", "/f")
    before = registry(exe, "query", CLASSES, "/s")

    assert install(exe, small_setup(), folder, "/ASSOCIATE") == 0
    assert "_internal/gone/stale.pyd" in files_in(folder)
    (folder / "_internal" / "mine.txt").write_text("the user's")
    assert install(exe, setup) == 0
    assert files_in(folder) ^ files_in(DIST / "unpacked") == {"Uninstall.exe", "gobang-files.txt", "_internal/mine.txt"}
    assert release.__version__ in registry(exe, "query", UNINSTALL, "/v", "DisplayVersion")
    assert shortcuts(windows) == ["Desktop", "Programs"]
    classes = registry(exe, "query", CLASSES, "/s")
    defaults = dict(re.findall(r"\\(\.\w+)\s+\(Default\)\s+REG_SZ\s+(\w+\.\w+)", classes))
    assert defaults == {".sgf": "Other.Go", **dict.fromkeys((".psq", ".pos", ".rif"), "Gobang.Record")}
    assert len(re.findall(r"OpenWithProgids\s+Gobang.Record", classes)) == 5

    game, installed = beside(exe, folder / "Gobang.exe"), files_in(folder)
    play_a_move(game)
    assert install(exe, setup) == RUNNING
    assert beside(exe, folder / "Uninstall.exe").run("/S", *f"_?={windows_path(folder)}".split()).returncode == RUNNING
    assert files_in(folder) == installed
    game.activate().quit()

    uninstall(exe, folder)
    wait_for(lambda: "DisplayName" not in registry(exe, "query", UNINSTALL), "the uninstaller")
    assert files_in(folder) == {"_internal", "_internal/mine.txt"}
    assert registry(exe, "query", CLASSES, "/s") == before
    assert shortcuts(windows) == []
    assert [";B[hh]" in path.read_text() for path in saves.glob("*.sgf")] == [True]
    shutil.rmtree(saves.parent)


def test_a_plain_install_associates_nothing_and_leaves_no_folder(exe, windows, small_setup):
    assert install(exe, small_setup(), None, "/NODESKTOP") == 0
    (folder,) = windows.glob("prefix/drive_c/users/*/AppData/Local/Programs/Gobang")
    assert shortcuts(windows) == ["Programs"]
    assert "Gobang" not in registry(exe, "query", CLASSES, "/s")
    uninstall(exe, folder)
    wait_for(lambda: "DisplayName" not in registry(exe, "query", UNINSTALL), "the uninstaller")
    assert not folder.exists()


def test_a_windows_without_the_update_gets_nothing(exe, small_setup, tmp_path):
    assert install(exe, small_setup(CALL_FROM_UPDATE="NoSuchCall"), tmp_path / "game") == UNSUITABLE_WINDOWS
    assert not (tmp_path / "game").exists()


def test_a_data_folder_beside_the_exe_is_used(exe, tmp_path):
    stick = tmp_path / "优 盘"
    (stick / "data").mkdir(parents=True)
    game = beside(exe, shutil.copy(exe.command[1], stick))
    game.environment["GOBANG_DATA_DIR"], game.data = "", stick / "data"
    play_a_move(game)
    game.quit()
    assert ";B[hh]" in game.saves()


def test_the_exe_runs_from_a_read_only_folder(exe, desktop, tmp_path):
    disc = tmp_path / "只读 光盘"
    disc.mkdir()
    if not sandbox.allowed(sandbox.read_only(disc)) or os.geteuid():  # Wine refuses a prefix under a mapped owner.
        pytest.skip("needs root and a mount namespace")
    command = [*sandbox.read_only(disc), "env", "-C", disc, "wine", shutil.copy(exe.command[1], disc), "play"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    exe.process = desktop.start(command, exe.environment, **pipes)
    exe.window = wait_for(desktop.windows, "the window", 60)[0]
    exe.activate()
    board_with(desktop, 0).click("h8")
    board_with(desktop, 1)
    exe.quit()
    assert ";B[hh]" in exe.saves()


def test_the_release_has_checksums_and_licences_and_is_small(windows):
    folder = DIST / "release"
    listed = dict(line.split("  ")[::-1] for line in (folder / "SHA256SUMS.txt").read_text().splitlines())
    others = set(folder.iterdir()) - {folder / "SHA256SUMS.txt"}
    assert listed == {path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in others}
    parts = re.split(r"={79}\n(\S+) \S+\n={79}", (folder / "THIRD-PARTY.txt").read_text(encoding="utf-8"))
    licences = dict(zip(parts[1::2], parts[2::2]))
    assert {"python", "tk", "ucrt", "pyinstaller"} <= set(licences)
    for name in ("expat", "ifaddr", "miniaudio", "platformdirs", "sgfmill"):
        assert "Copyright" in licences[name] and "Permission is hereby granted" in licences[name], name
    assert (folder / "Gobang.exe").stat().st_size <= 8_500_000
