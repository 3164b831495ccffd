"""The lists of homework sets, for a pupil and for the teacher, and the table of how the class did."""

from __future__ import annotations

from functools import partial
from typing import Sequence

from gobang.controller.club import carrying
from gobang.controller.club.set_editor import SetEditor
from gobang.controller.club.sets import KeptSet, entries_of
from gobang.controller.club.sheet import Cell, Sheet, SheetActivity, number
from gobang.controller.learn.homework import name_of
from gobang.controller.learn.marks import Marks
from gobang.controller.play.autosave import today
from gobang.controller.players import words as player_words
from gobang.controller.players.chooser import ask_who_if_unknown
from gobang.controller.shell.activity import Question
from gobang.controller.shell.app import App
from gobang.controller.shell.display import Tone
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.text import wording
from gobang.i18n import _
from gobang.model.attempts import Attempt, HelpTaken
from gobang.model.text import clean_name
from gobang.persistence.homework import MOST_SETS, HomeworkSet

_HELP_SIGNS = {HelpTaken.NONE: "", HelpTaken.HINT: "?", HelpTaken.ANSWER: "??"}
_MOST_HARD = 3  # The most puzzles that are named as hard.


class PupilsSets(SheetActivity):
    """The activity Homework, which shows the current player each set and how far they are with it."""

    is_list = True

    def title(self) -> str:
        return wording.joined(_("Homework"), player_words.name(Marks(self.app).player))

    def make_sheet(self) -> Sheet:
        solved_tasks = self.app.store.progress.solved(Marks(self.app).player)
        rows = []
        for kept in reversed(self.app.store.homework.read()):
            tasks = [entry.id for entry in entries_of(kept)]
            solved = len(solved_tasks.intersection(tasks))
            progress = _("{number} of {total}").format(number=solved, total=len(tasks))
            tone = Tone.GOOD if solved == len(tasks) else Tone.PLAIN
            if tasks:
                rows.append([Cell(name_of(kept), partial(self._open, kept)), Cell(progress, tone=tone)])
        note = _("Click a set to solve its puzzles.") if rows else _("Open the file that your teacher gave you.")
        return Sheet([_("Set"), _("Solved")], rows, note)

    def buttons(self) -> Sequence[str]:
        return "who", "open"

    def main_button(self) -> str:
        return "hand_in"

    def commands(self) -> Handlers:
        return {"who": self.app.link("who"), "hand_in": Handler(self._hand_in, bool(self.sheet.rows))}

    def enter(self) -> None:
        super().enter()
        if self.sheet.rows:
            ask_who_if_unknown(self.app)

    def _open(self, kept: HomeworkSet) -> None:
        self.app.visit(KeptSet(self.app, kept))

    def _hand_in(self) -> None:
        folders = [kept.folder for kept in self.app.store.homework.read() if kept.folder]
        carrying.hand_in(self.app, folders[-1] if folders else "")


class TeachersSets(SheetActivity):
    """The activity that lists the sets for the teacher, who makes, edits and deletes them and sees their results."""

    is_list = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.has_opened_homework = True

    def title(self) -> str:
        return _("Sets for the class")

    def make_sheet(self) -> Sheet:
        rows = []
        for kept in reversed(self.app.store.homework.read()):
            edit = Cell(_("Edit"), partial(self._edit, kept)) if kept.is_own else Cell()
            results = Cell(_("Results"), partial(self._show_results, kept))
            delete = Cell(_("Delete"), partial(self._ask_to_delete, kept))
            rows.append([Cell(name_of(kept)), number(len(kept.puzzles)), edit, results, delete])
        current = self.app.store.homework.current()
        note = _("Add to homework puts a puzzle into “{name}”.").format(name=name_of(current)) if current else ""
        return Sheet(
            [_("Set"), _("Puzzles in it"), "", "", ""], rows, note or _("Make a set, and then add puzzles to it.")
        )

    def main_button(self) -> str:
        return "new_set"

    def commands(self) -> Handlers:
        return {"new_set": Handler(self._ask_for_a_name, len(self.sheet.rows) < MOST_SETS)}

    def _ask_for_a_name(self) -> None:
        def make() -> None:
            name = clean_name(self.typed) or today()
            self._edit(self.app.store.homework.add_set(HomeworkSet("", name, {})))

        self.typed = ""
        self.asked = Question(_("A name for this set:"), _("OK"), _("Cancel"), make, wants_text=True)

    def _edit(self, kept: HomeworkSet) -> None:
        self.app.store.homework.choose(kept.id)
        self.app.visit(SetEditor(self.app, kept.id))

    def _show_results(self, kept: HomeworkSet) -> None:
        self.app.visit(ClassResults(self.app, kept))

    def _ask_to_delete(self, kept: HomeworkSet) -> None:
        def delete() -> None:
            self.app.store.homework.delete_set(kept)
            self.enter()

        text = _("Delete the set “{name}”? The pupils keep their stars.").format(name=name_of(kept))
        self.asked = Question(text, _("Delete"), _("Keep"), delete, is_final=True)


class ClassResults(SheetActivity):
    """The activity that shows how each pupil fared with each puzzle of a set."""

    def __init__(self, app: App, kept: HomeworkSet) -> None:
        super().__init__(app)
        self._name = name_of(kept)
        self._tasks = [entry.id for entry in entries_of(kept)]

    def title(self) -> str:
        return self._name

    def make_sheet(self) -> Sheet:
        store = self.app.store
        rows = []
        trouble = [0] * len(self._tasks)
        for player in sorted(store.players.read().players, key=lambda player: player.name.casefold()):
            attempts = store.progress.attempts(player)
            solved = store.progress.solved(player)
            cells = [_cell(attempts.get(task), task in solved) for task in self._tasks]
            rows.append([Cell(player.name), number(len(solved.intersection(self._tasks))), *cells])
            for index, task in enumerate(self._tasks):
                trouble[index] += task in attempts and not attempts[task].is_clean
        most = max(trouble, default=0)
        hardest = [index for index, count in enumerate(trouble) if count == most > 0]
        if most:
            counts = [number(count)._replace(tone=Tone.BAD if count == most else Tone.PLAIN) for count in trouble]
            rows.insert(0, [Cell(_("Had trouble")), Cell(), *counts])
        names = _(", ").join(str(index + 1) for index in hardest[:_MOST_HARD])
        note = wording.sentences(
            _("Hardest: puzzle {numbers}.").format(numbers=names) if hardest else "",
            _("✓ solved, ✓2 at try 2, ✗ not yet, ? with a hint, ?? with the answer; then the first wrong move."),
        )
        headings = [_("Name"), _("Solved"), *map(str, range(1, len(self._tasks) + 1))]
        return Sheet(headings, rows, note, fixed_columns=2)

    def buttons(self) -> Sequence[str]:
        return "print", "save_table"

    def main_button(self) -> str:
        return "import_folder"

    def commands(self) -> Handlers:
        return {**self.paper_commands(), **carrying.import_commands(self.app)}


def _cell(attempt: Attempt | None, is_solved: bool) -> Cell:
    """Return what the table says of one pupil and one puzzle. Of stars from an earlier release, no more is known."""
    if not attempt:
        return Cell("★" if is_solved else "")
    tries = str(attempt.wrong_tries + 1) if attempt.is_solved and attempt.wrong_tries else ""
    words = [("✓" if attempt.is_solved else "✗") + tries, _HELP_SIGNS[attempt.help_taken], *attempt.wrong_moves[:1]]
    tone = Tone.GOOD if attempt.is_clean else Tone.PLAIN if attempt.is_solved else Tone.BAD
    return Cell(" ".join(filter(None, words)).upper(), tone=tone)
