"""The commands that change a setting."""

from __future__ import annotations

from functools import partial

from gobang.art.theme import CUSTOM, THEMES
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import Handler, Handlers
from gobang.i18n import language
from gobang.persistence.settings import Settings

_SWITCHES = (
    "large_text",
    "in_squares",
    "warnings",
    "confirm",
    "motion",
    "full_screen",
    "music",
    "shuffle",
    "muted",
    "effects",
)
_VOLUME_STEP = 10
_MAX_VOLUME = 100


def commands(app: App) -> Handlers:
    settings = app.settings
    switches = {name: switch(app, name) for name in _SWITCHES}
    themes = {
        name: Handler(partial(app.change_settings, theme=name), checked=settings.theme == name) for name in THEMES
    }
    return {
        **switches,
        **themes,
        "numbers": switch(app, "move_numbers"),
        "coordinates": _coordinates_switch(app),
        "background": Handler(partial(_next_theme, app)),
        "colour": Handler(partial(_choose_colour, app), checked=settings.theme == CUSTOM),
        "language": Handler(partial(app.set_language, "en" if language() == "zh" else "zh")),
        "next_track": Handler(partial(_next_track, app), settings.music),
        "louder": Handler(partial(set_volume, app, settings.volume + _VOLUME_STEP)),
        "quieter": Handler(partial(set_volume, app, settings.volume - _VOLUME_STEP)),
    }


def switch(app: App, setting: str) -> Handler:
    """Return the handler that toggles a setting, and is ticked while the setting is on."""
    is_on = getattr(app.settings, setting)
    return Handler(partial(app.change_settings, **{setting: not is_on}), checked=is_on)


def _coordinates_switch(app: App) -> Handler:
    """Return the handler that shows or hides the coordinates on every board. At first only casual games lack them."""
    is_on = app.activity.shows_coordinates
    if is_on is None:
        is_on = app.settings.casual_coordinates
    return Handler(partial(app.change_settings, coordinates=not is_on, casual_coordinates=not is_on), checked=is_on)


def _next_theme(app: App) -> None:
    settings = app.settings
    names = list(THEMES)
    if settings.colour != Settings().colour or settings.theme == CUSTOM:
        names.append(CUSTOM)
    following = (names.index(settings.theme) + 1) % len(names) if settings.theme in names else 0
    app.change_settings(theme=names[following])


def _choose_colour(app: App) -> None:
    colour = app.desktop.choose_colour(app.settings.colour)
    if colour:
        app.change_settings(theme=CUSTOM, colour=colour.lower())


def _next_track(app: App) -> None:
    if app.sound:
        app.sound.next()


def set_volume(app: App, volume: int) -> None:
    app.change_settings(volume=max(0, min(_MAX_VOLUME, volume)), muted=False)
