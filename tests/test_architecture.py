import ast
import re
import subprocess
import sys
from collections import Counter

import pytest

from tests.helpers import ROOT, declared

LAYERS = [
    {"model"},
    {"formats"},
    {"persistence", "art", "engine", "audio", "network"},
    {"controller"},
    {"view", "terminal"},
    {"cli"},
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


# The controller's floors, from the bottom up. Each imports only from those below it.
FLOORS = [
    *("errors", "text", "shell", "records"),
    *("players", "play", "online", "coach", "study", "story", "lists", "learn", "help", "club", "home"),
    "routes",
]


def test_the_controllers_floors_import_only_downwards():
    floors = set()
    for path in (path for path in MODULES if layer(path) == "controller" and name_of(path) != "gobang.controller"):
        floor = name_of(path).split(".")[2]
        floors.add(floor)
        imported = {name.split(".")[2] for name in imports(path) if name.startswith("gobang.controller.")}
        assert imported <= set(FLOORS[: FLOORS.index(floor) + 1]), path
    assert floors == set(FLOORS)
    assert re.findall(r"(?m)^        (\w+)", controller_map()) == FLOORS[::-1]


def controller_map():
    text = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    return text[text.index("  controller/") : text.index("  engine/")]


def nodes(path):
    return ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def test_no_two_public_classes_share_a_name():
    names = Counter(node.name for path in MODULES for node in nodes(path) if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1 and not name.startswith("_")] == []


def test_only_the_window_reads_the_name_of_an_activitys_screen():
    def reads_it(node):
        return isinstance(node, ast.Attribute) and node.attr == "screen"

    readers = {name_of(path) for path in MODULES if layer(path) != "view" and any(map(reads_it, nodes(path)))}
    readers |= {name_of(path) for path in MODULES if "activity.screen" in path.read_text(encoding="utf-8")}
    assert readers == {"gobang.view.window"}


def test_every_activitys_screen_is_found_by_its_name():
    lookup = pytest.importorskip("gobang.view.screens.lookup")
    for name in declared("screen"):
        assert issubclass(lookup.screen_class(name), lookup.Screen)


def test_no_widget_overwrites_the_name_by_which_tkinter_frees_it():
    sources = (path.read_text(encoding="utf-8") for path in MODULES if layer(path) == "view")
    assert not any("self._name =" in source for source in sources)


def test_screens_and_panels_never_reach_through_an_activity():
    parts = {"live", "lookback", "cursor", "stepper", "analysis", "findings", "handshake", "standing", "store", "sound"}
    parts |= {"review", "editing", "story", "mover", "tree"}
    for path in (path for path in MODULES if path.parent.name in ("screens", "panels")):
        assert {node.attr for node in nodes(path) if isinstance(node, ast.Attribute)} & parts == set(), path


def name_of(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).replace(".__init__", "")


def import_graph():
    """Wherever an import stands: at the top, inside a function, or only for the type checker."""
    paths = {name_of(path): path for path in (ROOT / "gobang").rglob("*.py")}
    graph = {}
    for module, path in paths.items():
        targets = {name if name in paths else name.rpartition(".")[0] for name in imports(path)}
        graph[module] = targets & paths.keys()
    return graph


def modules_in_circles(graph):
    """What is left when those that import nothing, or that nothing imports, are taken away again and again."""
    left = set(graph)
    while True:
        imported = {target for module in left for target in graph[module]}
        ends = {module for module in left if module not in imported or not graph[module] & left}
        if not ends:
            return left
        left -= ends


def test_no_modules_import_each_other_in_a_circle():
    graph = import_graph()
    assert modules_in_circles(graph) == set()
    graph["gobang.model.board"].add("gobang.model.game")
    assert {"gobang.model.board", "gobang.model.game"} <= modules_in_circles(graph)


# What loads our own modules inside a function, each for the budget of start-up or memory.
LATE_IMPORTERS = {
    "gobang.cli.dispatch",
    "gobang.cli.launch",
    "gobang.cli.play",  # the network
    "gobang.cli.window",  # the formats
    "gobang.controller.routes",
    "gobang.controller.home.main_menu",  # its picture, and the games that it offers to go on with
    "gobang.controller.home.reading",  # sets of puzzles
    "gobang.controller.shell.app",  # the sentences for errors
    "gobang.controller.play.activity",  # the computer's seats
    "gobang.controller.lists.saved_games",  # the remote seat
    "gobang.controller.study.draft_saver",  # the formats, for a library
    "gobang.persistence.drafts",
    "gobang.persistence.store",
    "gobang.persistence.stored_file",  # the encodings, for a damaged file
    "gobang.view.screens.welcome",  # the pictures, and the card of a question
    "gobang.view.widgets.who",  # the roster and the face, after the main menu is painted
    "gobang.view.style",  # the painter
    "gobang.view.dialogs",  # the formats' extensions
    "gobang.controller.shell.sound",  # audio
    "gobang.controller.play.hints",  # the engine's core, as below
    "gobang.controller.story.narrator",
    "gobang.controller.coach.analysis",
    "gobang.controller.coach.review",
    "gobang.controller.coach.toolbox",
    "gobang.engine.coach.finish",
    "gobang.engine.coach.puzzles",
}


def test_imports_stand_at_the_top_and_only_screens_are_loaded_by_name():
    late = set()
    for path in MODULES:
        tree = ast.parse(path.read_text(encoding="utf-8"))
        inner = (node for each in ast.walk(tree) if isinstance(each, ast.FunctionDef) for node in ast.walk(each))
        if any(isinstance(node, ast.ImportFrom) and node.module.startswith("gobang") for node in inner):
            late.add(name_of(path))
        assert ("importlib.import_module" in imports(path)) == (name_of(path) == "gobang.view.screens.lookup"), path
    assert late == LATE_IMPORTERS


def test_every_class_says_what_it_is_for():
    trees = {name_of(path): ast.parse(path.read_text(encoding="utf-8")) for path in MODULES}
    classes = [(name, node) for name, tree in trees.items() for node in tree.body if isinstance(node, ast.ClassDef)]
    assert [f"{name}.{node.name}" for name, node in classes if not ast.get_docstring(node)] == []


def test_every_package_has_a_layer_and_is_in_the_wheel():
    assert set(map(layer, MODULES)) == set().union(*LAYERS)
    packages = {".".join(path.parent.relative_to(ROOT).parts) for path in MODULES}
    assert all(f'"{name}"' in (ROOT / "pyproject.toml").read_text(encoding="utf-8") for name in packages)


def modules_loaded(folder, steps):
    script = f"""
import pathlib, sys
from gobang.cli import launch
from gobang.controller.shell.command_table import CommandTable
from gobang.view.screens.lookup import screen_class
import gobang.view.window
app = launch.App(pathlib.Path({str(folder)!r}), launch.ROUTES)
app.go("main_menu")
for key in {steps!r}:
    CommandTable(app).run(CommandTable(app).for_key(key))
screen_class(app.activity.screen)
app.close()
print(*sys.modules)
"""
    return subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True).stdout.split()


def test_the_main_menu_loads_no_parser_and_no_game(tmp_path):
    loaded = modules_loaded(tmp_path, [])
    assert "gobang.controller.home.main_menu" in loaded
    assert {"argparse", "gobang.formats.sgf", "gobang.model.game"}.isdisjoint(loaded)


def test_a_two_player_game_loads_no_engine_network_audio_or_importer(tmp_path):
    loaded = modules_loaded(tmp_path, ["1", "Space"])
    assert "gobang.controller.play.activity" in loaded
    unwanted = {"socket", "miniaudio", "charset_normalizer", "gobang.engine.core.position", "gobang.formats.registry"}
    assert unwanted.isdisjoint(loaded)
