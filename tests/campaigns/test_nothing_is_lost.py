import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from npcgen import Campaign, deal_npcs, load
from npcgen.store import atomic
from tests.support import write

HESK = Path("camp/hesk-orlane.yaml")

KILLED = """
import os, sys
from npcgen import Campaign
left = int(sys.argv[2])
def hook(event, arguments):
    global left
    if event in ("os.rename", "os.remove") and "camp" in str(arguments[0]):
        left -= 1
        if left < 0:
            os._exit(9)
sys.addaudithook(hook)
Campaign("camp").edit(sys.argv[1], {"name": "Bea Quill"})
"""


def scribble():
    text = HESK.read_text()
    text = text.replace("  pronouns:", "  # met at the docks\n  owes: {Wren: 40}  # crowns\n  pronouns:")
    text = text.replace("    quote:", "    accent: no\n    quote:", 1).replace(
        "  - kind: talent", "  # the good one\n  - kind: talent\n    uses: 3", 1
    )
    HESK.write_text(f"# Eel Street\n{text}table: Friday\n# the end\n")


@pytest.mark.parametrize(
    "command",
    [
        "reroll camp hesk",
        "reroll camp hesk name card",
        "edit camp hesk --set power=high",
        "edit camp hesk --set type=vex",
        "promote camp hesk",
        "plot --into camp --with hesk",
    ],
)
def test_comments_order_and_unknown_keys_survive(cli, camp, command):
    scribble()
    keys = list(yaml.safe_load(HESK.read_text())["npcs"][0])
    assert cli(command).status == 0
    text = HESK.read_text()
    kept = [
        "# Eel Street",
        "# met at the docks",
        "owes: {Wren: 40}  # crowns",
        "accent: no",
        "# the good one",
        "uses: 3",
        "table: Friday",
        "# the end",
    ]
    assert [it for it in kept if text.count(it) != 1] == []
    assert list(yaml.safe_load(text)["npcs"][0]) == keys


def test_a_reroll_rewrites_only_its_own_lines(camp, files):
    deal_npcs(2, into="camp")
    scribble()
    before = files()
    camp.reroll("hesk", "quote")
    old, new = before.pop(HESK.name).splitlines(), HESK.read_bytes().splitlines()
    assert [one.split(b":")[0].strip() for one, two in zip(old, new, strict=True) if one != two] == [b"quote", b"quote"]
    assert before.items() <= files().items()


@pytest.mark.parametrize(
    "note", ["no", "1:30", "a: b # c", "  spaced \n\nlines\n", "two\nlines", "", "null", "李 é", "tab\there"]
)
def test_notes_are_free_text(camp, note):
    camp.edit("hesk", {"notes": "first\nnote"})
    camp.edit("hesk", {"notes": note})
    assert load(HESK).npcs[0].notes == yaml.safe_load(HESK.read_text())["npcs"][0]["notes"] == note


def test_a_kill_at_any_moment_is_finished_or_undone(story):
    boss = story.npcs[0]
    shutil.copytree("camp", "original")
    outcomes = []
    for moment in (0, 1, 2, 4, 99):
        shutil.rmtree("camp")
        shutil.copytree("original", "camp")
        subprocess.run([sys.executable, "-c", KILLED, boss.id, str(moment)], check=False)
        assert all(yaml.safe_load(path.read_text())["format"] for path in Path("camp").glob("*.yaml"))
        assert Campaign("camp").check() == []
        text = "".join(path.read_text() for path in Path("camp").glob("*.yaml"))
        outcomes.append(("Bea Quill" in text, boss.short_name in text, list(Path("camp").glob("*.part"))))
    assert outcomes == [(False, True, [])] + [(True, False, [])] * 4


@pytest.mark.parametrize("writes", range(3))
def test_a_full_disk_changes_nothing(cli, story, files, monkeypatch, writes):
    before, real, done = files(), atomic.write_flushed, []

    def filling(path, data):
        done.append(path)
        real(path, data if len(done) <= writes else data[:50])
        if len(done) > writes:
            raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(atomic, "write_flushed", filling)
        assert "No space left" in cli(f"edit camp {story.npcs[0].id} --set name=Bea").err
    assert (cli("list camp").status, files()) == (0, before)


def test_several_commands_at_once_lose_nothing(camp):
    commands = [f"edit camp hesk-orlane --set {key}=mine-{key}" for key in ("quote", "want", "notes")] + [
        "npc --into camp --name Twin"
    ] * 3
    running = [
        subprocess.Popen([sys.executable, "-m", "npcgen", *it.split()], stdout=subprocess.DEVNULL) for it in commands
    ]
    assert [process.wait() for process in running] == [0] * 6
    assert (HESK.read_text().count("mine-"), len(camp.search("twin"))) == (3, 3)


def test_one_broken_file_is_named_and_left_alone(cli, camp):
    broken = write("camp/odo.yaml", "format: 1\nnpcs:\n- name: Odo\n  look: a: b\n")
    newer = write("camp/later.yaml", "format: 2\nnpcs: []\n")
    result = cli("list camp")
    assert (result.status, "Hesk Orlane" in result.out, "odo.yaml:4" in result.err, "format 2" in result.err) == (
        1,
        True,
        True,
        True,
    )
    assert cli("reroll camp hesk quote").status == cli("npc --into camp --name Odo").status == 0
    assert (broken.read_text().endswith("a: b\n"), newer.read_text()) == (True, "format: 2\nnpcs: []\n")


def test_awkward_names_get_safe_distinct_files(cli, files):
    for name in ["Ana", "ANA", "Aná", "CON", "nul.txt", "a/b:c*?", "..", "李明", "Campaign", "x" * 200]:
        assert cli("npc --into camp --name", name).status == 0
    names = ["ana", "ana-2", "ana-3", "npc-con", "nul-txt", "a-b-c", "unnamed", "李明", "campaign-2", "x" * 48]
    assert set(files()) == {f"{name}.yaml" for name in names}


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n  name:", "\n\tname:").encode(),
        lambda text: text.replace("format: ", "format:\xa0").replace("\n  ", "\n\xa0\xa0").encode(),
        lambda text: f"```yaml\n{text}```\n".encode(),
        lambda text: text.encode("cp1252"),
        lambda text: f"---\n{text}...\n".encode(),
        lambda text: yaml.safe_dump(yaml.safe_load(text), indent=4, width=50).encode(),
        lambda text: json.dumps(yaml.safe_load(text)).encode(),
    ],
)
def test_files_as_people_save_them_load_and_change(camp, resave):
    before = camp.get("hesk")
    HESK.write_bytes(resave(HESK.read_text()))
    assert camp.get("hesk") == before
    assert camp.edit("hesk", {"notes": "Zoë"}).npcs[0].portrayal == before.npcs[0].portrayal


def test_undo_does_not_bury_a_later_edit(cli, camp):
    camp.reroll("hesk", "quote")
    scribble()
    mine = HESK.read_text()
    assert (cli("undo camp").status, HESK.read_text()) == (1, mine)
    assert (cli("undo camp --force").status, Path(f"{HESK}.1.bak").read_text()) == (0, mine)


def test_the_index_is_disposable(camp):
    write("camp/.npcgen/index.json", '{"layout": 1, "files": {"hesk-orlane.yaml": 7}}')
    assert camp.search()[0].name == "Hesk Orlane"
    HESK.write_text(HESK.read_text().replace("name: Hesk Orlane", "name: Bosk Orlane"))
    assert camp.search()[0].name == "Bosk Orlane"


def test_a_record_that_points_outside_the_folder_is_refused(cli, camp):
    write("camp/.npcgen/pending.json", json.dumps({"what": "", "undoes": "", "files": {"../outside": [None, "x"]}}))
    assert ("damaged" in cli("list camp").err, Path("outside").exists()) == (True, False)
