"""Spreadsheets, and Markdown notes with data in them."""

import io
import zipfile
from datetime import datetime

import openpyxl
import pytest

from npcgen.errors import NpcgenError
from tests.converting.reading import SCORES, SYMBAROUM, fault, feature, kinds, only, read

HEADER = ["Name", "CR", "STR", "DEX", "CON", "INT", "WIS", "CHA"]
ASH = ["Ash", "1/4", *SCORES.values()]
BIRCH = ["Birch", 2, *SCORES.values()]
FENCE = "```statblock\nname: Ash\nstats: [15, 9, 14, 7, 12, 6]\n{}```\n"
PROSE = (
    "## Birch\n*Medium humanoid*\n\n**Armor Class** 12\n\nSTR 15 DEX 9 CON 14 INT 7 WIS 12 CHA 6\n\n**Challenge** 2\n"
)


def delimited(rows, delimiter=","):
    return "\n".join(delimiter.join(map(str, row)) for row in rows)


def workbook(**sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def summary(found):
    assert found.faults == []
    return [(creature.name, creature.rating, creature.attributes) for creature in found.creatures]


@pytest.mark.parametrize(
    "save",
    [delimited, lambda rows: delimited(rows, ";"), lambda rows: delimited(rows, "\t"), lambda rows: workbook(a=rows)],
)
@pytest.mark.parametrize(
    "rows",
    [
        [HEADER, ASH, BIRCH],
        [["Marsh foes"], [], HEADER, [], ASH, ["Deeper in"], HEADER, BIRCH, ["Total", "", 30, 18, 28, 14, 24, 12]],
        list(zip(HEADER, ASH, BIRCH, strict=True)),
        [["", *row] for row in (HEADER, ASH, BIRCH)],
        [["Foe", *HEADER[1:]], ASH, BIRCH],
        [
            ["", "", "Saves", *[""] * 5, "Scores"],
            HEADER + HEADER[2:],
            *(row[:2] + [1] * 6 + row[2:] for row in (ASH, BIRCH)),
        ],
    ],
)
def test_layouts_of_a_table(library, rows, save):
    assert summary(read(library, save(rows))) == [("Ash", "1/4", SCORES), ("Birch", "2", SCORES)]


@pytest.mark.parametrize("typed", ["0.25", "0,25", "¼", "4-Jan", "01-Apr", "Jan-04", "1/4/2025", "2025-04-01", "45661"])
def test_a_quarter_however_a_spreadsheet_left_it(library, typed):
    assert only(library, delimited([HEADER, ["Ash", typed, *ASH[2:]]], ";")).rating == "1/4"


def test_every_sheet_is_read_and_a_fault_names_its_own(library):
    dated, torn = ["Ash", datetime(2025, 1, 8), *ASH[2:]], ["Cedar", 1, 10, 10]
    found = read(library, workbook(Notes=[["Hello"]], Marsh=[HEADER, dated], Hill=[HEADER, BIRCH, torn]), name="a.xlsx")
    assert [(creature.name, creature.rating) for creature in found.creatures] == [("Ash", "1/8"), ("Birch", "2")]
    assert found.faults[0].startswith("a.xlsx [Hill]:3: Cedar: it has no score for CON, INT, WIS or CHA")


def test_cells_that_slip_are_a_fault(library):
    assert "a.csv:2: Bear: its row has 9 cells" in fault(library, delimited([HEADER, ["Bear", *BIRCH]]), name="a.csv")
    assert "not closed" in fault(library, delimited([HEADER, ['"Ash', *ASH[1:]], BIRCH]), name="a.csv")


def test_symbaroum_in_swedish(library):
    header = "Namn;Motstånd;Träffsäker;Listig;Diskret;Övertygande;Kvick;Viljestark;Stark;Vaksam;Förmågor"
    row = ["Grå", "Svagt", *SYMBAROUM.values(), "Slunga (novis), Mystisk kraft (Dimma, mästare)"]
    troll = only(library, f"{header}\n{delimited([row], ';')}".encode("cp1252"))
    assert (troll.name, troll.rating, troll.attributes) == ("Grå", "Svagt", SYMBAROUM)
    assert kinds(troll) == {"Slunga": "attack", "Dimma": "power"}


def test_workbooks_that_are_damaged_or_unpack_too_far(library):
    with zipfile.ZipFile(bomb := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/workbook.xml", bytes(65 * 2**20))
    with pytest.raises(NpcgenError, match="over 64 MB"):
        read(library, bomb.getvalue())
    with pytest.raises(NpcgenError, match="over 64 MB"):
        read(library, workbook(a=[{"XFD": 1}] * 600))
    with pytest.raises(NpcgenError, match="damaged"):
        read(library, workbook(a=[HEADER])[:-30])


def test_a_note_gives_its_fences_and_its_prose_once_each(library):
    front = "---\nstatblock: true\nname: Ash\nstats: [15, 9, 14, 7, 12, 6]\n---\n"
    note = front + FENCE.format("cr: 1/4\n") + "```statblock\nmonster: Ash\n```\n" + PROSE
    assert summary(read(library, note)) == [("Ash", "1/4", SCORES), ("Birch", "2", SCORES)]
    assert only(library, front + "Met at the ford.").attributes == SCORES


def test_a_fence_survives_invalid_yaml(library):
    slips = 'senses: [broken\ntraits:\n  - name: Rot\n    desc: Onset: one day\n  - ["Damp", "Never dries."]\n'
    ash = only(library, FENCE.format(slips))
    assert (feature(ash, "Rot").text, feature(ash, "Damp").text) == ("Onset: one day", "Never dries.")


def test_a_fence_in_a_callout(library):
    assert only(library, "> [!note]\n" + "".join(f"> {line}\n" for line in FENCE.format("").splitlines())).name == "Ash"


def test_fences_without_scores_are_faults(library):
    assert fault(library, "Hi\n```statblock\nmonster: Eel\n```", name="a.md").startswith("a.md:2: Eel: this block only")
    assert "it has 5 scores" in fault(library, FENCE.format("").replace(", 6]", "]"))


def test_a_markdown_roster_among_stat_blocks(library):
    roster = delimited([["", *row, ""] for row in (HEADER, ["---"] * 8, ASH)], "|")
    note = f"{roster}\n\n|Loot|Worth|\n|-|-|\n|Eel|2|\n\n{PROSE}"
    assert summary(read(library, note)) == [("Ash", "1/4", SCORES), ("Birch", "2", SCORES)]


def test_a_column_of_modifiers_is_no_creature(library):
    rows = [["Name", "Ash", ""], *([key, score, "+1"] for key, score in SCORES.items())]
    assert only(library, delimited(rows), name="a.csv").attributes == SCORES


def test_old_school_armour_is_turned_to_ascend(library):
    ash = only(library, "Name,HD,AC,THAC0\nAsh,3+1*,7,16")
    assert (ash.system, ash.rating, ash.details["Armour"]) == ("old-school", "3+1", "12 (descending 7)")


def test_a_table_as_a_program_or_a_chat_writes_it(library):
    row = ["\x1b[32mAsh\x1b[0m", "2.5E-01", "1.5e1", *map(float, ASH[3:])]
    assert summary(read(library, f"```\n{delimited([HEADER, row])}\n```\n")) == [("Ash", "1/4", SCORES)]
