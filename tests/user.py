"""The controllers, driven through the command table as any front end drives them."""

import itertools
import time

from gobang.controller.play import words
from gobang.controller.routes import ROUTES
from gobang.controller.shell.app import App
from gobang.controller.shell.command_table import CommandTable
from gobang.persistence.choices import from_settings
from tests.helpers import Clock, FakeDesktop, names, points


class User:
    def __init__(self, folder):
        self.clock = Clock()
        self.app = App(folder, ROUTES, "en", self.clock, itertools.count().__next__)
        self.app.desktop = self.desktop = FakeDesktop()
        self.act(lambda: self.app.go("main_menu"))

    @property
    def now(self):
        return self.app.activity

    @property
    def moves(self):
        return names(self.now.turns[: self.now.ply])

    def act(self, action):
        self.app.perform(action)
        self.app.store.drain()
        self.app.poll()
        return self

    def wait(self):
        """Let time pass until nothing is under way."""
        while (wait := self.app.wait_time()) is not None:
            self.clock.now += max(wait, 0.1)
            time.sleep(0.001)
            self.app.poll()
        return self

    def until(self, condition, *others):
        """Poll this program and others until something holds. Their clocks stand still."""
        for _ in range(20_000):
            if condition():
                return self
            time.sleep(0.001)
            for user in (self, *others):
                user.app.poll()
        raise AssertionError("it never came about")

    def can(self, name):
        return CommandTable(self.app).is_enabled(name)

    def do(self, *command_names):
        for name in command_names:
            assert self.can(name), f"{name} is disabled"
            self.act(lambda name=name: CommandTable(self.app).run(name))
        return self

    def press(self, *keys):
        for key in keys:
            name = CommandTable(self.app).for_key(key)
            if name:
                self.do(name)
        return self

    def click(self, moves):
        for point in points(moves):
            self.act(lambda point=point: self.now.click(point))
        return self

    def reply(self, text):
        self.now.typed = text
        return self.do("yes")

    def start(self, **choices):
        """A game from the form. The choices are written as the settings have them."""
        return self.do("options").choose(**choices).do("start")

    def choose(self, **choices):
        settings = self.app.settings._replace(**{"black_seat": "person", "white_seat": "person", **choices})
        self.now.choices = from_settings(settings)
        return self

    def open(self, path):
        self.desktop.path = path
        return self.do("open").wait()

    def add_players(self, *names):
        return self.app.store.players.update(lambda roster: [roster.named(name) for name in names])

    def pick(self, title):
        """Choose the tile with this title."""
        return self.act(next(tile for tile in self.now.tiles if tile.title == title).choose)

    def table(self):
        """Return the texts of the sheet in front."""
        return [[cell.text for cell in row] for row in self.now.sheet.rows]

    def tap(self, text, beside=None):
        """Press the sheet's first cell with this text, in the row that also has the text `beside`."""
        row, texts = next(each for each in enumerate(self.table()) if {text, beside or text} <= set(each[1]))
        return self.act(lambda: self.now.press(row, texts.index(text)))

    def edit_the_set(self):
        return self.do("club", "class_sets").tap("Edit")

    def chat(self):
        return words.chat(self.now.live)

    def rows(self):
        return [tuple(self.now.cells(item)) for item in self.now.shown]
