"""The controllers, driven through the command table as any front end drives them."""

import itertools
import time

from gobang.controller import commands
from gobang.controller.shell.app import App
from gobang.controller.shell.main_menu import Welcome
from tests.helpers import Clock, FakeDesktop, names, points


class User:
    def __init__(self, folder):
        self.clock = Clock()
        self.app = App(folder, "en", self.clock, itertools.count().__next__)
        self.app.desktop = self.desktop = FakeDesktop()
        self.act(lambda: self.app.start(Welcome(self.app)))

    @property
    def now(self):
        return self.app.activity

    @property
    def moves(self):
        return names(self.now.moves[: self.now.ply])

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
        return commands.command(name).enabled(self.app)

    def do(self, *command_names):
        for name in command_names:
            assert self.can(name), f"{name} is disabled"
            self.act(lambda name=name: commands.command(name).run(self.app))
        return self

    def press(self, *keys):
        for key in keys:
            command = commands.for_key(self.app, key)
            if command:
                self.do(command.name)
        return self

    def click(self, moves):
        for point in points(moves):
            self.act(lambda point=point: self.now.click(point))
        return self

    def reply(self, text):
        self.now.typed = text
        return self.do("yes")

    def start(self, **choices):
        self.do("options")
        self.now.choices = self.now.choices._replace(**choices)
        return self.do("start")

    def open(self, path):
        self.desktop.path = path
        return self.do("open").wait()

    def rows(self):
        return [tuple(self.now.cells(item)) for item in self.now.shown]
