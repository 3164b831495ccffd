"""A line of text in the system's font, as pixels. Tk draws text only on the screen, so this asks the system itself."""

from __future__ import annotations

import ctypes
import sys
from contextlib import ExitStack
from ctypes import c_char_p, c_int, c_ulong, c_ushort, c_void_p
from functools import lru_cache
from typing import Any

from gobang.controller.errors import NoTypesetter

_ANTIALIASED = 4  # This is GDI's ANTIALIASED_QUALITY.
_DEFAULT_CHARSET = 1
_ONE_LINE_AS_IT_IS = 0x820  # These are DT_SINGLELINE and DT_NOPREFIX.
_ONLY_MEASURE = 0x400  # This is DT_CALCRECT.
_Z_PIXMAP = 2
_DEPTH = 8  # A pixmap of this depth holds only how much of each pixel is covered.


def typeset(text: str, pixels: int, family: str) -> list[bytes]:
    """Return the text as rows with a byte for how much of each pixel it covers. Raises NoTypesetter on a Mac.

    Windows uses the font `family`. X11 chooses a font by the characters.
    """
    with ExitStack() as cleanup:
        if sys.platform == "win32":
            return _with_gdi(text or " ", pixels, family, cleanup)
        return _with_xft(text or " ", pixels, cleanup)


def _handle(function: Any, *arguments: object) -> c_void_p:
    """Call a C function that returns a handle or an address, which would otherwise be cut to 32 bits."""
    function.restype = c_void_p
    return c_void_p(function(*arguments))


if sys.platform == "win32":

    def _with_gdi(text: str, pixels: int, family: str, cleanup: ExitStack) -> list[bytes]:
        gdi = ctypes.WinDLL("gdi32")
        draw_text = ctypes.WinDLL("user32").DrawTextW
        context = _handle(gdi.CreateCompatibleDC, None)
        font = _handle(gdi.CreateFontW, -pixels, 0, 0, 0, 400, 0, 0, 0, _DEFAULT_CHARSET, 0, 0, _ANTIALIASED, 0, family)
        cleanup.callback(gdi.DeleteObject, font)
        gdi.SelectObject(context, font)
        box = (ctypes.c_long * 4)()
        draw_text(context, text, -1, box, _ONE_LINE_AS_IT_IS | _ONLY_MEASURE)
        width, height = max(1, box[2]), max(1, box[3])
        bitmap = _handle(gdi.CreateBitmap, width, height, 1, 32, bytes(4 * width * height))
        cleanup.callback(gdi.DeleteObject, bitmap)
        cleanup.callback(gdi.DeleteDC, context)
        gdi.SelectObject(context, bitmap)
        gdi.SetTextColor(context, 0xFFFFFF)
        gdi.SetBkColor(context, 0)
        draw_text(context, text, -1, box, _ONE_LINE_AS_IT_IS)
        bits = ctypes.create_string_buffer(4 * width * height)
        gdi.GetBitmapBits(bitmap, len(bits), bits)
        green = bits.raw[1::4]
        return [green[y * width : (y + 1) * width] for y in range(height)]


@lru_cache(maxsize=None)
def _connect() -> tuple[Any, Any, c_void_p]:
    """Return the libraries of X11 and Xft, and a connection to the display. Xft does not survive closing that."""
    try:
        x11 = ctypes.CDLL("libX11.so.6")
        xft = ctypes.CDLL("libXft.so.2")
    except OSError:
        raise NoTypesetter from None
    display = _handle(x11.XOpenDisplay, None)
    if not display:
        raise NoTypesetter
    return x11, xft, display


def _with_xft(text: str, pixels: int, cleanup: ExitStack) -> list[bytes]:
    x11, xft, display = _connect()
    codes = " ".join(f"{ord(char):x}" for char in sorted(set(text)))
    pattern = f"sans:pixelsize={pixels}:rgba=none:charset={codes}"  # The font is to have these characters.
    font = _handle(xft.XftFontOpenName, display, 0, c_char_p(pattern.encode()))
    if not font:
        raise NoTypesetter
    cleanup.callback(xft.XftFontClose, display, font)
    ascent, descent = ctypes.cast(font, ctypes.POINTER(c_int))[:2]
    data = text.encode()
    extents = (c_ushort * 6)()
    xft.XftTextExtentsUtf8(display, font, data, len(data), extents)
    width, height = max(1, extents[4]), ascent + descent
    pixmap = _handle(x11.XCreatePixmap, display, _handle(x11.XDefaultRootWindow, display), width, height, _DEPTH)
    cleanup.callback(x11.XFreePixmap, display, pixmap)
    drawing = _handle(xft.XftDrawCreateAlpha, display, pixmap, _DEPTH)
    cleanup.callback(xft.XftDrawDestroy, drawing)
    xft.XftDrawRect(drawing, bytes(16), 0, 0, width, height)  # An XftColor of zeros is clear, and one of ones solid.
    xft.XftDrawStringUtf8(drawing, b"\xff" * 16, font, 0, ascent, data, len(data))
    image = _handle(x11.XGetImage, display, pixmap, 0, 0, width, height, c_ulong(0xFF), _Z_PIXMAP)
    cleanup.callback(x11.XDestroyImage, image)
    return [bytes(x11.XGetPixel(image, x, y) & 0xFF for x in range(width)) for y in range(height)]
