#!/usr/bin/env python3
"""Measure the time from a key to its sound, as recorded from a private PulseAudio server.

    tools/key_to_sound.py COMMAND [ARG ...]

COMMAND is the program, with no arguments of its own. Needs Debian's pulseaudio-utils.
"""

import json
import os
import random
import statistics
import struct
import subprocess
import sys
import threading
import time
from typing import IO

from sound_server import sound_server
from xrig import Rig

PRESSES = 40
RATE = 48000
# The recorder asks for as much at a time as the game does. With less it would make the server ask the game more often.
RECORDER_MS = 16


def note_onsets(recording: IO[bytes], onsets: list[float]) -> None:
    """A block is recorded as it starts to play, so a sample sounds later by its place in the block."""
    was_silent = True
    while block := os.read(recording.fileno(), 1 << 16):
        now = time.perf_counter()
        samples = [sample for (sample,) in struct.iter_unpack("<h", block)]
        loud = [index for index, sample in enumerate(samples) if abs(sample) > 30]
        if loud and was_silent:
            onsets.append(now + loud[0] / RATE)
        was_silent = not loud


def main() -> None:
    with sound_server() as prefix, Rig() as rig:
        (rig.home / "settings.toml").write_text("music_volume = 0\n")
        recorder = subprocess.Popen(
            [*prefix, "parec", "-d", "null.monitor", "--format=s16le", "--channels=1", f"--rate={RATE}",
             f"--latency-msec={2 * RECORDER_MS}"], stdout=subprocess.PIPE)
        onsets: list[float] = []
        threading.Thread(target=note_onsets, args=(recorder.stdout, onsets), daemon=True).start()
        rig.start([*prefix, f"BRICKSTONE_HOME={rig.home}", *sys.argv[1:], "blocks", "--mode", "marathon"])
        time.sleep(3)

        delays = []
        for key in ("Left", "Right") * (PRESSES // 2):
            pressed = time.perf_counter()
            rig.tap(key, rest=random.uniform(0.2, 0.25))
            delays += [(onset - pressed) * 1000 for onset in onsets if onset > pressed][:1]
        recorder.terminate()
    delays.sort()
    figures = {"heard": len(delays), "median_ms": statistics.median(delays), "p90_ms": delays[len(delays) * 9 // 10]}
    print(json.dumps({name: round(value, 1) for name, value in figures.items()}))


if __name__ == "__main__":
    main()
