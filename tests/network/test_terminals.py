"""Terminal games in processes of their own: with earlier releases, and with a host that never answers."""

import io
import socket
import subprocess
import sys
import tarfile
import threading
import time
from contextlib import ExitStack, suppress

import pytest

from gobang.network.messages import encode
from tests.helpers import BLACK_WINS, ROOT

RELEASES = {"1.0": "0e4ff01", "1.1": "6a441e2"}


class Terminal:
    def __init__(self, source, folder, *arguments):
        command = [sys.executable, "-m", "gobang", "play", "--terminal", "--data-dir", folder, *arguments]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        self.process = subprocess.Popen(command, cwd=source, bufsize=0, **pipes)
        self.source, self.folder, self.said = source, folder, b""
        self._seen = 0
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        while chunk := self.process.stdout.read(4096):
            self.said += chunk

    def type(self, *lines):
        self.process.stdin.write("".join(f"{line}\n" for line in lines).encode())
        return self

    def until(self, text):
        """What it has said up to `text`, which is then forgotten."""
        for _ in range(6000):
            if text.encode() in self.said[self._seen :]:
                start = self._seen
                self._seen = self.said.index(text.encode(), start) + len(text.encode())
                return self.said[start : self._seen].decode(errors="replace")
            time.sleep(0.01)
        raise AssertionError(f"{text!r} never came: {self.said.decode(errors='replace')[-1500:]}")

    def kill(self):
        self.process.kill()
        self.process.wait()
        self._reader.join()
        self.process.stdin.close()
        self.process.stdout.close()


@pytest.fixture
def terminal():
    with ExitStack() as stack:

        def start(*arguments):
            started = Terminal(*arguments)
            stack.callback(started.kill)
            return started

        yield start


def source_of(release, folder):
    command = ["git", "archive", RELEASES[release]]
    try:
        archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        pytest.skip(f"release {release} is not in this checkout's history")
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extraction_filter = getattr(tarfile, "data_filter", None)
        tar.extractall(folder)
    return folder


def meet(terminal, folder, release, old, *terms):
    """Start a host and a guest, of which the one that `old` names is the earlier release."""
    source = source_of(release, folder / "source")
    host = terminal(source if old == "host" else ROOT, folder / "host", "--host", "127.0.0.1:0")
    host.until("Waiting for a call at ")
    address = host.until("\n").strip()
    return host, terminal(source if old == "guest" else ROOT, folder / "guest", "--join", address, *terms)


@pytest.mark.parametrize("old", ["host", "guest"])
def test_the_player_is_told_to_update_release_1_0(terminal, tmp_path, old):
    host, guest = meet(terminal, tmp_path, "1.0", old)
    host.type("yes")
    ours = guest if old == "host" else host
    assert "to move" not in ours.until("has Gobang 1.0, which cannot play with this one. Please update it.")


@pytest.mark.parametrize("old", ["host", "guest"])
@pytest.mark.parametrize(("opening", "stones"), [("swap2", "h8 h9 h10"), ("swap", "h8")])
def test_an_opening_with_release_1_1_is_resumed_after_a_kill(terminal, tmp_path, old, opening, stones):
    host, guest = meet(terminal, tmp_path, "1.1", old, "--opening", opening)
    count = len(stones.split())
    host.type("yes", "white", "a1")
    guest.type(*stones.split()).until(f"{count + 1}. ")
    guest.kill()
    terminal(guest.source, guest.folder, "--continue").type("o15")
    assert host.until(f"{count + 2}. ") and host.until("o15")


@pytest.mark.parametrize("old", ["host", "guest"])
def test_a_game_with_release_1_1_is_resumed_after_a_kill(terminal, tmp_path, old):
    host, guest = meet(terminal, tmp_path, "1.1", old)
    moves = BLACK_WINS.split()
    host.type("yes", *moves[1::2])
    guest.type(*moves[:4:2]).until("4. ")
    guest.kill()
    guest = terminal(guest.source, guest.folder, "--continue")
    guest.until("4. ")
    guest.until("to move")
    guest.type(*moves[4::2])
    for side in (host, guest):
        side.until("(Black) won. That is number 1")


@pytest.mark.parametrize(
    ("lines", "last_words"),
    [
        ("h8 resign", "resigned"),
        ("h8 quit", "is saved"),
        ("h8", "is saved"),
        ("h8 h9 quit", "is saved"),
        ("h8 h9 resign", "resigned"),
    ],
)
def test_a_host_that_never_answers_cannot_hold_a_terminal(terminal, tmp_path, lines, last_words):
    with socket.create_server(("127.0.0.1", 0)) as server:
        guest = terminal(ROOT, tmp_path, "--join", f"127.0.0.1:{server.getsockname()[1]}")
        server.settimeout(60)
        with server.accept()[0] as host:
            host.sendall(encode("welcome", name="", secret="0" * 32, speaks=2))
            guest.type("a1")
            with host.makefile("rb") as heard:
                next(line for line in heard if b"place a1" in line)
            host.sendall(encode("done") + encode("act", at=1, action="place a2", left=0))
            guest.type(*lines.split()).process.stdin.close()
            for _ in range(600):
                if guest.process.poll() is not None:
                    break
                with suppress(OSError):
                    host.send(encode("ping"))
                time.sleep(0.1)
    assert guest.process.poll() == 0 and guest.until(last_words)
