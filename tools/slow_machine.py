#!/usr/bin/env python3
"""Steer a game at eight presses a second, and compare the game that it saves with what was pressed.

    tools/slow_machine.py [--size WxH] [--seconds N] -- COMMAND [ARG ...]

COMMAND is the program with no arguments of its own, such as `qemu-arm brickstone`. Prints one JSON line, and fails
if a press was lost.
  presses, taken   how many were made, and how many the game has, in the same order
  time_error_ms    the game's time from the first press to the last, less the true time
  longest_tap_ms   the longest that the game took a key to be down; each was held for 50
  latency_ms       from a key to the first changed pixel: the median, and latency_p90_ms
  cpu_pct          the share of one core that the program and the X server used
"""

import argparse
import json
import re
import statistics
import sys
import time
import tomllib
from pathlib import Path

from footprint import key_to_pixel_ms
from sound_server import sound_server
from xrig import Rig

MS_PER_TICK = 1000 / 60
# Each key, and its letter in a saved game. The drop brings effects, and ten of them do not fill the field.
STEERING = [("Left", "L"), ("Up", "C"), ("Right", "R"), ("Up", "C")] * 4
ROUND = [*STEERING[1:], ("space", "D")]


def saved_inputs(home: Path) -> list[tuple[int, str]]:
    """Each with its tick. A capital is a press, and a small letter a release."""
    text = tomllib.loads((home / "saves/blocks.toml").read_text())["current"]["inputs"]
    tick, inputs = 0, []
    for ticks, letter in re.findall(r"(\d*)([A-Za-z])", text):
        tick += int(ticks or 0)
        inputs.append((tick, letter))
    return inputs


def steer(rig: Rig, keys: list[str]) -> float:
    """Returns the milliseconds from the first press to the last."""
    times = []
    for key in keys:
        times.append(time.perf_counter())
        rig.tap(key, hold=0.05, rest=0.075)
    return (times[-1] - times[0]) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--size", default="640x480")
    parser.add_argument("--seconds", type=int, default=16, choices=range(2, 19, 2))
    parser.add_argument("command", nargs="+")
    options = parser.parse_args()
    keys, letters = zip(*ROUND * (options.seconds // 2), strict=True)

    with sound_server() as prefix, Rig(1920, 1200) as rig:
        game = ["blocks", "--rules", "modern", "--mode", "marathon", "--seed", "1", "--size", options.size]
        rig.start([*prefix, f"BRICKSTONE_HOME={rig.home}", *options.command, *game], timeout=120)
        time.sleep(4)
        cpu_before, began = rig.cpu_ns(), time.perf_counter()
        true_ms = steer(rig, list(keys))
        cpu_percent = (rig.cpu_ns() - cpu_before) / (time.perf_counter() - began) / 1e7
        time.sleep(3)  # past the next save
        inputs = saved_inputs(rig.home)
        answers = [key_to_pixel_ms(rig, key, patience=0.5) for key in ("Left", "Right") * 10]

    presses = [(tick, letter) for tick, letter in inputs if letter.isupper()]
    releases = [tick for tick, letter in inputs if letter.islower()]
    latencies = sorted(ms for ms in answers if ms is not None)
    figures = {
        "presses": len(keys),
        "taken": sum(letter == pressed for (_, letter), pressed in zip(presses, letters)),
        "time_error_ms": (presses[-1][0] - presses[0][0]) * MS_PER_TICK - true_ms,
        "longest_tap_ms": max(up - down for (down, _), up in zip(presses, releases)) * MS_PER_TICK,
        "latency_ms": statistics.median(latencies),
        "latency_p90_ms": latencies[len(latencies) * 9 // 10],
        "cpu_pct": cpu_percent,
    }
    print(json.dumps({name: round(value, 1) for name, value in figures.items()}))
    sys.exit(figures["taken"] != len(keys))


if __name__ == "__main__":
    main()
