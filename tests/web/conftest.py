import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright


@contextmanager
def serving(folder, *options):
    command = [sys.executable, "-m", "npcgen", "serve", str(folder), "--no-open", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "eel-street"


@pytest.fixture
def address(folder):
    with serving(folder, "--port", "0") as found:
        yield found


@pytest.fixture(scope="package")
def chromium(browser):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=browser)


@pytest.fixture
def page(chromium, address):
    """Fails its test if the page breaks its own security policy, throws, or asks anything of another host."""
    context = chromium.new_context(base_url=address)
    tab, problems = context.new_page(), []
    tab.on("pageerror", lambda error: problems.append(error))
    tab.on("console", lambda said: "Content Security Policy" in said.text and problems.append(said.text))
    tab.on("request", lambda asked: asked.url.startswith((address, "data:")) or problems.append(asked.url))
    tab.goto("/")
    yield tab
    context.close()
    assert problems == []
