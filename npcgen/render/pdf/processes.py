"""Runs an engine on every core, and leaves nothing running, however it ends."""

import os
import signal
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from math import ceil
from pathlib import Path

from npcgen.errors import NpcgenError
from npcgen.render.pdf.engines import Engine, EngineMissing, WeasyPrint
from npcgen.render.pdf.weasy_worker import CANNOT_LOAD

# WeasyPrint holds every page of a document in memory, and a process costs about five pages to start.
MOST_PAGES_A_PROCESS = 50
FEWEST_PAGES_A_PROCESS = 6

_PATIENCE_SECONDS = 600
_POLL_SECONDS = 0.02


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(usable or 1, 8)


def share_of(pages: int) -> int:
    """The pages for one process, such that every core finishes together."""
    rounds = ceil(pages / (cores() * MOST_PAGES_A_PROCESS)) or 1
    return max(ceil(pages / (cores() * rounds)), FEWEST_PAGES_A_PROCESS)


def print_files(engine: Engine, pages: Mapping[Path, int], advance: Callable[[int], None]) -> None:
    """Make a PDF beside each HTML file, telling `advance` of the pages as they are done."""
    waiting = _batches(engine, pages)
    running: dict[subprocess.Popen[bytes], tuple[list[Path], float]] = {}
    try:
        while waiting or running:
            while waiting and len(running) < cores():
                batch = waiting.popleft()
                running[_start(engine, batch)] = (batch, time.monotonic())
            time.sleep(_POLL_SECONDS)
            advance(0)  # which gives the caller its chance to cancel, by raising
            for process, (batch, started) in list(running.items()):
                if process.poll() is not None or time.monotonic() - started > _PATIENCE_SECONDS:
                    _stop(process)
                    del running[process]
                    _check(engine, process.returncode, batch)
                    advance(sum(pages[file] for file in batch))
    finally:
        for process in running:
            _stop(process)


def _batches(engine: Engine, pages: Mapping[Path, int]) -> deque[list[Path]]:
    share, load = share_of(sum(pages.values())), 0
    batches: deque[list[Path]] = deque()
    for file, count in pages.items():
        if not batches or load + count > share or len(batches[-1]) >= engine.files_a_process:
            batches.append([])
            load = 0
        batches[-1].append(file)
        load += count
    return batches


def _start(engine: Engine, batch: list[Path]) -> "subprocess.Popen[bytes]":
    with batch[0].with_suffix(".log").open("wb") as log:
        try:
            # In a session of its own, so that a browser's many processes can be stopped as one.
            return subprocess.Popen(
                engine.command(batch),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        except OSError as error:
            raise EngineMissing(f"{engine.name} cannot be started: {error.strerror}.") from error


def _stop(process: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "win32":
        if process.poll() is None:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True, check=False)
    else:
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _check(engine: Engine, status: int, batch: list[Path]) -> None:
    if isinstance(engine, WeasyPrint) and status == CANNOT_LOAD:
        raise EngineMissing("WeasyPrint cannot load its libraries.")
    if status or not all(file.with_suffix(".pdf").exists() for file in batch):
        said = batch[0].with_suffix(".log").read_text(errors="replace").strip().splitlines() or ["no reason given"]
        raise NpcgenError(f"{engine.name} could not print the PDF ({said[-1][:200]}). Try the other --engine.")
