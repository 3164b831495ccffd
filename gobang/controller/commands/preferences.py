"""The commands that change a setting."""

from __future__ import annotations

from gobang.art.theme import CUSTOM, THEMES
from gobang.controller.commands.table import Table
from gobang.controller.shell.activity import Activity
from gobang.controller.shell.sound import MusicPlayer
from gobang.i18n import N_
from gobang.persistence.settings import Settings

TABLE = Table()
add = TABLE.add


def _toggle(name: str, label: str, keys: str, setting: str = "") -> None:
    def is_on(activity: Activity) -> bool:
        return bool(getattr(activity.app.settings, setting or name))

    add(name, label, keys, Activity, lambda a: a.app.change_settings(**{setting or name: not is_on(a)}), checked=is_on)


def _theme(name: str, label: str) -> None:
    add(
        name,
        label,
        "",
        Activity,
        lambda a: a.app.change_settings(theme=name),
        checked=lambda a: a.app.settings.theme == name,
    )


def _next_theme(activity: Activity) -> None:
    settings = activity.app.settings
    names = [*THEMES, *([CUSTOM] if settings.colour != Settings().colour or settings.theme == CUSTOM else [])]
    activity.app.change_settings(theme=names[(names.index(settings.theme) + 1) % len(names)])


def _choose_colour(activity: Activity) -> None:
    colour = activity.app.desktop.choose_colour(activity.app.settings.colour)
    if colour:
        activity.app.change_settings(theme=CUSTOM, colour=colour.lower())


def _volume(name: str, label: str, keys: str, step: int) -> None:
    def turn(activity: Activity) -> None:
        activity.app.change_settings(volume=max(0, min(100, activity.app.settings.volume + step)), muted=False)

    add(name, label, keys, Activity, turn)


def _next_track(activity: Activity) -> None:
    if activity.app.sound:
        activity.app.sound.next()


TABLE.group = N_("Appearance")
add("background", N_("Next background"), "F7 B", Activity, _next_theme)
_theme("light", N_("Light wood"))
_theme("dark", N_("Dark wood"))
_theme("paper", N_("Paper and ink"))
_theme("contrast", N_("High contrast"))
add(
    "colour",
    N_("Background colour…"),
    "Ctrl+F7",
    Activity,
    _choose_colour,
    checked=lambda a: a.app.settings.theme == CUSTOM,
)
_toggle("numbers", N_("Move numbers"), "Ctrl+M", "move_numbers")
_toggle("coordinates", N_("Coordinates"), "Ctrl+4")
_toggle("in_squares", N_("Stones inside the squares"), "Ctrl+5")
_toggle("warnings", N_("Warn of threes and fours"), "Ctrl+6")
_toggle("confirm", N_("Confirm each move"), "Ctrl+7")
_toggle("full_screen", N_("Full screen"), "F11")

TABLE.group = N_("Music")
add("player", N_("Music player…"), "Ctrl+F8", Activity, lambda a: a.app.visit(MusicPlayer(a.app)))
_toggle("music", N_("Play music"), "F8")
add("next_track", N_("Next track"), "F9", Activity, _next_track, lambda a: a.app.settings.music)
_toggle("shuffle", N_("Shuffle"), "Ctrl+F9")
_volume("louder", N_("Louder"), "Ctrl+↑", 10)
_volume("quieter", N_("Quieter"), "Ctrl+↓", -10)
_toggle("muted", N_("Mute"), "Ctrl+0")
_toggle("effects", N_("Stone sounds"), "Ctrl+9")
add("music_files", N_("Files…"), "", MusicPlayer, MusicPlayer.choose_files)
add("music_folder", N_("Folder…"), "", MusicPlayer, MusicPlayer.choose_folder)
add("own_music", N_("Gobang's own piece"), "", MusicPlayer, lambda a: a.app.change_settings(tracks="", music=True))
