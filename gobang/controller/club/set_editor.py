"""Editing one of the teacher's sets of homework, and writing the file for the pupils."""

from __future__ import annotations

from functools import partial
from typing import Callable

from gobang.controller.club import entries
from gobang.controller.club.sets import PuzzleSet, entries_of
from gobang.controller.errors import CannotConvert
from gobang.controller.learn.homework import is_sound_text, name_of
from gobang.controller.records.exporting import file_name
from gobang.controller.shell.activity import Question
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.shell.waiting import WRITING, run_with_progress
from gobang.controller.text import wording
from gobang.formats import sgf
from gobang.formats.errors import UnknownExtension
from gobang.i18n import _
from gobang.model.text import clean_name
from gobang.persistence.game_file import write_set
from gobang.persistence.homework import HomeworkSet


class SetEditor(PuzzleSet):
    """One of the teacher's own sets, whose puzzles can be put in order, given titles and taken out."""

    buttons = ("move_up", "move_down", "save_as")
    more_buttons = ("rename", "retitle", "delete", "print")

    def __init__(self, app: App, set_id: str) -> None:
        super().__init__(app, "", [])
        self._set = HomeworkSet(set_id, "", {})
        self._texts_listed: list[str] = []  # The stored text of each entry.

    def label_of(self, command: str) -> str | None:
        return {"move_up": "↑", "move_down": "↓", "save_as": _("Save…"), "rename": _("Name…")}.get(command)

    def commands(self) -> Handlers:
        return {
            **super().commands(),
            "move_up": Handler(partial(self._move, -1), self.index > 0),
            "move_down": Handler(partial(self._move, 1), self.index + 1 < len(self.shown)),
            "rename": Handler(self._ask_for_a_name),
            "retitle": Handler(self._ask_for_a_title, bool(self.shown)),
            "clear": Handler(self._ask_to_clear),
            "print": Handler(self._print_with_answers, bool(self.shown)),
            "save_as": Handler(self._save, bool(self.shown)),
        }

    def can_delete(self) -> bool:
        return bool(self.shown)

    def _load(self) -> list[int]:
        self._set = self.app.store.homework.find(self._set.id) or self._set._replace(puzzles={})
        self.name = name_of(self._set)
        self.entries = entries_of(self._set)
        self._texts_listed = list(filter(is_sound_text, self._set.puzzles))
        unsound = [clean_name(title or text) for text, title in self._set.puzzles.items() if not is_sound_text(text)]
        notice = _(
            "The puzzle “{name}” is damaged. It stays in homework.json, but is not listed, printed or handed out."
        )
        for text in wording.first_few([notice.format(name=name) for name in unsound]):
            self.app.notify(text)
        return super()._load()

    def _reveal(self) -> None:
        """Record nothing: it is the teacher who prints here, whoever played last."""

    def _empty_text(self) -> str:
        return _("Press Add to homework at any puzzle, or make your own from any record with More > To homework.")

    def _delete_question(self) -> str:
        return _("Take this puzzle out of the homework?")

    def _delete(self, item: int) -> None:
        unwanted = self._texts_listed[item]
        self._change_puzzles(lambda puzzles: {text: title for text, title in puzzles.items() if text != unwanted})

    def _change_puzzles(self, change: Callable[[dict[str, str]], dict[str, str]]) -> None:
        self.app.store.homework.change_set(self._set.id, lambda kept: kept._replace(puzzles=change(kept.puzzles)))
        self.enter()

    def _move(self, step: int) -> None:
        one, other = self._texts_listed[self.index], self._texts_listed[self.index + step]

        def swap(puzzles: dict[str, str]) -> dict[str, str]:
            exchange = {one: other, other: one} if one in puzzles and other in puzzles else {}
            return {exchange.get(text, text): puzzles[exchange.get(text, text)] for text in puzzles}

        self.index += step
        self._change_puzzles(swap)

    def _ask_for_a_name(self) -> None:
        def rename() -> None:
            name = clean_name(self.typed)
            self.app.store.homework.change_set(self._set.id, lambda kept: kept._replace(name=name))
            self.enter()

        self.typed = self._set.name
        self.asked = Question(_("A name for this set:"), _("Rename"), _("Cancel"), rename, wants_text=True)

    def _ask_for_a_title(self) -> None:
        chosen = self._texts_listed[self.index]

        def retitle() -> None:
            new = clean_name(self.typed)
            self._change_puzzles(
                lambda puzzles: {text: new if text == chosen else old for text, old in puzzles.items()}
            )

        self.typed = self.entries[self.index].title
        self.asked = Question(_("A title for this puzzle:"), _("OK"), _("Cancel"), retitle, wants_text=True)

    def _ask_to_clear(self) -> None:
        clear = partial(self._change_puzzles, lambda puzzles: {})
        self.asked = Question(_("Take all puzzles out of this set?"), _("Clear"), _("Keep"), clear, is_final=True)

    def _save(self) -> None:
        path = self.app.desktop.choose_file_to_save(file_name(self.title()), [".sgf"])
        if not path:
            return
        if path.suffix.lower() != ".sgf":
            raise CannotConvert(path, UnknownExtension(path.suffix, (".sgf",)))
        records = [entries.to_record(entry.puzzle, entry.title, self.title()) for entry in self.entries if entry.puzzle]

        def saved(result: None) -> None:
            self.app.brief_status = _("Saved as {path}").format(path=path)

        run_with_progress(self.app, WRITING, path.name, partial(write_set, path, sgf.write_all(records)), saved)
