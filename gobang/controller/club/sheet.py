"""A sheet: a table that is shown large, can be printed or saved as CSV, and whose cells may be buttons."""

from __future__ import annotations

from html import escape
from typing import Callable, NamedTuple, Sequence

from gobang.controller.club.printing import print_sheets, sheet_of_paper
from gobang.controller.records.exporting import file_name
from gobang.controller.shell.activity import Activity
from gobang.controller.shell.app import App
from gobang.controller.shell.display import Tone
from gobang.controller.shell.handler import Handler, Handlers
from gobang.formats import spreadsheet
from gobang.i18n import _
from gobang.model.text import printable
from gobang.persistence import files

_COLUMNS_ON_PAPER = 14  # A wider table is printed in strips, each with the columns that stay put.


class Cell(NamedTuple):
    """One cell of a sheet."""

    text: str = ""
    action: Callable[[], object] | None = None  # A cell with an action is a button.
    is_lit: bool = False
    tone: Tone = Tone.PLAIN
    is_number: bool = False  # Any other text must stay text in a spreadsheet.


def number(value: float) -> Cell:
    return Cell(f"{value:g}", is_number=True)


class Sheet(NamedTuple):
    """A table with its headings, and a note that stands under it."""

    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    note: str = ""
    fixed_columns: int = 0  # This many columns stay in sight while the others scroll.


class SheetActivity(Activity):
    """An activity that shows a sheet. A subclass makes it, and names the commands of the buttons under it."""

    screen = "sheet"
    help_topic = "club"
    is_for_a_projector = False  # The text grows to fill the window.

    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app
        self.tab = ""
        self.sheet = Sheet((), ())

    def title(self) -> str:
        raise NotImplementedError

    def make_sheet(self) -> Sheet:
        raise NotImplementedError

    def buttons(self) -> Sequence[str]:
        return ()

    def main_button(self) -> str:
        """Return the command of the large button, or "" if there is none."""
        return ""

    def tabs(self) -> dict[str, str]:
        return {}

    def show(self, tab: str) -> None:
        self.tab = tab
        self.asked = None
        self.enter()

    def enter(self) -> None:
        self.sheet = self.make_sheet()

    def settings_changed(self) -> None:
        self.sheet = self.make_sheet()  # Its words may be in another language now.

    def press(self, row: int, column: int) -> None:
        action = self.sheet.rows[row][column].action
        if action and not self.question():
            action()

    def sheet_for_paper(self) -> Sheet:
        return self.sheet

    def paper_commands(self) -> Handlers:
        has_rows = bool(self.sheet.rows)
        return {"print": Handler(self._print, has_rows), "save_table": Handler(self._save, has_rows)}

    def _print(self) -> None:
        headings, rows, note, fixed = self.sheet_for_paper()
        step = _COLUMNS_ON_PAPER - fixed
        pages = []
        for start in range(fixed, max(len(headings), fixed + 1), step):
            columns = [*range(fixed), *range(start, min(start + step, len(headings)))]
            head = _row("th", [headings[column] for column in columns])
            body = "".join(_row("td", [row[column].text for column in columns]) for row in rows)
            table = f"<table><thead>{head}</thead>{body}</table><p>{escape(printable(note))}</p>"
            pages.append(sheet_of_paper(self.title(), self.tabs().get(self.tab, ""), table))
        print_sheets(self.app, self.title(), "".join(pages))

    def _save(self) -> None:
        name = " ".join([self.title(), self.tabs().get(self.tab, "")])
        path = self.app.desktop.choose_file_to_save(file_name(name), [".csv"])
        if path:
            sheet = self.sheet_for_paper()
            rows = [
                [cell.text if cell.is_number else spreadsheet.as_text(cell.text) for cell in row] for row in sheet.rows
            ]
            files.write_bytes(path, spreadsheet.write([list(map(spreadsheet.as_text, sheet.headings)), *rows]))
            self.app.brief_status = _("Saved as {path}").format(path=path)


def _row(tag: str, texts: Sequence[str]) -> str:
    return "<tr>" + "".join(f"<{tag}>{escape(printable(text))}</{tag}>" for text in texts) + "</tr>"
