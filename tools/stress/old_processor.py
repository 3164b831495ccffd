"""The engine and the sound decoder on an emulated processor with only SSE2:  python -m tools.stress.old_processor

It needs Debian's qemu-user. Both must give what they give on this processor. With --wine it runs the binaries of the
.exe, on the Windows Python that installer/build_wine.sh leaves.
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import zlib
from pathlib import Path

from tools import compiled

ROOT = Path(__file__).resolve().parents[2]
# The first 64-bit Opteron: QEMU raises "illegal instruction" for SSE3, SSSE3, SSE4, POPCNT and AVX.
EMULATOR = ["qemu-x86_64", "-cpu", "Opteron_G1,-sse3"]
WINE_LOADER = "/usr/lib/wine/wine64"


def work() -> dict:
    compiled.use()
    from gobang.audio.decoder import RATE, Decoder
    from gobang.audio.jukebox import BUILT_IN
    from tools.bench.engine import measure

    sounds = {}
    for path in [BUILT_IN, *(each for each in (ROOT / "tests/fixtures/audio").iterdir() if each.suffix != ".sh")]:
        decoder = Decoder(path)
        sounds[path.name] = zlib.crc32(decoder.read(2 * RATE))
        decoder.close()
    figures = measure(depth=7)
    return {"compiled": figures["compiled"], "searches": figures["results"], "sounds": sounds}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wine", action="store_true")
    parser.add_argument("--work", action="store_true", help="do the work on this processor, and print JSON")
    options = parser.parse_args()
    if options.work:
        print(json.dumps(work()))
        return
    command, environment = [sys.executable], dict(os.environ)
    if options.wine:
        from tools.drive import wine
        from tools.drive.desktop import WINE, windows_path

        command = [WINE_LOADER, str(wine.PYTHON)]
        # Without WINELOADERNOEXEC, Wine starts itself again, and that process would be on the real processor.
        environment.update(WINE, WINELOADERNOEXEC="1", DISPLAY="", WINEPATH=wine.LIBRARIES)
        environment.update(GOBANG_ENGINE=windows_path(ROOT / "build" / "exe-engine"))
    results = []
    for prefix in ([], EMULATOR):
        arguments = [*prefix, *command, "-m", "tools.stress.old_processor", "--work"]
        run = subprocess.run(arguments, cwd=ROOT, env=environment, input=b"", capture_output=True)
        if run.returncode:
            sys.exit(f"{' '.join(arguments)} ended with status {run.returncode}:\n{run.stderr.decode()[-2000:]}")
        results.append(json.loads(run.stdout))
    if results[0] != results[1] or not results[1]["compiled"]:
        sys.exit(f"The results differ, or the engine is not compiled: {results}")
    print(f"With only SSE2: the same {len(results[1]['searches'])} searches and {len(results[1]['sounds'])} sounds")


if __name__ == "__main__":
    main()
