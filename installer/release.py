"""Turns what build.spec left in dist into the release files:  python -m installer.release

It needs NSIS. The build scripts run it as their last step.
"""

from __future__ import annotations

import hashlib
import shutil
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

from gobang import __version__

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"


def bits(program: Path) -> int:
    data = program.read_bytes()
    (header,) = struct.unpack_from("<I", data, 0x3C)
    return {0x8664: 64, 0x14C: 32}[struct.unpack_from("<H", data, header + 4)[0]]


def make_setup(unpacked: Path, output: Path, **defines: object) -> None:
    """A setup program for this folder. `defines` override those of setup.nsi."""
    width = bits(unpacked / "Gobang.exe")
    # NSIS for Windows has only the 32-bit target, which Wine cannot run without its own 32-bit half.
    target = "amd64-unicode" if width == 64 and sys.platform != "win32" else "x86-unicode"
    # In this order, a folder comes after all that is in it.
    names = ["\\".join(path.relative_to(unpacked).parts) for path in sorted(unpacked.rglob("*"), reverse=True)]
    with tempfile.TemporaryDirectory() as scratch:
        listing = Path(scratch, "files.txt")
        listing.write_bytes("".join(f"{name}\r\n" for name in names).encode("utf-16-le"))
        defines = {
            "VERSION": __version__,
            "BITS": width,
            "TARGET": target,
            "COMPRESSOR": "lzma",
            "FILES": unpacked / "*",
            "LISTING": listing,
            "ICON": ROOT / "assets" / "icon.ico",
            "OUTPUT": output,
            **defines,
        }
        options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8", *(f"-D{name}={value}" for name, value in defines.items())]
        subprocess.run(["makensis", *options, str(ROOT / "installer" / "setup.nsi")], check=True)


def checksums(folder: Path) -> str:
    """As `sha256sum --check` reads them."""
    return "".join(
        f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n" for path in sorted(folder.iterdir())
    )


def main() -> None:
    unpacked, release = DIST / "unpacked", DIST / "release"
    suffix = "" if bits(DIST / "Gobang.exe") == 64 else "-32bit"
    shutil.rmtree(release, ignore_errors=True)
    release.mkdir()
    for folder in (unpacked, release):
        shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
        shutil.copy(DIST / "THIRD-PARTY.txt", folder / f"THIRD-PARTY{suffix}.txt")
    shutil.copy(DIST / "Gobang.exe", release / f"Gobang{suffix}.exe")
    if not shutil.which("makensis"):
        sys.exit(f"The game is built, in {release}. The setup program needs NSIS, and makensis is not on PATH.")
    make_setup(unpacked, release / f"Gobang-{__version__}-setup{suffix}.exe")
    (release / f"SHA256SUMS{suffix}.txt").write_bytes(checksums(release).encode())
    for path in sorted(release.iterdir()):
        print(f"{path.stat().st_size:12,}  {path.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
