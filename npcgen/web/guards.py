"""Keeps other sites out. The server listens only on loopback, but any page in the browser can still send to it."""

from urllib.parse import urlsplit

from flask import Response, abort, request

LOCAL_HOSTS = ("127.0.0.1", "localhost")

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; connect-src 'self'; "
    "frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


def refuse_strangers() -> None:
    # A site can point its own name at 127.0.0.1, and would then count as this page's origin.
    host = request.headers.get("Host", "")
    name, _, port = host.partition(":")
    if name.lower() not in LOCAL_HOSTS or not (port.isdecimal() or not port):
        abort(403, "This page answers only to localhost.")
    if request.method not in ("GET", "HEAD"):
        sender = request.headers.get("Origin") or request.headers.get("Referer")
        from_here = sender is None or urlsplit(sender)[:2] == ("http", host)
        if not from_here or request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none"):
            abort(403, "Another site may not change your campaign.")


def add_policy(response: Response) -> Response:
    response.headers.setdefault("Content-Security-Policy", POLICY)
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    return response
