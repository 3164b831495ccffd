"""The current language of the interface, and the functions that translate text into it."""

from __future__ import annotations

import gettext
import io
import os
import sys

from gobang.resources import ASSETS, read_asset

LANGUAGES = ("en", "zh")
_PRIMARY_LANGUAGE_MASK = 0x3FF  # The bits of a Windows language id that name the language, without its region.
_WINDOWS_CHINESE = 0x04
_LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # The first one that is set decides.

_language = "en"
_catalogue = gettext.NullTranslations()


def system_language() -> str:
    """Return "zh" if the system's language is Chinese, and "en" for any other."""
    if sys.platform == "win32":
        import ctypes

        primary = ctypes.windll.kernel32.GetUserDefaultUILanguage() & _PRIMARY_LANGUAGE_MASK
        return "zh" if primary == _WINDOWS_CHINESE else "en"
    for variable in _LOCALE_VARIABLES:
        locale = os.environ.get(variable)
        if locale:
            return "zh" if locale.startswith("zh") else "en"
    return "en"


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
    """Mark a constant for translation, and return it unchanged. `_` translates it when it is shown."""
    return text
