"""Thirty copies in network namespaces of their own, on one bridge:  python -m tools.stress.classroom

It shows that they all find each other, times a move beside a bare TCP round trip, and plays a game through a cut
link. Needs root and iproute2. The namespaces have no route to anywhere else, and are removed at the end.
"""

from __future__ import annotations

import json
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack
from pathlib import Path
from queue import Empty, Queue

from gobang.controller.online.lobby import Lobby
from gobang.controller.routes import ROUTES
from gobang.controller.shell.app import App
from gobang.model.board import Point
from tools.bench.latency_probe import crowded_game
from tools.drive.desktop import ROOT, Desktop, wait_for

COPIES = 30
PREFIX = f"gobang{os.getpid()}"


class Pupil:
    """One copy of the game. It obeys lines on stdin, and answers each with its state."""

    def __init__(self, folder: str, name: str) -> None:
        self.app = App(Path(folder), ROUTES, "en")
        self.app.change_settings(player_name=name, effects=False)
        self.app.start(Lobby(self.app))
        self.orders: Queue[str] = Queue()
        self.drawn: dict[int, float] = {}  # when each move was first on the screen
        self.clicked = 0.0
        self.window = None

    def run(self, shown: bool) -> None:
        threading.Thread(target=self._listen, daemon=True).start()
        if shown:
            self._run_window()
        while not shown:
            self._obey(self.app.wait_time() or 0.05)
            self.app.poll()

    def _listen(self) -> None:
        for line in sys.stdin:
            self.orders.put(line)
        os._exit(0)

    def _run_window(self) -> None:
        from gobang.view import system, window

        pupil = self

        class Timed(window.Window):
            def refresh(self) -> None:
                super().refresh()
                self.root.update_idletasks()
                self.root.winfo_pointerxy()
                pupil.drawn.setdefault(getattr(self.app.activity, "ply", 0), time.monotonic())

        def tick() -> None:
            self._obey(0)
            root.after(20, tick)

        root = system.create_root()
        self.window = Timed(root, self.app)
        tick()
        root.mainloop()

    def _obey(self, patience: float) -> None:
        try:
            word, argument = [*self.orders.get(timeout=patience).split(), ""][:2]
        except Empty:
            return
        now = self.app.activity
        if word == "call":
            now.address = str(next(peer.address for peer in now.handshake.peers if peer.name == argument))
            self.window.command("call")
        elif word == "yes":
            self.window.command("yes")
        elif word == "click":
            self.clicked = time.monotonic()
            self.window.act(lambda: now.click(Point.parse(argument)))
        now = self.app.activity
        state = {"peers": len(now.handshake.peers)} if now.screen == "lobby" else {}
        if now.screen == "play":
            state = {
                "moves": list(map(str, now.live.game.points)),
                "ready": now.live.seats.is_ready,
                "status": now.status(),
            }
        print(json.dumps({**state, "clicked": self.clicked, "drawn": self.drawn}), flush=True)


def bare_round_trip(host: str) -> None:
    if host == "serve":
        with socket.create_server(("", 9000)) as server, server.accept()[0] as connection:
            while data := connection.recv(99):
                connection.send(data)
        return
    with socket.create_connection((host, 9000)) as connection:
        times = []
        for _ in range(40):
            time.sleep(0.02)
            began = time.monotonic()
            connection.send(b"place h8\n")
            connection.recv(99)
            times.append(1000 * (time.monotonic() - began))
    print(f"a bare TCP round trip: median {statistics.median(times):.2f} ms")


def ip(command: str) -> None:
    subprocess.run(["ip", *command.split()], check=True)


def build_room(stack: ExitStack) -> None:
    for name in ("hub", *range(COPIES)):
        ip(f"netns add {PREFIX}-{name}")
        stack.callback(ip, f"netns del {PREFIX}-{name}")
    ip(f"-n {PREFIX}-hub link add hub up type bridge")
    for n in range(COPIES):
        ip(f"-n {PREFIX}-hub link add port{n} up master hub type veth peer name eth0 netns {PREFIX}-{n}")
        ip(f"-n {PREFIX}-{n} addr add 192.168.77.{n + 1}/24 brd + dev eth0")
        ip(f"-n {PREFIX}-{n} link set eth0 up")


def inside(n: int, *arguments: object) -> list[object]:
    return ["ip", "netns", "exec", f"{PREFIX}-{n}", sys.executable, "-m", "tools.stress.classroom", *arguments]


def main() -> None:
    with ExitStack() as stack:
        build_room(stack)
        folder, desktop = stack.enter_context(tempfile.TemporaryDirectory()), stack.enter_context(Desktop(2100, 800))
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": ROOT}
        pupils = [desktop.start(inside(n, "pupil", f"{folder}/{n}", n), **pipes) for n in range(COPIES)]

        def tell(n: int, order: str = "look") -> dict:
            print(order, file=pupils[n].stdin, flush=True)
            return json.loads(pupils[n].stdout.readline())

        def play(moves: list[Point], start: int) -> list[float]:
            delays = []
            for ply, point in enumerate(moves, start):
                clicked = tell(ply % 2, f"click {point}")["clicked"]
                wait_for(lambda ply=ply: all(len(tell(n)["moves"]) > ply for n in (0, 1)), "the move", pause=0.1)
                delays.append(1000 * (tell(1 - ply % 2)["drawn"][str(ply + 1)] - clicked))
            return delays

        wait_for(lambda: all(tell(n)["peers"] == COPIES - 1 for n in range(COPIES)), "all to meet", 60)
        print(f"each of {COPIES} copies lists the other {COPIES - 1}")
        tell(0, "call 1")
        wait_for(lambda: "moves" in tell(1, "yes") and "moves" in tell(0), "the game", pause=0.3)
        for pupil in pupils[2:]:
            pupil.terminate()
        moves = [point for point in crowded_game(15) if point.y not in (7, 8)][:40]
        delays = play(moves, 0)
        print(f"click to the other board drawn: median {statistics.median(delays):.1f} ms, worst {max(delays):.1f}")
        desktop.start(inside(1, "bare", "serve"), cwd=ROOT)
        time.sleep(1)
        desktop.start(inside(0, "bare", "192.168.77.2"), cwd=ROOT).wait()

        for state, ready, news in (("down", False, "both notice the cut"), ("up", True, "the game is back")):
            ip(f"-n {PREFIX}-hub link set port1 {state}")
            began = time.monotonic()
            wait_for(lambda ready=ready: all(tell(n)["ready"] == ready for n in (0, 1)), news, pause=0.1)
            print(f"{news} after {time.monotonic() - began:.1f} s")
        play([Point(x, y) for x in range(5) for y in (7, 8)][:9], len(moves))
        assert tell(0)["moves"] == tell(1)["moves"]
        print(tell(0)["status"], "/", tell(1)["status"])


if __name__ == "__main__":
    if sys.argv[1:2] == ["pupil"]:
        Pupil(sys.argv[2], sys.argv[3]).run(shown=int(sys.argv[3]) < 2)
    elif sys.argv[1:2] == ["bare"]:
        bare_round_trip(sys.argv[2])
    else:
        main()
