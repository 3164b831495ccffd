"""Other threads wait while the window answers an input."""

import threading

import pytest

from gobang import right_of_way
from gobang.controller.shell.background import Job


@pytest.fixture(autouse=True)
def lasting_claim(monkeypatch):
    monkeypatch.setattr(right_of_way, "_LONGEST_CLAIM", 600)
    right_of_way.claim()
    yield
    right_of_way.release()


def test_a_job_waits_for_the_release():
    has_run = threading.Event()
    Job(lambda should_stop: has_run.set())
    assert not has_run.wait(0.05)
    right_of_way.release()
    assert has_run.wait(30)


def test_whoever_waits_for_a_job_or_a_save_lets_it_run(user, folder):
    assert Job(lambda should_stop: should_stop()).result() is False
    right_of_way.claim()
    user.do("new").click("h8")
    assert list(folder.glob("saves/*.sgf"))
