import json
import os
import shutil
import tempfile
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from npcgen.cli.main import run
from npcgen.content.library import load_library
from npcgen.render.pdf.engines import find_browser

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_configure(config):
    cache = tempfile.mkdtemp(prefix="npcgen-tests-")
    config.add_cleanup(lambda: shutil.rmtree(cache, ignore_errors=True))
    os.environ.update(NPCGEN_CACHE=cache, NPCGEN_DEBUG="1", LC_ALL="C.UTF-8")


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def data(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def cli(capfd, tmp_path, monkeypatch):
    """Runs a command in an empty folder. Its first argument is split at spaces, and the rest are not."""
    monkeypatch.chdir(tmp_path)

    def run_command(words, *whole):
        status = run([*words.split(), *map(str, whole)])
        return Result(status, *capfd.readouterr())

    return run_command


@pytest.fixture(scope="session")
def library():
    return load_library()


@pytest.fixture(scope="session")
def rules(library):
    return library.rules


@pytest.fixture(scope="session")
def browser():
    found = find_browser()
    if found is None:
        assert not os.environ.get("CI"), "CI must have a browser"
        pytest.skip("no Chrome, Edge or Chromium is installed")
    return found
