"""What goes into the .exe. Every file inside is unpacked at each start, so whatever the game never uses stays out."""

import re

# Loaded by name or from C, where PyInstaller cannot see it.
NEEDED_MODULES = """
    _cffi_backend ctypes encodings.cp437 encodings.idna hashlib hmac ifaddr miniaudio pyexpat select socket
    tkinter.colorchooser tkinter.filedialog unicodedata winsound
    charset_normalizer.cd charset_normalizer.md charset_normalizer.constant charset_normalizer.utils
"""
# Without _hashlib and its libcrypto, hashlib falls back on Python's own SHA-256, and without _queue, queue on its own
# class. Given ctypes.util, PyInstaller would import it and `subprocess` at every start.
UNUSED_MODULES = """
    ssl _ssl _hashlib lzma _lzma bz2 _bz2 _queue decimal _decimal unittest doctest pydoc pdb asyncio multiprocessing
    numpy setuptools distutils pycparser cffi xml tarfile statistics pickle
    urllib.request http email ftplib mimetypes netrc getpass optparse tracemalloc importlib.metadata
    cython Cython charset_normalizer.cli charset_normalizer.__main__
    ctypes.util ifaddr._posix platformdirs.android platformdirs.macos platformdirs.unix _strptime
"""
# PyInstaller would import `inspect` at every start, to patch a function that nothing here calls.
UNUSED_HOOKS = ("pyi_rth_inspect",)
_UNUSED_FILES = re.compile(
    r"""
    _(tcl|tk)_data/(tzdata|msgs|demos|images|opt0\.4|http1\.0)/ | tcl8/
    # Scripts that Tcl and Tk load only on demand: for dialogs that Windows draws itself, and for unused commands.
    # The menu bar needs tearoff.tcl.
    | _tcl_data/(clock|history|parray|safe)\.tcl
    | _tk_data/(choosedir|clrpick|comdlg|console|fontchooser|iconlist|megawidget|mkpsenc|msgbox)\.tcl
    | _tk_data/(obsolete|optMenu|palette|safetk|tkfbox|unsupported|xmfbox)\.tcl
    | _tcl_data/encoding/(?!cp(932|936|949|950|125\d|874)\.) | \.(po|c|h|a|lib|sh)$ | icon\.png$
    """,
    re.VERBOSE,
)


def pruned(datas: list) -> list:
    """Those of PyInstaller's data files that are worth unpacking."""
    return [entry for entry in datas if not _UNUSED_FILES.search(entry[0].replace("\\", "/"))]
