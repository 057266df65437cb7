import socket
from http.client import HTTPConnection
from urllib.parse import urlsplit

from npcgen import deal_npcs, to_text
from npcgen.web import server
from tests.support import write


def ask(address, path="/", body=None, **headers):
    connection = HTTPConnection(urlsplit(address).netloc, timeout=60)
    headers = {"Content-Type": "application/x-www-form-urlencoded"} | {
        key.replace("_", "-"): it for key, it in headers.items()
    }
    connection.request("GET" if body is None else "POST", path, body, headers)
    response = connection.getresponse()
    return response.status, response.read().decode(errors="replace"), response.headers


def test_foreign_hosts_and_cross_site_writes_are_refused(address, folder):
    for host in ("example.test", "localhost.example.test", "127.0.0.1:1@example.test"):
        assert ask(address, Host=host)[0] == 403
    for headers in (
        {"Origin": "http://example.test"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Referer": "http://example.test/page"},
        {"Sec_Fetch_Site": "cross-site"},
    ):
        assert ask(address, body="count=1", **headers)[0] == 403
    assert not list(folder.rglob("*.yaml"))
    assert ask(address, body="count=1", Origin=address.rstrip("/"))[0] == 303


def test_the_policy_is_strict_on_every_answer(address):
    for path in ("/", "/campaign", "/no-such-page", "/assets/page.js"):
        policy = ask(address, path)[2]["Content-Security-Policy"]
        assert ("default-src 'none'" in policy, "unsafe" in policy) == (True, False)


def test_nothing_outside_the_campaign_is_read(address, folder):
    outside = write(folder.parent / "outside.yaml", to_text(deal_npcs(name="Outsider"), "yaml"))
    (folder / "link.yaml").symlink_to(outside)
    for path in (
        "/campaign/../outside.yaml",
        "/campaign/..%2Foutside",
        "/assets/..%2F..%2Fpyproject.toml",
        "/campaign/outsider",
    ):
        assert ask(address, path)[0] == 404
    assert "Outsider" not in ask(address, "/campaign")[1]


def test_user_text_stays_text(address, folder):
    deal_npcs(name='<img src=x onerror="a()">', role="</textarea><script>a()</script>", into=folder)
    for path in ("/campaign", "/campaign/img-src-x-onerror-a", "/?role=%22%3E%3Cimg+src%3Dx%3E&said=%3Cimg+src%3Dx%3E"):
        status, html, _ = ask(address, path)
        assert (status, "<img" in html, "<script>" in html) == (200, False, False)


def test_uploads_are_held_to_the_limits(address):
    assert ask(address, "/convert", "source=" + "a" * (66 * 2**20))[0] == 413
    assert "nested more than 64" in ask(address, "/convert", "source=" + '{"a":' * 200 + "1" + "}" * 200)[1]


def test_it_listens_on_loopback_and_takes_the_next_port(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(server, "USUAL_PORT", port)
        with server._listening(None) as listener:
            host, next_port = listener.getsockname()
    assert (host, port < next_port < port + 50) == ("127.0.0.1", True)


def test_a_port_that_was_asked_for_and_is_in_use(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cli(f"serve --no-open --port {taken.getsockname()[1]}")
    assert (result.status, "is in use" in result.err) == (1, True)
