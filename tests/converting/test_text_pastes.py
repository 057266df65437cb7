"""Invented creatures in the layouts that people paste. Each is under its `=== name` in `pastes.txt`."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from npcgen.convert.creature import ARMOUR, HIT_POINTS, SPEED
from npcgen.convert.features import feature
from npcgen.convert.text.reader import read_blocks
from npcgen.convert.tidy import plain
from npcgen.inputs.text import read_text
from npcgen.model.games import Game

_, *PARTS = re.split(r"(?m)^=== (.*)\n", read_text(Path(__file__).parent / "pastes.txt"))
PASTES = dict(zip(PARTS[::2], PARTS[1::2], strict=True))

# For each creature: name / game / scores in the game's order / rating.
EXPECTED = {
    "web-2024": ["Sluice Warden / dnd5e / 16 12 14 10 13 8 / 2"],
    "spaced-web-page": ["Kiln Imp / dnd5e / 6 17 13 11 12 14 / 1"],
    "labels-then-scores": ["Salt Widow / dnd5e / 8 14 10 12 15 17 / 3"],
    "modifiers-5e": ["Hedge Knight / dnd5e / 16 10 14 10 12 8 / 3"],
    "html-page": ["Chimney Drake / dnd5e / 9 16 12 5 12 7 / 1"],
    "a-row-each": ["Ferry Hand / dnd5e / 13 12 11 9 10 8 / 1/8", "Ferry Master / dnd5e / 14 12 13 11 14 12 / 1"],
    "a-column-each": ["Verger / coc7 / 50 55 60 45 70 65", "Sexton / coc7 / 70 65 75 50 50 40"],
    "spaced-rows": ["Tall Cultist / coc7 / 60 55 80 45 50 40", "Old Cultist / coc7 / 35 40 50 40 75 70"],
    "third-edition-late": ["Tithe Hound / dnd35 / 17 15 16 6 12 10 / 4"],
    "pathfinder1-caster": ["Moth Priest / pf1e / 10 14 10 12 17 13 / 5"],
    "pathfinder2-pdf": ["Bog Lantern / pf2e / -3 4 0 1 3 2 / 3"],
    "pathfinder2-web": ["Tin Soldier / pf2e / 3 1 2 -5 0 -5 / 1"],
    "symbaroum-swedish": ["Myrjägare / symbaroum / 15 9 11 5 13 7 10 10 / Utmanande"],
    "symbaroum-french": ["Passeur des brumes / symbaroum / 11 10 15 5 13 9 7 10 / Ordinaire"],
    "symbaroum-interleaved": ["Thorn Boar / symbaroum / 10 7 9 5 13 11 15 10 / Challenging"],
    "symbaroum-table": ["Ruin Warden / symbaroum / 11 9 7 5 10 13 15 10 / Strong"],
    "cthulhu-monster": ["The Thing in the Weir / coc7 / 105 70 120 50 35 65"],
    "cthulhu-dashes": ["Lantern Hound, servitor of the deep / coc7 / 80 65 70 85 25 None 60 None"],
    "cthulhu-sixth": ["Dr. Ansel Prewitt / brp / 8 10 12 17 14 9 11 20"],
    "delta-green": ["Agent Marlow / brp / 12 13 14 10 11 9"],
    "mythras-book": ["Reed Stalker / mythras / 16 11 16 17 13 7"],
    "savage-animal": ["Dust Mule / savage-worlds / d6 d4 d8 d12+2 d10"],
    "traveller-labelled": ["Dock Marshal Oyelaran / traveller / 9 7 10 8 6 5"],
    "traveller-digits": ["Scout Venn Adair / traveller / 7 7 7 8 6 5"],
    "cairn-list": ["Gutter Heron / cairn / 8 14 6", "Moss Knight / cairn / 14 8 12"],
    "ose-book": ["Cellar Newt / old-school / 2+1"],
    "ose-labelled": ["Lamp Moth, Giant / old-school / 1/2"],
    "basic-fantasy": ["Rafter Ape / old-school / 3"],
    "first-edition": ["Barrow Rat / old-school / 1-1"],
    "module-room": [
        "Tunnel Brigands / old-school / 1",
        "Their Captain / old-school / 3",
        "Giant weevil / old-school / 2",
    ],
    "old-school-person": ["Brother Osk / old-school / 13 10 12 9 16 11 / 3"],
    "among-notes": ["Tollkeeper Hesk / dnd5e / 11 14 12 13 10 15 / 1/2"],
    "callout": ["Ash Pilgrim / dnd5e / 10 12 14 9 16 11 / 1/4"],
    "one-line": ["Peat Ogre / dnd5e / 19 8 16 5 7 7 / 2"],
    "footer-inside": ["Reed Sentry / dnd5e / 12 8 13 2 10 3 / 1/8"],
    "shorthand": ["Innkeeper Pell / dnd5e / 9 10 11 12 13 14", "Stable Lad / dnd5e / 11 13 10 9 8 10"],
    "gapless": [
        "Rat Catcher / savage-worlds / d8 d6 d6 d6 d6",
        "Shadow / savage-worlds / d10 d6 d8 d4 d6",
        "Weapon Master / savage-worlds / d10 d6 d8 d8 d8",
    ],
}


def summary(creature):
    scores = " ".join(map(str, creature.attributes.values()))
    return " / ".join(filter(None, (creature.name, creature.system, scores, creature.rating)))


@pytest.fixture
def read(library):
    return lambda text, forced=None: read_blocks(PASTES.get(text, text), "paste", library.conversion, forced)


@pytest.mark.parametrize("paste", EXPECTED)
def test_paste(read, paste):
    creatures, faults = read(paste)
    assert ([summary(creature) for creature in creatures], faults) == (EXPECTED[paste], [])


def test_games_mix_in_one_file(read):
    names = [name for name in EXPECTED if name != "html-page"]
    creatures, faults = read("\n".join(PASTES[name] for name in names))
    assert ([summary(creature) for creature in creatures], faults) == (
        [it for name in names for it in EXPECTED[name]],
        [],
    )


@pytest.mark.parametrize(
    ("paste", "expected"),
    [
        ("web-2024", {"Shadow Wader": "trait", "Gate Key": "attack", "Open the Sluice (Recharge 6)": "power"}),
        ("one-line", {"Damp": "trait", "Spade": "attack"}),
        ("pathfinder2-web", {"Wind Down": "trait", "Bayonet": "attack"}),
        (
            "symbaroum-swedish",
            {"Vildmarksvana": "trait", "Prickskytt": "power", "Akrobatik": "attack", "Långbåge": "attack"},
        ),
        ("ose-book", {"Bite": "attack", "Poison": "trait"}),
        ("cthulhu-dashes", {"Fighting (Bite)": "attack", "Spells": "power"}),
    ],
)
def test_features(read, paste, expected):
    assert {found.name: found.kind for found in read(paste).creatures[0].features} == expected


def test_the_rest_of_a_block(read):
    (warden,) = read("web-2024").creatures
    assert (warden.size, warden.kind) == ("Medium", "Humanoid (Dwarf)")
    assert warden.skills == (("Athletics", "+5"), ("Perception", "+3"))
    assert warden.weaknesses == ("Vulnerable to lightning", "Vulnerable to thunder")
    assert [warden.details[label] for label in (ARMOUR, HIT_POINTS, SPEED)] == ["16", "39 (6d8 + 12)", "25 ft."]
    assert warden.features[0].text == "In dim water the warden is unseen. Its Speed is not halved there."
    assert warden.features[1].damage == "1d10+3 bludgeoning"


def test_tags_and_animals(read):
    (soldier,) = read("pathfinder2-web").creatures
    assert (soldier.size, soldier.kind) == ("Small", "construct mindless")
    assert read("savage-animal").creatures[0].kind == "animal"


@pytest.mark.parametrize(("paste", "ascending"), [("ose-book", "12"), ("basic-fantasy", "14"), ("first-edition", "12")])
def test_old_school_armour_ascends(read, paste, ascending):
    assert read(paste).creatures[0].details[ARMOUR].split()[0] == ascending


def test_faults_name_the_creature_and_spare_its_neighbours(read):
    creatures, faults = read("faults")
    assert [creature.name for creature in creatures] == ["Sound One"]
    assert [fault.split(": ")[:2] for fault in faults] == [
        ["paste:1", "Torn Page"], ["paste:7", "Lost Table"], ["paste:13", "Short Row"], ["paste:17", "Either Way"],
    ]  # fmt: skip
    assert "CON" in faults[0]
    assert "--from brp or --from mythras" in faults[3]


@pytest.mark.parametrize(
    "paste", ["side-by-side", "Twins\nSTR 50 70\nCON 55 65\nSIZ 60 75\nDEX 45 50\nINT 70 50\nPOW 65 40"]
)
def test_two_creatures_run_together_are_refused(read, paste):
    creatures, (fault,) = read(paste)
    assert not creatures
    assert "side by side" in fault


def test_a_forced_game_settles_a_doubt_but_must_fit(read):
    either = "Either Way\nSTR 11 CON 12 SIZ 13 DEX 10 INT 14 POW 9 CHA 8"
    assert read(either, "mythras").creatures[0].system == "mythras"
    assert "not Symbaroum" in read(either, "symbaroum").faults[0]


def test_notes_alone_give_nothing(read):
    assert read("The strong wind has a force of 9.\nOrder 123456 came to 4 gp.\nSaves Str +1, Dex +2, Con +3") == (
        [],
        [],
    )


def test_a_new_game_needs_only_its_table(library):
    attributes = {key: {"stat": key.title(), "facets": "A"} for key in ("brawn", "wits", "nerve")}
    games = library.conversion.games | {"new": Game(name="New", attributes=attributes, range=(1, 3, 5))}
    conversion = library.conversion.model_copy(update={"games": games})
    (creature,), _ = read_blocks("Lookout\nBrawn 2, Wits 4, Nerve 3\nGrit: 5\nSkills: Spot 2", "paste", conversion)
    assert (summary(creature), creature.details) == ("Lookout / new / 2 4 3", {"Grit": "5"})


def test_a_paste_from_a_terminal_loses_its_colours(read):
    coloured = "".join(f"\x1b[32m{line}\x1b[0m\n" for line in PASTES["web-2024"].splitlines())
    assert read(coloured) == read("web-2024")


def test_plain():
    assert (
        plain("<p>**Bite** of the [[Wolves|wolf]]:\u00a0ﬁre, −2 &amp; [more](a.md)</p>")
        == "Bite of the wolf: fire, -2 & more"
    )


@pytest.mark.parametrize(
    ("name", "text", "section", "kind"),
    [
        ("Hold Breath", "For an hour.", "", "trait"),
        ("Skitter", "It moves.", "legendary_actions", "power"),
        ("Spellcasting", "It casts light.", "actions", "power"),
        ("Hook", "+4 to hit, 3 (1d6) piercing damage.", "", "attack"),
    ],
)
def test_feature_kinds(name, text, section, kind):
    assert feature(name, text, section).kind == kind


SCRAPS = [
    "",
    "\n",
    "\n\n",
    "|",
    "\t",
    "(",
    ")",
    "**",
    ":",
    ",",
    "-",
    "—",
    "# ",
    "<td>",
    "<table>",
    "}}",
    " STR ",
    " HD 1 ",
    "0",
    "d",
]


@given(random=st.randoms(use_true_random=True))
def test_mangled_pastes_never_crash(library, random):
    for text in random.sample(sorted(PASTES.values()), 8):
        for _ in range(random.randint(1, 12)):
            at = random.randrange(len(text) + 1)
            text = text[:at] + random.choice(SCRAPS) + text[at + random.choice([0, 1, 5, 40]) :]
        creatures, _ = read_blocks(
            text, "paste", library.conversion, random.choice([None, None, *library.conversion.games])
        )
        assert all(creature.name for creature in creatures)
