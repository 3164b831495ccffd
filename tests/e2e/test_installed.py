"""The package as a user installs it. GOBANG_INSTALLED lists `gobang` commands installed outside the checkout."""

import os

import pytest

from tools.drive.desktop import board_with, wait_for

COMMANDS = [path for path in os.environ.get("GOBANG_INSTALLED", "").split(os.pathsep) if path]


@pytest.mark.parametrize("command", COMMANDS)
def test_it_plays_and_finds_its_classics(source, desktop, command):
    source.command, source.environment = [command], {}
    assert b'build="compiled"' in source.run("engine", input=b"ABOUT\n").stdout
    source.start("play", "--size", "13", "--rule", "renju", "--lang", "zh")
    board_with(desktop, 0, 13).click("g7")
    wait_for(lambda: "SZ[13]RU[Renju]" in source.saves(), "the save")
    desktop.key("F1", "ctrl+k", "Return", "End", "Left")
    board_with(desktop, 20)
    source.quit()
