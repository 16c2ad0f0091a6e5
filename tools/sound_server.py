"""A private PulseAudio server whose only sink plays nothing. Needs Debian's pulseaudio."""

import contextlib
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator


@contextlib.contextmanager
def sound_server() -> Iterator[list[str]]:
    """Yields the words that go before a command to make it play there."""
    with tempfile.TemporaryDirectory() as folder:
        server = subprocess.Popen(
            ["pulseaudio", "-n", "--exit-idle-time=600", "-L", "module-null-sink",
             "-L", f"module-native-protocol-unix socket={folder}/socket auth-anonymous=1"],
            env=os.environ | {"HOME": folder, "XDG_RUNTIME_DIR": folder}, stderr=subprocess.DEVNULL)
        try:
            time.sleep(1.5)
            yield ["env", f"PULSE_SERVER=unix:{folder}/socket", "SDL_AUDIODRIVER=pulse"]
        finally:
            server.terminate()
            server.wait()
