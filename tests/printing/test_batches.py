import os
import signal
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from npcgen import NpcgenError, deal_npcs, export, load, to_text
from npcgen.render.pdf.engines import install_command
from tests.support import page_texts, pdf_text, write


def test_many_sources_make_one_pdf_and_a_broken_one_is_named(cli):
    cli("npc --name Odo -o cast/a.yaml")
    cli("npc --name Odo -o cast/b.json")
    write("cast/c.yaml", "format: 1\nnpcs:\n  - name: 'unclosed\n")
    result = cli("export cast cast/a.yaml -o all.pdf")
    assert (result.status, "c.yaml:3" in result.err, len(page_texts("all.pdf"))) == (1, True, 2)


def test_split_and_only(cli):
    for number, name in enumerate(["Con", "Odo Brack", "Hesk Orlane", "../Ash: <1>"]):
        cli(f"npc -o {number}.yaml --name", name)
    assert cli("export . --split -o out --only con,ash --only hesk").status == 0
    assert sorted(file.name for file in Path("out").iterdir()) == ["ash-1.pdf", "hesk-orlane.pdf", "npc-con.pdf"]
    assert "HeskOrlane" in pdf_text("out/hesk-orlane.pdf")
    assert "Did you mean 'Odo Brack'?" in cli("export . --only Odo-Brock").err


def test_a_boon_edited_by_hand_changes_the_dice(tmp_path):
    text = to_text(deal_npcs(seed=1, conflict=54, age="adult"), "yaml").replace("    boon: 59", "    boon: 28", 1)
    annex = load(write(tmp_path / "a.yaml", text)).npcs[0].annexes[0]
    assert (annex.boon, annex.dice, annex.draw) == (28, "d4+5", 4)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("format: 2\nnpcs: []", "format 2"),
        ("hello", "not an npcgen file"),
        ("a: " + "[" * 5000, "nested more than 64"),
        ('{"a":' + "[" * 100_000, "nested more than 64"),
        ("a: &a [*a]", "nested more than 64"),
        ("a0: &a0 lol\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12)), "aliases expand"),
        (to_text(deal_npcs(seed=1), "yaml").replace("type: grunt", "type: grnut"), r"a.yaml:\d\d: .*mean 'grunt'"),
    ],
    ids=range(7),
)
def test_files_that_are_refused(tmp_path, text, says):
    with pytest.raises(NpcgenError, match=says):
        load(write(tmp_path / "a.yaml", text))


@pytest.fixture
def no_weasyprint(tmp_path, monkeypatch):
    write(tmp_path / "broken/weasyprint.py", "raise OSError('cannot load library libpango')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "broken"))


def test_a_browser_prints_where_weasyprint_cannot(cli, no_weasyprint, browser):
    assert cli("npc --name Desi -o out.pdf").status == 0
    assert "Desi" in pdf_text("out.pdf")


def test_with_neither_the_html_is_written(cli, no_weasyprint, monkeypatch):
    monkeypatch.setenv("NPCGEN_BROWSER", "no-such-browser")
    result = cli("npc --name Desi -o out.pdf")
    assert (result.status, Path("out.pdf").exists(), "Desi" in Path("out.html").read_text()) == (1, False, True)
    assert install_command("auto") in result.err
    assert [install_command("auto", name).split()[0] for name in ("win32", "darwin")] == ["winget", "brew"]


@pytest.mark.parametrize("engine", ["weasyprint", "browser"])
def test_rendering_fetches_nothing(tmp_path, engine, request):
    if engine == "browser":
        request.getfixturevalue("browser")
    asked = []

    class Listener(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    private = write(
        tmp_path / "private.svg", '<svg xmlns="http://www.w3.org/2000/svg"><text y="20">PRIVATE</text></svg>'
    )
    with HTTPServer(("127.0.0.1", 0), Listener) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        wanted = (f"http://127.0.0.1:{server.server_port}/a.png", private.as_uri())
        page = "Mine" + "".join(f'<img src="{url}"><iframe src="{url}"></iframe>' for url in wanted)
        write(tmp_path / "pack/templates/html/page.html", page)
        export(deal_npcs(), tmp_path / "out.pdf", engine=engine, packs=[tmp_path / "pack"])
        server.shutdown()
    assert (asked, pdf_text(tmp_path / "out.pdf")) == ([], "Mine")


def processes_using(folder):
    found = subprocess.run(["ps", "-eww", "-o", "args"], capture_output=True, text=True, check=True)
    return [line for line in found.stdout.splitlines() if str(folder) in line]


def test_ctrl_c_leaves_no_file_or_process(tmp_path):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    command = [sys.executable, "-m", "npcgen", "npc", "-n", "200", "-o", "cast.pdf"]
    job = subprocess.Popen(command, cwd=tmp_path, env=os.environ | {"TMPDIR": str(scratch)}, stderr=subprocess.PIPE)
    while not processes_using(scratch) and job.poll() is None:
        time.sleep(0.05)
    job.send_signal(signal.SIGINT)
    assert (job.communicate()[1], job.returncode) == (b"", 130)
    assert (list(tmp_path.rglob("*")), processes_using(scratch)) == ([scratch], [])
