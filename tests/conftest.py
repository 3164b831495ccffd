import contextlib
import os
import shutil
import sys

import pytest
from hypothesis import settings

from gobang import i18n
from gobang.engine.coach.knowledge import KNOWLEDGE
from tests.user import User
from tools import compiled
from tools.drive.desktop import Desktop

# The tests run the compiled engine, as users do. One of them holds it equal to its source.
with contextlib.suppress(RuntimeError):
    compiled.use()

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The data folder. No test sees the real one, or the system's language."""
    path = tmp_path / "数据 folder"
    monkeypatch.setenv("GOBANG_DATA_DIR", str(path))
    monkeypatch.setenv("GOBANG_AUDIO", "null")
    monkeypatch.setenv("GOBANG_LISTEN", "127.0.0.1:0")
    monkeypatch.setenv("LANGUAGE", "en")
    i18n.set_language("en")
    return path


@pytest.fixture(autouse=True)
def quick_coach(monkeypatch):
    """The coach starts without what other tests taught it, and its reviews are short. Plain blunders need no more."""
    from gobang.engine.coach import review  # This must come after the compiled engine is chosen.

    KNOWLEDGE.forget()
    monkeypatch.setattr(review, "EFFORT", review.Effort(1000, 2000, 6000, 12_000, 30_000))


@pytest.fixture
def launch(folder):
    """Starts the program, again and again, on the same data folder."""
    users = []

    def launch(path=folder):
        users.append(User(path))
        return users[-1]

    yield launch
    for user in users:
        user.app.close()


@pytest.fixture
def user(launch):
    return launch()


@pytest.fixture(scope="session")
def display():
    """A virtual display where there can be one, so that the tests leave the real screen alone."""
    if sys.platform == "linux" and (shutil.which("Xvfb") or not os.environ.get("DISPLAY")):
        if not shutil.which("Xvfb"):
            pytest.fail("The window tests need a display: install Xvfb (Debian: apt-get install xvfb).")
        with Desktop(3840, 2160, managed=False) as desktop, pytest.MonkeyPatch.context() as patch:
            patch.setenv("DISPLAY", desktop.display)
            yield
    else:
        yield
