# PyInstaller's recipe for the one-file dist/Gobang.exe, and for dist/unpacked, which the setup program installs.
# See docs/building.md.
import sys
from pathlib import Path

from PyInstaller.utils.win32 import versioninfo

ROOT = Path(SPECPATH)
sys.path.insert(0, str(ROOT))
from gobang import __version__
from installer import compression, contents, deferring, licences, tcl_scripts, ucrt, windows7

# PyInstaller cannot see what the compiled modules import.
MODULES = [f"gobang.engine.core.{path.stem}" for path in ROOT.glob("gobang/engine/core/[!_]*.py")]
# Nor can it see the screens, which are imported by name.
MODULES += [f"gobang.view.screens.{path.stem}" for path in ROOT.glob("gobang/view/screens/[!_]*.py")]
# The engine's core as the installer scripts compile it. It takes the place of its source.
COMPILED = sorted(ROOT.glob("build/exe-engine/gobang/engine/core/*.pyd"))
if len(COMPILED) <= len(list(ROOT.glob("gobang/engine/core/*.pxd"))):  # One more module holds what they share.
    print("WARNING: the engine is not compiled, so the top levels of this .exe will be weaker")
    COMPILED = []

analysis = Analysis(
    [str(ROOT / "gobang" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "assets"), "gobang/assets")],
    hiddenimports=[*MODULES, *contents.NEEDED_MODULES.split()],
    binaries=[(str(path), "gobang/engine/core") for path in COMPILED],
    excludes=contents.UNUSED_MODULES.split() + [f"gobang.engine.core.{path.name.split('.')[0]}" for path in COMPILED],
    runtime_hooks=[str(ROOT / "installer" / name) for name in ("quick_imports.py", "no_http.py", "deferred_files.py")],
    optimize=2,
)
binaries = ucrt.for_windows_7(analysis.binaries)
data = tcl_scripts.joined(contents.pruned(analysis.datas), Path(workpath))

numbers = (*map(int, __version__.split(".")), 0)
facts = {
    "CompanyName": "The Gobang authors",
    "FileDescription": "Gobang 五子棋",
    "FileVersion": __version__,
    "InternalName": "Gobang",
    "LegalCopyright": "MIT licence",
    "OriginalFilename": "Gobang.exe",
    "ProductName": "Gobang",
    "ProductVersion": __version__,
}
table = versioninfo.StringTable("040904B0", [versioninfo.StringStruct(*fact) for fact in facts.items()])
version = versioninfo.VSVersionInfo(
    ffi=versioninfo.FixedFileInfo(filevers=numbers, prodvers=numbers),
    kids=[
        versioninfo.StringFileInfo([table]),
        versioninfo.VarFileInfo([versioninfo.VarStruct("Translation", [0x0409, 1200])]),
    ],
)

scripts = [script for script in analysis.scripts if script[0] not in contents.UNUSED_HOOKS]
options = {
    "name": "Gobang",
    "console": False,
    "upx": False,  # A packed .exe alarms virus scanners.
    "icon": str(ROOT / "assets" / "icon.ico"),
    "version": version,
}
launcher = EXE(PYZ(analysis.pure), scripts, exclude_binaries=True, **options)
problems = windows7.problems([Path(launcher.name), *(Path(source) for _, source, _ in binaries)])
if problems:
    sys.exit("\n".join(["This would not start on Windows 7:", *problems]))
COLLECT(launcher, binaries, data, name="unpacked", upx=False)
unpacked, deferred = deferring.split([*binaries, *data], Path(workpath))
compression.use_zopfli()
EXE(PYZ(analysis.pure, deferred), scripts, unpacked, **options)

bundled = [Path(source) for _, source, _ in [*analysis.scripts, *analysis.pure, *binaries, *data] if source]
Path(DISTPATH, "THIRD-PARTY.txt").write_text(licences.notices(bundled), encoding="utf-8-sig")
