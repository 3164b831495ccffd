#!/usr/bin/env bash
# Build the release files in dist/release on Linux, with a Windows Python under Wine.
# Needs wine, micromamba, uv, NSIS and MinGW-w64 on PATH. The toolchain is kept in build/wine.
set -euo pipefail
cd "$(dirname "$0")/.."

work=$PWD/build/wine
python=$work/python
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=" LC_ALL=C.UTF-8

for tool in wine micromamba uv makensis python3 x86_64-w64-mingw32-gcc; do
    command -v $tool >/dev/null || { echo "$tool is not on PATH; see docs/building.md" >&2; exit 1; }
done

if [ ! -f "$python/python.exe" ]; then
    # The last Python, C runtime and compiler runtime that start on Windows 7.
    micromamba create -q -y --platform win-64 -p "$python" -c conda-forge \
        python=3.8.20 ucrt=10.0.20348.0 vc14_runtime=14.44
    rm -rf "$python/lib" # Wine would take this stray folder for Lib.
fi
uv pip install -q --python-platform x86_64-pc-windows-msvc --python-version 3.8 --only-binary :all: \
    --target "$python/Lib/site-packages" -r pyproject.toml -r installer/requirements.txt
rm -f "$python"/Lib/site-packages/charset_normalizer/*.pyd # Its source is quick enough, and much smaller.

# Wine now and then leaves a new prefix empty, so that is made again.
for attempt in 1 2 3; do
    [ -f "$WINEPREFIX/drive_c/windows/system32/kernel32.dll" ] && break
    rm -rf "$WINEPREFIX"
    DISPLAY= wineboot -i || wineserver -w
done
DISPLAY= winecfg -v win7

windows_python() {
    local home="Z:${python//\//\\}"
    # It dies at start unless its standard streams are pipes.
    : | DISPLAY= WINEPATH="$home;$home\\Library\\bin" wine "$python/python.exe" "$@" 2>&1 | cat
}

# The engine: C from the Windows Python's own Cython, compiled for any 64-bit processor.
engine=build/exe-engine/gobang/engine/core
rm -rf $engine && mkdir -p $engine
windows_python -c "import setup; setup.extensions()"
basename -s .pxd gobang/engine/core/*.pxd _shared | xargs -P 2 -I NAME \
    x86_64-w64-mingw32-gcc -O3 -shared -s -DMS_WIN64 -D_WIN32_WINNT=0x0601 -static-libgcc \
    -I"$python/include" build/c/win32-cpython-38/gobang/engine/core/NAME.c "$python/python38.dll" -o $engine/NAME.pyd

windows_python -m PyInstaller -y --log-level WARN build.spec
wineserver -w
python3 -m installer.release
