"""The screen for starting a network game."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk

from gobang.controller.online.lobby import Lobby
from gobang.controller.shell.display import Message
from gobang.controller.text import opening_rules, wording
from gobang.i18n import _
from gobang.network.discovery import Peer
from gobang.view.drag_scrolling import add_scrolling
from gobang.view.screens.screen import Screen
from gobang.view.widgets.button import SMALL, Button, ButtonContent
from gobang.view.widgets.card import Card
from gobang.view.widgets.plate import Box
from gobang.view.widgets.updating import add_row, set_shown

_SIDE = 330
_MOST_ADDRESSES = 4


class LobbyScreen(Screen[Lobby]):
    """The screen of the lobby: the players on this network, the terms of a call, and a field for an address."""

    card: Card

    def build(self) -> None:
        px = self.px
        self._peers: list[Peer] = []
        self.configure(padx=px(12), pady=px(6))
        self.columnconfigure(0, weight=1)
        self.rowconfigure(1, weight=1)
        title = self.title(self, _("Network game"))
        title.grid(sticky="w", pady=(0, px(8)))
        self._build_players().grid(row=1, column=0, sticky="nsew")
        self._build_side().grid(row=1, column=1, sticky="ns", padx=(px(12), 0))
        bottom = self.frame(self)
        bottom.grid(row=2, columnspan=2, sticky="ew", pady=(px(8), 0))
        self.label(bottom, _("Address")).pack(side="left")
        self.address = self.field(bottom, self.activity.address, partial(setattr, self.activity, "address"), width=24)
        self.address.pack(side="left", padx=px(8))
        self.button(bottom, "call", kind="accent").pack(side="left", ipadx=px(24))
        self.button(bottom, "hang_up").pack(side="left", padx=px(6), ipadx=px(6))
        self.button(bottom, "back").pack(side="right", ipadx=px(16))

    def render(self) -> None:
        super().render()
        lobby = self.activity
        terms = self.activity.terms
        if lobby.peers != self._peers:
            self._peers = lobby.peers
            self.table.delete(*self.table.get_children())
            for index, peer in enumerate(self._peers):
                add_row(self.table, index, [peer.name or _("A player"), str(peer.address)])
                if str(peer.address) == lobby.address:
                    self.table.selection_set(index)
        set_shown(self._nobody, not self._peers)
        texts = {
            "rule": wording.rule(terms.rule),
            "size": f"{terms.size}×{terms.size}",
            "clock": wording.clock(terms.clock),
            "opening": opening_rules.name(terms.opening),
            "caller_starts": _("I start") if lobby.caller_starts else _("They start"),
        }
        for field, button in self._terms.items():
            button.change(text=f"{texts[field]} ›")
        self.card.render(Message(lobby.message_text()))
        set_shown(self._own, not (lobby.question() or lobby.message_text()))

    def take_focus(self) -> None:
        self.address.focus_set()

    def _build_players(self) -> tk.Frame:
        frame = Box(self, self.style, padding=6)
        frame.grid_propagate(False)
        frame.columnconfigure(0, weight=1)
        frame.rowconfigure(0, weight=1)
        self.table = ttk.Treeview(frame, style="Games.Treeview", show="headings", selectmode="browse", columns=[0, 1])
        for column, title in enumerate((_("Players on this network"), _("Address"))):
            self.table.heading(column, text=title, anchor="w")
            self.table.column(column, width=self.px(150))
        self.table.grid(sticky="nsew")
        add_scrolling(self, frame, self.table).grid(row=0, column=1, sticky="ns")
        self.table.bind("<<TreeviewSelect>>", lambda event: self._take_address())
        self.table.bind("<Double-1>", self._double_click)
        self.table.bind("<FocusIn>", self._mark_a_player)
        frame.show_focus_of(self.table)
        text = _("Nobody yet. Whoever opens Network game on this network appears here.")
        self._nobody = self.paragraph(frame, self.px(300), text, quiet=True, justify="center", anchor="center")
        self._nobody.grid(row=0, column=0)
        return frame

    def _build_side(self) -> tk.Frame:
        px = self.px
        lobby = self.activity
        side = self.frame(self, width=px(_SIDE))
        side.grid_propagate(False)
        side.columnconfigure((0, 1), weight=1, uniform="terms")
        self.label(side, _("Your name")).grid(row=0, column=0, sticky="w")
        self.field(side, lobby.own_name, lobby.set_name).grid(row=0, column=1, sticky="ew")
        label = self.label(side, _("If you call (click to change):"), quiet=True)
        label.grid(columnspan=2, sticky="w", pady=(px(8), 0))
        self._terms = {}
        for index, field in enumerate(("rule", "size", "clock", "opening", "caller_starts")):
            next_choice = partial(self.window.act, partial(lobby.next_choice, field))
            button = Button(side, self.style, ButtonContent(""), next_choice, SMALL)
            button.subject = partial(str, field)  # The subject never changes, so quick clicks all count.
            row, column = divmod(index, 2)
            button.grid(row=2 + row, column=column, sticky="ew", padx=(px(4) if column else 0, 0), pady=px(2))
            self._terms[field] = button
        addresses = lobby.own_addresses()[:_MOST_ADDRESSES]
        lines = [_("This PC's address:"), *addresses] if addresses else []
        self._own = self.label(side, "\n".join(lines))
        self._own.grid(row=5, columnspan=2, sticky="w", pady=(px(8), 0))
        side.rowconfigure(6, weight=1)
        self.card = Card(side, self, px(_SIDE))
        self.card.grid(row=6, columnspan=2, sticky="sew")
        return side

    def _double_click(self, event: object) -> None:
        if self.table.selection():
            self.window.command("call")

    def _mark_a_player(self, event: object) -> None:
        """Select a player when the table takes the focus, unless an address has been typed.

        The arrow keys could not select the only player in a list of one.
        """
        if self._peers:
            self.table.focus(self.table.focus() or 0)
            if not self.address.get():
                self.table.selection_set(self.table.focus())

    def _take_address(self) -> None:
        for row in self.table.selection():
            self.address.delete(0, "end")
            self.address.insert(0, str(self._peers[int(row)].address))
