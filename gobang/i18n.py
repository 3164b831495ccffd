"""The current language of the interface."""

from __future__ import annotations

import gettext
import io
import os
import sys

from gobang.resources import ASSETS, read_asset

LANGUAGES = ("en", "zh")
_WINDOWS_CHINESE = 0x04

_language = "en"
_catalogue = gettext.NullTranslations()


def system_language() -> str:
    if sys.platform == "win32":
        import ctypes

        primary = ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF
        return "zh" if primary == _WINDOWS_CHINESE else "en"
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return "zh" if next(filter(None, names), "").startswith("zh") else "en"


def set_language(code: str) -> None:
    global _language, _catalogue
    _language = code
    if code == "en":
        _catalogue = gettext.NullTranslations()
    else:
        _catalogue = gettext.GNUTranslations(io.BytesIO(read_asset(ASSETS / "locale" / f"{code}.mo")))


def language() -> str:
    return _language


def _(text: str) -> str:
    return _catalogue.gettext(text) if text else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def N_(text: str) -> str:
    """Mark a constant for the catalogue; `_` translates it when it is shown."""
    return text
