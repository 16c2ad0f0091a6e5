#!/usr/bin/env python3
"""Measure a match between two copies of the game beside play at one computer, all on the loopback.

    tools/together.py [--delay-ms 150] target/release/brickstone

The guest reaches the host through a proxy that delays each way by so much, and counts the bytes.
Prints one JSON line for each kind of play, measured as by footprint.py but with no sound:
  latency_ms       Left/Right key down to the first changed pixel: median, latency_p90_ms too
  busy_cpu_pct     share of one core while a brick is steered, program and X server together
  peak_rss_mb      the program's peak resident memory
  bytes_a_second   sent by the player who steers, without the headers of TCP and IP
"""

import argparse
import contextlib
import json
import queue
import socket
import statistics
import threading
import time

from footprint import busy_cpu_percent, key_to_pixel_ms
from xrig import Rig

LOOPBACK = "127.0.0.1"
GAME = ["blocks", "--rules", "modern", "--size", "640x480", "--mute"]


class Proxy:
    """Passes one connection on to a port, late."""

    def __init__(self, target_port: int, delay: float) -> None:
        self.listener = socket.create_server((LOOPBACK, 0))
        self.port: int = self.listener.getsockname()[1]
        self.delay = delay
        self.sent: dict[str, int] = {"guest": 0, "host": 0}
        threading.Thread(target=self._serve, args=(target_port,), daemon=True).start()

    def _serve(self, target_port: int) -> None:
        guest, _ = self.listener.accept()
        host = socket.create_connection((LOOPBACK, target_port))
        for name, source, sink in (("guest", guest, host), ("host", host, guest)):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            on_the_way: queue.Queue[tuple[float, bytes]] = queue.Queue()
            threading.Thread(target=self._read, args=(name, source, on_the_way), daemon=True).start()
            threading.Thread(target=self._write, args=(sink, on_the_way), daemon=True).start()

    def _read(self, name: str, source: socket.socket, on_the_way: queue.Queue[tuple[float, bytes]]) -> None:
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                self.sent[name] += len(data)
                on_the_way.put((time.monotonic() + self.delay, data))

    def _write(self, sink: socket.socket, on_the_way: queue.Queue[tuple[float, bytes]]) -> None:
        with contextlib.suppress(OSError):
            while True:
                due, data = on_the_way.get()
                time.sleep(max(0.0, due - time.monotonic()))
                sink.sendall(data)


def measure(rig: Rig, proxy: Proxy | None = None) -> dict[str, float]:
    rig.focus()
    time.sleep(4)
    answers = [key_to_pixel_ms(rig, key) for key in ("Left", "Right") * 20]
    seen = sorted(ms for ms in answers if ms is not None)
    figures = {
        "latency_samples": len(seen),
        "latency_ms": statistics.median(seen),
        "latency_p90_ms": seen[len(seen) * 9 // 10],
    }
    began, sent_before = time.monotonic(), proxy.sent["guest"] if proxy else 0
    figures["busy_cpu_pct"] = busy_cpu_percent(rig)
    if proxy:
        figures["bytes_a_second"] = (proxy.sent["guest"] - sent_before) / (time.monotonic() - began)
    figures["peak_rss_mb"] = rig.peak_rss_mb()
    return figures


def measure_alone(command: list[str]) -> dict[str, float]:
    with Rig() as rig:
        rig.start(command)
        return measure(rig)


def measure_together(program: str, delay: float) -> dict[str, float]:
    with socket.create_server((LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    with Rig() as host, Rig() as guest:
        host.start([program, *GAME, "--host", f"{LOOPBACK}:{port}", "--code", "123456"])
        proxy = Proxy(port, delay)
        guest.start([program, *GAME, "--join", f"{LOOPBACK}:{proxy.port}", "--code", "123456"])
        return measure(guest, proxy)


def report(kind: str, figures: dict[str, float]) -> None:
    print(json.dumps({"play": kind} | {name: round(value, 2) for name, value in figures.items()}), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--delay-ms", type=int, default=150)
    parser.add_argument("program")
    options = parser.parse_args()
    report("solo", measure_alone([options.program, *GAME, "--mode", "marathon"]))
    report("two at one keyboard", measure_alone([options.program, *GAME, "--vs", "human"]))
    report("two computers", measure_together(options.program, options.delay_ms / 1000))


if __name__ == "__main__":
    main()
