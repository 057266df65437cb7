import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import npcgen
from npcgen.cli.main import COMMANDS
from npcgen.store import atomic
from tests.support import write


def process(*arguments, **environment):
    command = [sys.executable, "-m", "npcgen", *arguments]
    return subprocess.run(command, capture_output=True, env=os.environ | environment, check=False)


@pytest.mark.parametrize(
    ("command", "status", "says"),
    [
        ("npc --card 11C", 2, "no card '11C'"),
        ("npc --card 10C,10c", 2, "10C is given 2 times"),
        ("npc --age aged --experience fresh", 2, "--age aged and --experience fresh"),
        ("npc --experience veteran --party-hitches 1", 2, "--experience veteran and --party-hitches 1"),
        ("npc --type grunt --hitches 6", 2, "1 to 4 Hitches"),
        ("npc --age adlut", 2, "Did you mean 'adult'?"),
        ("npc --conflict 15", 2, "from 16 to 2,000"),
        ("npc -n 100001", 2, "100,000"),
        ("npc -n two", 2, "whole number"),
        ("npc --colour", 2, "--colour"),
        ("npc -o cast.docx", 2, "Cannot tell the format"),
        ("npc -f json -o cast.pdf", 2, "does not match"),
        ("npc -o . -f md", 1, "is a folder"),
        ("npc -o /dev/null/cast.pdf", 1, "/dev/null"),
        ("nps", 2, "Did you mean 'npc'?"),
        ("boon 2001", 2, "2,000"),
        ("boon 9-3", 2, "backwards"),
        ("draw 55", 2, "1 to 54"),
        ("roll 28 -c exprt", 2, "Did you mean 'expert'?"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(cli, command, status, says):
    result = cli(command)
    assert (result.status, result.out, result.err.count("\n")) == (status, "", 1)
    assert says in result.err
    assert not list(Path().iterdir())


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_examples(cli, command):
    assert f"npcgen {command} " in cli(f"{command} --help").out.partition("Examples:")[2]


def test_values_are_taken_in_any_case(cli):
    (npc,) = cli("npc --age Young-Adult --power HIGH -f JSON").data["npcs"]
    assert (npc["age"], npc["power"]) == ("young-adult", "high")


def test_brief_is_five_lines_and_an_extra_one_paragraph(cli):
    assert len(cli("npc barkeep --brief").out.splitlines()) == 5
    assert len(cli("npc --type vex").out.splitlines()) == 1


def test_the_seed_told_deals_the_same_again(cli):
    first = cli("npc -n 3")
    assert cli("npc -n 3 --seed", first.err.split()[-1]).out == first.out


def test_the_same_bytes_whatever_the_locale_hash_seed_or_cache(tmp_path):
    usual = process("npc", "-n", "9", "--seed", "é", PYTHONHASHSEED="1")
    no_cache = str(write(tmp_path / "file", "") / "cache")
    other = process(
        "npc", "-n", "9", "--seed", "é", PYTHONHASHSEED="2", PYTHONIOENCODING="ascii", NPCGEN_CACHE=no_cache
    )
    assert usual.stdout == other.stdout != b""


def test_a_damaged_cache_is_rebuilt(tmp_path):
    first = process("npc", "--seed", "1", NPCGEN_CACHE=str(tmp_path))
    for file in filter(Path.is_file, tmp_path.rglob("*")):
        file.write_bytes(file.read_bytes()[:200])
    assert process("npc", "--seed", "1", NPCGEN_CACHE=str(tmp_path)).stdout == first.stdout != b""


def test_shell_completion():
    asked = {"_NPCGEN_COMPLETE": "complete_bash", "COMP_WORDS": "npcgen npc --age a", "COMP_CWORD": "3"}
    assert process(**asked).stdout.split() == [b"adult", b"aged"]


def test_explain_shows_arithmetic_and_rulings(cli):
    out = cli("npc --card 10C --conflict 54 --age adult --explain").out
    assert "| Facet Boon | 15 | Medium row: Reduced(Conflict Boon 54 + Half-Boon 36) + Scale 0." in out
    assert "| Dexterity | 17 | Facet Boon 15, +2 for Persona Rook; rolls d10. **Ruling:**" in out
    assert "by hand" not in cli("npc -n 54 --type demon --scale -12 --explain").out


def test_json_and_yaml_agree_and_load_again(cli):
    data = cli("npc -n 5 --seed 1 -f json").data
    cli("npc -n 5 --seed 1 -o cast.yaml")
    assert yaml.safe_load(Path("cast.yaml").read_text()) == data
    assert npcgen.load("cast.yaml") == npcgen.deal_npcs(5, seed=1)


def test_a_file_that_people_edit_needs_force(cli):
    notes = write("cast.md", "mine")
    assert (cli("npc -o cast.md").status, notes.read_text()) == (1, "mine")
    assert cli("npc -o cast.md --force").status == cli("npc -o a.html").status == cli("npc -o a.html").status == 0
    assert notes.read_text().startswith("## ")


def test_a_full_disk_leaves_the_old_file_and_no_other(cli, monkeypatch):
    def full(path, data):
        path.write_bytes(data[:10])
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(atomic, "write_flushed", full)
    old = write("cast.md", "mine")
    assert "No space left" in cli("npc -o cast.md --force").err
    assert (list(Path().iterdir()), old.read_text()) == ([old], "mine")


def test_cards_are_looked_up_by_words_or_name(cli):
    assert [cli(f"card {typed} -f json").data[0]["id"] for typed in ("ten of clubs", "guardian", "10♣")] == ["10C"] * 3
    assert len({card["id"] for card in cli("draw 54 -f json").data}) == 54
