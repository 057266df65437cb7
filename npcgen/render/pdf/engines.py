"""The programs that can print HTML: WeasyPrint, and an installed Chrome, Edge or Chromium."""

import json
import os
import re
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from npcgen.errors import NpcgenError
from npcgen.render.fonts import FONTS
from npcgen.render.pdf import weasy_worker
from npcgen.render.printout import POLICY

_BROWSER_COMMANDS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
)
_MAC_APPS = ("Google Chrome", "Microsoft Edge", "Chromium")
_WINDOWS_PROGRAMS = ("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe")
_QUIET_BROWSER = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-sync "
    "--disable-component-update --disable-extensions --disable-breakpad --no-proxy-server --no-pdf-header-footer"
)
_INSTALL_BY_PACKAGE_MANAGER = {
    "apt-get": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "sudo dnf install pango",
    "pacman": "sudo pacman -S pango",
    "zypper": "sudo zypper install pango",
    "apk": "sudo apk add pango",
}


class EngineMissing(NpcgenError):
    """This machine cannot print a PDF in the way that was asked."""


class Engine(Protocol):
    name: str
    embeds_fonts: bool
    files_a_process: int

    def command(self, files: Sequence[Path]) -> list[str]:
        """What to run to make a PDF beside each HTML file."""

    def prepared(self, html: str) -> str: ...


class WeasyPrint:
    name = "WeasyPrint"
    embeds_fonts = False  # its CSS parser is slow on long data URLs
    files_a_process = 50

    def command(self, files: Sequence[Path]) -> list[str]:
        fonts = json.dumps([font.path.as_uri() for font in FONTS.values()])
        return [sys.executable, "-P", weasy_worker.__file__, fonts, *map(str, files)]

    def prepared(self, html: str) -> str:
        return html


class Browser:
    embeds_fonts = True
    files_a_process = 1

    def __init__(self, program: str) -> None:
        self.name = program

    def command(self, files: Sequence[Path]) -> list[str]:
        (file,) = files
        as_root = hasattr(os, "geteuid") and os.geteuid() == 0
        return [
            self.name,
            *_QUIET_BROWSER.split(),
            *(["--no-sandbox"] if as_root else []),  # Chromium will not start as root with it
            "--host-resolver-rules=MAP * ~NOTFOUND",
            f"--user-data-dir={file.with_suffix('.profile')}",
            f"--print-to-pdf={file.with_suffix('.pdf')}",
            file.as_uri(),
        ]

    def prepared(self, html: str) -> str:
        """Put the policy first and stop redirects, since a pack may have replaced the page template."""
        policy = f'<meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="{POLICY}">'
        return "<!DOCTYPE html>" + policy + re.sub(r"(?i)<meta\b", "<link", html)


def find_browser() -> str | None:
    if chosen := os.environ.get("NPCGEN_BROWSER"):
        return shutil.which(chosen)
    roots = filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")))
    installed = [f"{root}/{program}" for root in roots for program in _WINDOWS_PROGRAMS]
    for folder in ("/Applications", os.path.expanduser("~/Applications")):  # noqa: PTH111
        installed += [f"{folder}/{app}.app/Contents/MacOS/{app}" for app in _MAC_APPS]
    return next(filter(None, map(shutil.which, (*_BROWSER_COMMANDS, *installed))), None)


def install_command(engine: str, platform: str = sys.platform) -> str:
    """The one command that lets this system print."""
    if platform == "win32":
        return "winget install Google.Chrome"
    if platform == "darwin":
        return "brew install pango" if engine == "weasyprint" else "brew install --cask google-chrome"
    manager = next(filter(shutil.which, _INSTALL_BY_PACKAGE_MANAGER), "apt-get")
    command = _INSTALL_BY_PACKAGE_MANAGER[manager]
    return re.sub(r"\S*pango.*", "chromium", command) if engine == "browser" else command
