"""Sound files and devices for the tests."""

import time
from pathlib import Path

import miniaudio

FIXTURES = Path(__file__).parents[1] / "fixtures" / "audio"


def copy(fixture, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes((FIXTURES / fixture).read_bytes())
    return path


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)


def gain_of(device):
    return miniaudio.ffi.cast("float *", miniaudio.ffi.addressof(device._device, "masterVolumeFactor"))[0]


def is_closed(device):
    return device._device is None


def watch_devices(monkeypatch):
    """A list that gains each device as it is started."""
    devices = []

    class Watched(miniaudio.PlaybackDevice):
        """A real playback device that adds itself to `devices` once it has started."""

        def start(self, feed):
            super().start(feed)
            devices.append(self)

    monkeypatch.setattr(miniaudio, "PlaybackDevice", Watched)
    return devices


def unplug(monkeypatch):
    """A PC on which only the null backend opens."""
    real = miniaudio.PlaybackDevice

    def open_device(backends=None, **options):
        if backends and miniaudio.Backend.NULL not in backends:
            raise miniaudio.MiniaudioError("failed to init device", -401)
        return real(backends=[miniaudio.Backend.NULL], **options)

    monkeypatch.delenv("GOBANG_AUDIO")
    monkeypatch.setattr(miniaudio, "PlaybackDevice", open_device)
