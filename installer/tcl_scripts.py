"""Joins the scripts of Tcl and Tk that the game needs into two files, in place of about fifty.

A widget whose script is not listed here has no key or mouse bindings in the .exe.
"""

from __future__ import annotations

import re
from pathlib import Path

_TCL_PARTS = ("init", "auto", "word")
_TK_PARTS = ("menu", "tearoff", "focus", "scrlbar", "text")
_TTK_PARTS = ("fonts", "cursors", "utils", "scrollbar", "entry", "treeview")
_THEME_PARTS = ("defaults", "clamTheme")
# Tk asks for its message catalogue, which is left out, and Tcl would search a dozen folders for it.
_NO_SEARCH = "package unknown {}"


def joined(datas: list, folder: Path) -> list:
    """PyInstaller's data files, with the two joined scripts in place of the others. They are written to `folder`."""
    sources = {name.replace("\\", "/"): Path(source) for name, source, _kind in datas}

    def read(prefix: str, *parts: str) -> str:
        return "\n".join(sources[f"{prefix}/{part}.tcl"].read_text(encoding="utf-8") for part in parts)

    def ttk_part(source_line: re.Match) -> str:
        return read("_tk_data/ttk", source_line[1]) if source_line[1] in _TTK_PARTS else ""

    tk = _replace(r"^\s*SourceLibFile \w+$", "", read("_tk_data", "tk"))
    tk = _replace(r"^\s*uplevel .*/ttk\.tcl\]$", "", tk)
    ttk = _replace(r"^source .*\$::ttk::library (\w+)\.tcl\].*$", ttk_part, read("_tk_data/ttk", "ttk"))
    ttk = _replace(r"^ttk::LoadThemes;.*$", lambda line: read("_tk_data/ttk", *_THEME_PARTS), ttk)
    ttk = _replace(r"^ttk::setTheme \[ttk::DefaultTheme\].*$", "ttk::setTheme clam", ttk)
    scripts = {
        "_tcl_data/init.tcl": [read("_tcl_data", *_TCL_PARTS), _NO_SEARCH],
        "_tk_data/tk.tcl": [tk, read("_tk_data", *_TK_PARTS), ttk],
    }
    kept = [entry for entry in datas if not re.match(r"_(tcl|tk)_data[/\\](?!encoding)", entry[0])]
    for name, parts in scripts.items():
        path = folder / Path(name).name
        # Tcl reads init.tcl in the system's encoding. Only comments hold anything but ASCII.
        path.write_text(re.sub(r"(?m)^\s*#.*[^\x00-\x7f].*$", "", "\n".join(parts)) + "\n", encoding="ascii")
        kept.append((str(Path(name)), str(path), "DATA"))
    return kept


def _replace(pattern: str, replacement, script: str) -> str:
    replaced, count = re.subn(pattern, replacement, script, flags=re.MULTILINE)
    if not count:
        raise LookupError(f"This Tk loads its scripts in another way: no line matches {pattern}")
    return replaced
