"""The screen of Help and About."""

from __future__ import annotations

import tkinter as tk
from functools import partial

from gobang.controller.help import manual
from gobang.controller.help.pages import Help, Page, open_link
from gobang.i18n import language
from gobang.view.drag_scrolling import add_scrolling
from gobang.view.focus import pass_on_tab
from gobang.view.screens.screen import Screen
from gobang.view.widgets.board import BoardCanvas
from gobang.view.widgets.button import ButtonContent, Proportions
from gobang.view.widgets.plate import Box

_TEXT_WIDTH = 680  # In a wider window, the margins grow and the lines do not.
_ARROW_LINES = 2
_WHEEL_LINES = 3
_ALL_LINES = 9999
_ENTRY = Proportions(text=13, height=22)


class PageScreen(Screen[Page]):
    """The screen of a page of text with diagrams and links, with its table of contents beside it."""

    def build(self) -> None:
        px = self.px
        style = self.style
        theme = self.style.theme
        self.configure(padx=px(12), pady=px(6))
        blocks = manual.parse(self.activity.source())
        self._build_contents([block for block in blocks if isinstance(block, manual.Text) and block.topic])
        box = Box(self, style, padding=6)
        bottom = self.frame(self)
        bottom.pack(side="bottom", fill="x", pady=(px(6), 0))
        text = tk.Text(
            box,
            wrap="char" if language() == "zh" else "word",
            font=style.font(15),
            background=theme.panel,
            foreground=theme.text,
            borderwidth=0,
            highlightthickness=0,
            cursor="arrow",
            takefocus=True,
            pady=px(12),
            spacing2=px(3),
            spacing3=px(8),
            width=1,
            height=1,
        )
        self.text = text
        if isinstance(self.activity, Help):
            self.button(bottom, "browser").pack(side="left", ipadx=px(6))
        self.button(bottom, "back").pack(side="right", ipadx=px(16))
        box.pack(fill="both", expand=True)
        self._bar = add_scrolling(self, box, text)
        self._bar.pack(side="right", fill="y")
        text.pack(fill="both", expand=True)
        box.bind("<Configure>", self._centre_text)
        text.tag_configure("h1", font=style.font(26, bold=True), foreground=theme.accent)
        text.tag_configure("h2", font=style.font(18, bold=True), foreground=theme.accent, spacing1=px(14))
        text.tag_configure("h3", font=style.font(15, bold=True), spacing1=px(10), spacing3=px(4))
        text.tag_configure("li", lmargin2=px(18), tabs=px(18), spacing3=px(4))
        text.tag_configure("bold", font=style.font(15, bold=True))
        text.tag_configure("keys", tabs=px(260), spacing3=px(3))
        text.tag_configure("link", foreground=theme.accent, underline=True)
        text.tag_configure("chosen", background=theme.accent, foreground=theme.on_accent)
        text.bind("<ButtonPress-1>", self._follow_a_click, add=True)  # A tag's binding would bypass the input filter.
        text.tag_bind("link", "<Enter>", lambda event: text.configure(cursor="hand2"))
        text.tag_bind("link", "<Leave>", lambda event: text.configure(cursor="arrow"))
        for block in blocks:
            self._insert(block)
        text.configure(state="disabled")
        self._bind_keys()
        if self.activity.topic:
            self._go_to(self.activity.topic)
        text.configure(yscrollcommand=self._scrolled)

    def _centre_text(self, event: tk.Event[tk.Misc]) -> None:
        margin = (event.width - self.px(_TEXT_WIDTH)) // 2
        self.text.configure(padx=max(self.px(12), margin))

    def _build_contents(self, headings: list[manual.Text]) -> None:
        self._topics = [heading.topic for heading in headings]
        contents = self.frame(self)
        contents.columnconfigure(0, minsize=self.px(190))
        for heading in headings:
            title = ButtonContent("".join(span.text for span in heading.spans), "link")
            entry = self.option(contents, title, _ENTRY, heading.topic, lambda: self.activity.topic, self._go_to)
            entry.configure(width=1)
            entry.grid(sticky="ew")
        if headings:
            contents.pack(side="left", anchor="n", padx=(0, self.px(8)))

    def _go_to(self, topic: str) -> None:
        self.activity.topic = topic
        self.text.yview(f"topic-{topic}")

    def _scrolled(self, first: float, last: float) -> None:
        """Move the scrollbar with the text, and mark the topic at the top of the page in the contents."""
        self._bar.set(first, last)
        passed = [topic for topic in self._topics if self.text.compare(f"topic-{topic}", "<=", "@0,0 +1 lines")]
        if self._topics and self.winfo_viewable():
            self.activity.topic = passed[-1] if passed else self._topics[0]
            self.render()

    def take_focus(self) -> None:
        self.text.focus_set()

    def handle_key(self, key: str, char: str) -> bool:
        on_link = key == "Enter" and bool(self.text.tag_ranges("chosen"))
        if on_link:
            self._follow("chosen.first")
        return on_link

    def _bind_keys(self) -> None:
        """Make the arrows, Home and End scroll the page, and Tab visit its links.

        A read-only Text would move its unseen caret instead, and keep Tab for itself.
        """
        text = self.text
        for key, amount in (("Up", -_ARROW_LINES), ("Down", _ARROW_LINES), ("Home", -_ALL_LINES), ("End", _ALL_LINES)):
            text.bind(f"<{key}>", partial(self._scroll, amount))
        pass_on_tab(text)
        text.bind("<Tab>", self._tab)
        text.bind("<FocusOut>", lambda event: text.tag_remove("chosen", "1.0", "end"))

    def _tab(self, event: object) -> str:
        """Highlight the next link that is in sight, or after the last one move the focus on to the next control."""
        text = self.text
        last_in_sight = f"@{text.winfo_width()},{text.winfo_height()}"
        start = "chosen.last" if text.tag_ranges("chosen") else "@0,0"
        link = text.tag_nextrange("link", start, last_in_sight)
        text.tag_remove("chosen", "1.0", "end")
        if link:
            text.tag_add("chosen", *link)
            text.see(link[0])
        else:
            text.tk.eval(f"focus [tk_focusNext {text}]")
        return "break"

    def _scroll(self, lines: int, event: tk.Event[tk.Misc]) -> str:
        self.text.yview_scroll(lines, "units")
        return "break"

    def _insert(self, block: manual.Block) -> None:
        text = self.text
        if isinstance(block, manual.Keys):
            text.insert("end", "".join(f"{label}\t{keys}\n" for label, keys in block.rows), "keys")
            return
        if isinstance(block, manual.Diagrams):
            for scene, caption in block.figures:
                figure = self.frame(text)
                side = self.px(manual.DIAGRAM_CELL * (scene.size + 0.5))
                board = BoardCanvas(figure, self.style, side=side)
                board.show(scene)
                label = self.paragraph(figure, side, caption, quiet=True, justify="center")
                for widget in (board, label):
                    widget.pack()
                    self._pass_on_wheel(widget)
                text.window_create("end", window=figure, padx=self.px(6), align="top")
            text.insert("end", "\n")
            return
        if block.topic:
            text.mark_set(f"topic-{block.topic}", "end-1c")
            text.mark_gravity(f"topic-{block.topic}", "left")
        text.insert("end", "•\t" if block.style == "li" else "", block.style)
        for span in block.spans:
            tags: tuple[str, ...] = (block.style,)
            if span.link:
                tags += ("link", span.link)
            elif span.bold:
                tags += ("bold",)
            text.insert("end", span.text, tags)
        text.insert("end", "\n", block.style)

    def _pass_on_wheel(self, widget: tk.Widget) -> None:
        """Make the mouse wheel scroll the page while the mouse is over `widget`."""
        widget.bind("<MouseWheel>", self._wheel)
        widget.bind("<Button-4>", partial(self._scroll, -_WHEEL_LINES))
        widget.bind("<Button-5>", partial(self._scroll, _WHEEL_LINES))

    def _wheel(self, event: tk.Event[tk.Misc]) -> str:
        return self._scroll(-_WHEEL_LINES if event.delta > 0 else _WHEEL_LINES, event)

    def _follow_a_click(self, event: tk.Event[tk.Misc]) -> None:
        index = f"@{event.x},{event.y}"  # This is the nearest character, which may be far from the click.
        left, _top, width, _height = self.text.bbox(index) or (0, 0, 0, 0)
        if "link" in self.text.tag_names(index) and left <= event.x < left + width:
            self._follow(index)

    def _follow(self, index: str) -> None:
        address = next(tag for tag in self.text.tag_names(index) if "://" in tag)
        self.window.act(partial(open_link, self.window.app, address))
