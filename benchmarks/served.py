"""Times the web page, on a server started here on loopback."""

import re
import subprocess
import time
from pathlib import Path
from statistics import median
from urllib.request import ProxyHandler, build_opener

from benchmarks.measure import npcgen


def reroll_seconds(campaign: Path, name: str, times: int = 25) -> float:
    """The median, from sending the form to having the new page."""
    command = npcgen("serve --no-open --port 0", campaign)
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            address, browser = f"{server.stdout.readline().strip()}campaign/{name}", build_opener(ProxyHandler({}))
            page, seconds = browser.open(address).read().decode(), []
            for _ in range(times):
                version = re.search(r'name="version" value="(\w+)"', page)[1]
                start = time.perf_counter()
                page = browser.open(address, f"reroll=quote&version={version}".encode()).read().decode()
                seconds.append(time.perf_counter() - start)
            return median(seconds)
        finally:
            server.terminate()
