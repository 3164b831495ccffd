"""The parts of the build that a build on Linux does not reach."""

import shutil
import struct

import pytest

from installer import release, ucrt

MACHINES = {64: 0x8664, 32: 0x14C}


@pytest.mark.skipif(not shutil.which("makensis"), reason="needs NSIS")
@pytest.mark.parametrize(("bits", "target"), [(64, "x86-unicode"), (32, "x86-unicode"), (64, None)])
def test_every_branch_of_the_setup_script_compiles(tmp_path, bits, target):
    """No target stands for the one that this system's build takes."""
    (tmp_path / "files").mkdir()
    (tmp_path / "files" / "Gobang.exe").write_bytes(bytes(0x3C) + struct.pack("<I4sH", 0x40, b"PE", MACHINES[bits]))
    defines = {"TARGET": target} if target else {}
    release.make_setup(tmp_path / "files", tmp_path / "made.exe", COMPRESSOR="zlib", **defines)
    assert not target or release.bits(tmp_path / "made.exe") == 32


def test_the_c_runtime_comes_from_the_newest_sdk_that_supports_windows_7(tmp_path):
    for version in ("10.0.17763.0", "10.0.19041.0", "10.0.22621.0"):
        for architecture in ("x64", "x86"):
            (tmp_path / version / "ucrt" / "DLLs" / architecture).mkdir(parents=True)
            (tmp_path / version / "ucrt" / "DLLs" / architecture / "ucrtbase.dll").touch()
    assert ucrt.redistributable(tmp_path, "x86") == [tmp_path / "10.0.19041.0/ucrt/DLLs/x86/ucrtbase.dll"]
    with pytest.raises(SystemExit, match="no Windows 10 SDK"):
        ucrt.redistributable(tmp_path, "arm")
