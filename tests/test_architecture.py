import ast
import subprocess
import sys

import pytest

from tests.helpers import ROOT

LAYERS = [
    {"model"},
    {"formats"},
    {"persistence", "art", "engine", "audio", "network"},
    {"controller"},
    {"view", "terminal"},
]
MODULES = sorted((ROOT / "gobang").glob("*/**/*.py"))


def layer(path):
    return path.relative_to(ROOT).parts[1]


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("depth", range(len(LAYERS)))
def test_imports_point_one_way(depth):
    for path in (path for path in MODULES if layer(path) in LAYERS[depth]):
        above = set().union(*LAYERS[depth:]) - {layer(path)}
        banned = tuple(f"gobang.{name}" for name in above) + (() if layer(path) == "view" else ("tkinter",))
        banned += ("gobang.i18n", "os.", "pathlib") if depth < 2 else ()
        assert [name for name in imports(path) if name.startswith(banned)] == [], path


def test_every_package_has_a_layer_and_is_in_the_wheel():
    assert set(map(layer, MODULES)) == set().union(*LAYERS)
    packages = {".".join(path.parent.relative_to(ROOT).parts) for path in MODULES}
    assert all(f'"{name}"' in (ROOT / "pyproject.toml").read_text(encoding="utf-8") for name in packages)


def test_the_main_menu_loads_no_parser_and_no_game(tmp_path):
    script = "import sys; from gobang import cli, launch; from gobang.view.screens import welcome; from gobang.view import window; import pathlib;"
    script += f"cli._welcome(launch.App(pathlib.Path({str(tmp_path)!r}))); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True).stdout.split()
    assert "gobang.controller.shell.main_menu" in loaded
    assert {"argparse", "gobang.formats.sgf", "gobang.model.game"}.isdisjoint(loaded)


def test_a_two_player_game_loads_no_engine_network_audio_or_importer(tmp_path):
    script = f"""
import pathlib, sys
from gobang.controller.shell import app
from gobang.controller import commands
from gobang.controller.shell import main_menu
program = app.App(pathlib.Path({str(tmp_path)!r}))
main_menu.new_game(program)
commands.for_key(program, "Space").run(program)
commands.command("review")
program.close()
print(*sys.modules)
"""
    loaded = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True).stdout.split()
    assert "gobang.controller.play.activity" in loaded
    assert {"socket", "miniaudio", "gobang.engine.core.position", "gobang.formats.registry"}.isdisjoint(loaded)
