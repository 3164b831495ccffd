"""The status at the bottom of the window."""

from __future__ import annotations

from gobang.view.style import Style
from gobang.view.widgets.plate import Plate

_TEXT_SIZE = 13


class StatusLine(Plate):
    """One line of text in the middle of the window's width. A text that is too long shrinks, and is then cut."""

    def __init__(self, style: Style) -> None:
        super().__init__(style.root, style)
        self.text = ""
        self._item = self.create_text(0, 0, fill=style.theme.quiet)
        line_height = int(self.tk.call("font", "metrics", style.font(_TEXT_SIZE), "-linespace"))
        self.configure(height=line_height + style.px(6))

    def show(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.arrange()

    def arrange(self) -> None:
        width, height = self.extent
        self.fit_text(self._item, self.text, _TEXT_SIZE, False, width)
        self.coords(self._item, width // 2, height // 2)
