import csv
import html
import re
from pathlib import Path

import pikepdf
import pytest
import yaml
from markdown_it import MarkdownIt

from npcgen import deal_npcs, export, to_text
from npcgen.app.formats import local_paper
from tests.support import bookmarks, every_line, pdf_text, squeezed, write

MARKUP = "=<b>*Zoë*</b> [x](y) {{7*7}} | Ольга"


def everything_in(path):
    if path.suffix != ".pdf":
        return path.name + squeezed(html.unescape(re.sub(r"(?s)<style>.*</style>", "", path.read_text())))
    with pikepdf.open(path) as pdf:
        return path.name + pdf_text(path) + squeezed(f"{bookmarks(path)}{pdf.docinfo}")


@pytest.mark.parametrize(
    "how",
    [f"-f {name} -o out/file" for name in ("text", "md", "json", "yaml", "csv", "foundry", "obsidian")]
    + [f"--layout {name} -o out/file.pdf" for name in ("sheet", "cards", "roster", "booklet")]
    + ["--layout booklet -o out/file.html", "--split -f md -o out", "--brief -o out/file.md"],
)
def test_the_players_copy_holds_nothing_secret(cli, how):
    cast = deal_npcs(seed="hush-seed", cards="10C,QS", power="high")
    text = to_text(cast, "yaml").replace(f"id: {cast.npcs[0].id}", "id: true-heir")
    write("cast.yaml", text.replace("notes: ''", "notes: hanged on Tuesday"))
    assert cli(f"export cast.yaml --for players --explain {how}").status == 0
    shown = "".join(everything_in(path) for path in Path("out").rglob("*") if path.is_file())
    secrets = ["hush-seed", "true-heir", "hanged", "Guardian", "10C", "♣", "clubs", "2d6+5", "Bane", "Boon"]
    for npc in cast.npcs:
        assert all(squeezed(line) in shown for line in (npc.name, npc.portrayal.role[1:]))
        secrets += every_line(npc)[4:]
    assert [secret for secret in secrets if squeezed(secret) in squeezed(shown)] == []


def test_markup_in_a_name_stays_text(cli):
    def dealt(name):
        return cli(f"npc --seed 1 -f {name} --name", MARKUP + "\x1b").out

    assert f"<h2>{html.escape(MARKUP, quote=False)}</h2>" in MarkdownIt().render(dealt("md"))
    assert MARKUP in dealt("text")
    assert "<b>*" not in dealt("html")
    assert next(csv.DictReader(dealt("csv").splitlines()))["name"] == f"'{MARKUP}"
    assert "\x1b" not in dealt("text") + dealt("md")
    cli("npc -o out.pdf --name", MARKUP)
    assert squeezed(MARKUP) in pdf_text("out.pdf")


def test_html_needs_no_other_file():
    page = to_text(deal_npcs(2), "html")
    assert {url[:5] for url in re.findall(r'(?:url\(|src=|href=)"([^"]*)', page)} == {"data:", "#mark"}


def test_foundry_journal(cli):
    entry = cli("npc -n 3 --seed 1 -f foundry").data
    assert entry["_stats"] == {"coreVersion": "12.331"}
    assert len({page["_id"] for page in entry["pages"]}) == 3
    for page, npc in zip(entry["pages"], deal_npcs(3, seed=1).npcs, strict=True):
        assert re.fullmatch("[A-Za-z0-9]{16}", page["_id"])
        assert (page["name"], page["type"], page["text"]["format"]) == (npc.name, "text", 1)
        assert (page["title"], page["_stats"]) == ({"show": True, "level": 1}, entry["_stats"])
        public, secret = page["text"]["content"].split('<section class="secret" id="secret-')
        assert (npc.portrayal.look in public, npc.portrayal.secret in secret) == (True, True)


def test_obsidian_notes_link_to_each_other(tmp_path):
    files = export(deal_npcs(3, seed=1), tmp_path, format="obsidian")
    links = {link for file in files for link in re.findall(r"\[\[(.*?)]]", file.read_text())}
    assert links == {file.stem for file in files}
    assert yaml.safe_load(files[0].read_text().split("---")[1])["name"] == files[0].stem


def test_csv_has_a_row_an_npc(tmp_path):
    cast = deal_npcs(4, seed=1, age="kid")
    (file,) = export(cast, tmp_path / "cast.csv")
    rows = csv.DictReader(file.read_text(encoding="utf-8-sig").splitlines())
    expected = [(npc.portrayal.secret, "-2", str(npc.stats[0].boon)) for npc in cast.npcs]
    assert [(row["secret"], row["scale"], row["Strength"]) for row in rows] == expected


@pytest.mark.parametrize(
    ("name", "paper"), [("en_US.UTF-8", "letter"), ("fr_CA", "letter"), ("en_GB", "a4"), ("C", "a4")]
)
def test_paper_follows_the_locale(monkeypatch, name, paper):
    monkeypatch.setenv("LC_ALL", name)
    assert local_paper() == paper


def test_a_stylesheet_gets_only_its_own_pictures(cli):
    write("look/logo.svg", "<svg/>")
    write("other.svg", "<svg/>")
    write("look/my.css", "h1 { color: teal; background: url(logo.svg), url('../other.svg') } /* </style> */")
    result = cli("npc -f html --css look/my.css")
    assert 'teal; background: url("data:image/svg+xml;base64,PHN2Zy8+"), none' in result.out
    assert (result.out.count("</style>"), "../other.svg" in result.err) == (1, True)


def test_a_pack_replaces_a_template_and_runs_in_a_sandbox(cli):
    write("pack/templates/md/npc.md", "Behold {{ npc.name }}")
    assert cli("npc --name Desi --pack pack").out == "Behold Desi"
    write("bad/templates/md/npc.md", "\n{{ npc.__class__.__mro__ }}")
    result = cli("npc --pack bad")
    assert (result.status, "npc.md:2: access to attribute '__class__'" in result.err) == (1, True)
