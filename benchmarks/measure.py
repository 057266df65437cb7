"""Timing whole processes against a floor measured in the same run."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

FLOOR = [sys.executable, str(Path(__file__).with_name("floor.py"))]


class Run(NamedTuple):
    seconds: float
    megabytes: float  # of the largest process, children included


def npcgen(words: str, *whole: object) -> list[str]:
    return [str(Path(sys.executable).with_name("npcgen")), *words.split(), *map(str, whole)]


def run(command: list[str]) -> Run:
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"This failed: {' '.join(command)}")
    return Run(time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def ratio(command: list[str], baseline: list[str] = FLOOR, times: int = 9) -> float:
    """The best time of each, taken in turns so that both meet the same load."""
    pairs = [(run(command).seconds, run(baseline).seconds) for _ in range(times)]
    return min(ours for ours, _ in pairs) / min(theirs for _, theirs in pairs)


def report(job: str, measured: float, budget: float, unit: str) -> None:
    verdict = "ok" if measured <= budget else "OVER"
    print(f"{job:<58}{measured:>8.2f} {unit:<7} budget {budget:<5g} {verdict}", flush=True)
