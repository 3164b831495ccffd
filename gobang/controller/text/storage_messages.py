"""What is said about the files of the data folder: which are unsaved, and what became of a damaged one."""

from __future__ import annotations

from typing import Iterable

from gobang.controller.text import wording
from gobang.i18n import N_, _
from gobang.persistence.errors import Damaged, Remedy, Unsaved

_SUBJECTS = {  # What each file or folder holds, the most important first.
    "saves": N_("the game"),
    "leaderboard.json": N_("the leaderboard"),
    "results.json": N_("the results"),
    "players.json": N_("the players"),
    "progress": N_("the stars"),
    "events": N_("the event"),
    "drafts": N_("the edits to a record"),
    "classics": N_("your classics"),
    "homework.json": N_("the homework"),
    "puzzles.json": N_("your own puzzles"),
    "network.json": N_("the key to the network game"),
    "bookmarks.json": N_("your place in the classics"),
    "settings.json": N_("the settings"),
    "played.json": N_("the order of the saved games"),
    "copies": N_("a spare copy"),
    "errors.log": N_("the error log"),
}
_NOT_IN_THE_SAVES = {  # What each file lacks after it has been rebuilt from the saved games.
    "players.json": N_("Faces, own help, merges and players without a saved game are missing."),
    "results.json": N_("The results of deleted games, and losses that were taken back, are missing."),
    "leaderboard.json": N_("The wins of deleted games are missing."),
}


def subjects(names: Iterable[str]) -> str:
    """Return a list, in words, of what the data folder's files with these names hold."""
    held = {name.partition("/")[0] for name in names}
    if "saves" in held:
        held -= {"played.json", "copies"}  # These are written with every move, so they need no mention.
    return _(", ").join(_(words) for name, words in _SUBJECTS.items() if name in held)


def unsaved(error: Unsaved, cause: str) -> str:
    return wording.sentences(_("Not saved: {what}.").format(what=subjects(error.names)), cause)


def damaged(error: Damaged) -> str:
    if error.is_missing:
        fault = _("The file {name} is missing.")
    elif error.encoding:
        fault = _("The file {name} seems to have been saved as {encoding}, and not as UTF-8.")
    else:
        fault = _("The file {name} is damaged.")
    fault = fault.format(name=error.name.rpartition("/")[2], encoding=error.encoding)
    kept = _("It was set aside as {kept}.").format(kept=error.kept) if error.kept else ""
    return wording.sentences(fault, kept, _remedy(error).format(what=subjects([error.name])))


def _remedy(error: Damaged) -> str:
    if error.remedy is Remedy.COPY:
        return _("Restored from the last good copy: {what}.")
    if error.remedy is Remedy.RECODED:
        return _("Its text was read in that encoding. Please check the names.")
    if error.remedy is Remedy.FROM_SAVES:
        rebuilt = _("It had no copy. Rebuilt from the saved games: {what}.")
        return wording.sentences(rebuilt, _(_NOT_IN_THE_SAVES[error.name]))
    if error.moves_rescued:
        return _("It had no copy. The game was rescued up to move {number}.").format(number=error.moves_rescued)
    return _("It had no copy. Missing: whatever could not be read of {what}.")
