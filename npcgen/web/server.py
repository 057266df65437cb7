"""Serves the page on loopback, until it is interrupted."""

import logging
import socket
from collections.abc import Callable, Sequence
from pathlib import Path

from waitress.server import create_server

from npcgen.app.tabletop import Tabletop
from npcgen.errors import NpcgenError
from npcgen.web.application import LARGEST_REQUEST, create_app

USUAL_PORT = 8013

_LOOPBACK = "127.0.0.1"
_PORTS_TRIED = 50


def serve(folder: Path, port: int | None, packs: Sequence[Path], on_ready: Callable[[str], None]) -> None:
    with _listening(port) as listener:
        Tabletop(folder, packs).campaign.search()  # makes the folder, and finds a faulty pack before the browser does
        app = create_app(folder, packs)
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        # A little over the application's own limit, so that it is the one to explain a refusal.
        server = create_server(app, sockets=[listener], threads=6, max_request_body_size=2 * LARGEST_REQUEST)
        try:
            on_ready(f"http://{_LOOPBACK}:{listener.getsockname()[1]}/")
            server.run()
        finally:
            app.extensions["print_jobs"].stop_all()


def _listening(asked: int | None) -> socket.socket:
    for port in range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED) if asked is None else [asked]:
        try:
            return socket.create_server((_LOOPBACK, port))
        except PermissionError:
            cause = "needs an administrator's rights"
        except OSError:
            cause = "is in use"
    raise NpcgenError(f"Port {port} {cause}. Give another with --port{', or leave it out' if asked else ''}.")
