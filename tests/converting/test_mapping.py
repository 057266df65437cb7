import json
from pathlib import Path

import pytest

import npcgen
from npcgen.convert import scores
from npcgen.convert.creature import ARMOUR, HIT_POINTS, SPEED, Creature, Feature, Skill
from npcgen.convert.mapper import Mapper
from tests.support import SHARED, needs_shared, pdf_text, write

TYPED = Path(__file__).with_name("typed")
AVERAGE = dict.fromkeys(["str", "dex", "con", "int", "wis", "cha"], 10)


@pytest.fixture
def converted(library):
    def convert(name="Somebody", system="dnd5e", attributes=AVERAGE, grouping=None, **more):
        mapper = Mapper(library, "seed", grouping=grouping, genre=None, avoid=())
        return mapper.npc(Creature(name=name, system=system, attributes=attributes, **more))

    return convert


@pytest.mark.parametrize(
    ("system", "key", "boons"),
    [
        ("dnd5e", "str", {3: 8, 10: 13, 14: 15, 18: 18, 30: 26, None: 1}),
        ("pf1e", "con", {None: 13}),
        ("pf2e", "dex", {4: 18, 0: 13, -5: 6}),
        ("symbaroum", "strong", {5: 8, 10: 13, 15: 18}),
        ("coc7", "str", {90: 18, 15: 8}),
        ("coc7", "siz", {65: 13, 40: 8}),
        ("mythras", "int", {13: 13, 8: 8}),
        ("traveller", "edu", {10: 16}),
        ("savage-worlds", "vigor", {"d4": 10, "d6": 13, "d8": 15, "d10": 17, "d12": 18, "d12+2": 20}),
    ],
)
def test_scores_to_boons(library, system, key, boons):
    tables = library.conversion
    assert {it: scores.attribute_boons({key: it}, tables.games[system], tables)[key] for it in boons} == boons


@pytest.mark.parametrize(
    ("system", "scales"),
    [
        ("dnd5e", {"1/4": 0, "1": 0, "2": 2, "4": 2, "5": 4, "11": 8, "17": 13}),
        ("pf2e", {"-1": 0, "2": 0, "3": 2, "5": 2, "6": 4, "16": 8, "20": 13}),
        ("symbaroum", {"Weak": 0, "Strong": 4, "legendary": 13}),
    ],
)
def test_grades_give_scale(converted, system, scales):
    assert {it: converted(system=system, attributes={}, rating=it).scale for it in scales} == scales


def test_features_become_annexes_joined_by_value(converted):
    features = [Feature("Club", "attack"), Feature("Keen Nose", "trait"), Feature("Breath", "power", damage="2d6 fire")]
    npc = converted(rating="1", features=tuple(features), skills=(Skill("Stealth", "+9"), Skill("Lore", "+1")))
    assert [(it.kind, it.name, it.boon) for it in npc.annexes] == [
        ("power", "Breath", 31),
        ("talent", "Keen Nose", 26),
        ("skill", "Club", 21),
    ]
    assert "Phoenix" in (npc.annexes[0].root, npc.annexes[0].channel)
    assert [(it.task, it.circumstance) for it in npc.proficiencies] == [("Stealth", "expert"), ("Lore", "can")]


@pytest.mark.parametrize(
    ("name", "kind", "card"),
    [
        ("Guard", "humanoid", "10C"),
        ("Human Zombie", "undead", "6C"),
        ("Old Ember", "dragon", "RJ"),
        ("Dragon Cultist", "humanoid", "8D"),
    ],
)
def test_the_card_suits_the_creature(converted, name, kind, card):
    assert converted(name, kind=kind).card == card


@pytest.mark.parametrize(("name", "kind"), [("Wolf", "beast"), ("Giant Rat", ""), ("Zombie", "undead"), ("Snorl", "")])
def test_a_beast_has_no_speech_or_secret(converted, name, kind):
    it = converted(name, kind=kind, attributes=AVERAGE | {"int": 2}).portrayal
    assert (it.quote, it.secret, bool(it.manner and it.want and it.look)) == ("", "", True)


def test_nothing_is_dropped_and_assumptions_are_said(converted):
    npc = converted(
        attributes=AVERAGE | {"con": None},
        weaknesses=("vulnerable to fire",),
        details={"Smell": "of tallow", HIT_POINTS: "50", ARMOUR: "12"},
    )
    assert list(npc.source.details) == [ARMOUR, HIT_POINTS, "Smell"]
    assert npc.hitches[1].text == "Vulnerable to fire."
    assert ["Stamina is Boon 13" in npc.source.assumed[0], "graded strong" in npc.source.assumed[1]] == [True, True]


def test_old_school_scores_are_inferred(converted):
    rat, ogre = (
        converted(name, "old-school", {}, rating=dice, details={ARMOUR: "14", SPEED: "90' (30')"})
        for name, dice in (("Rat", "½"), ("Ogre", "4+1"))
    )
    assert rat.stats[0].boon <= 13 < ogre.stats[0].boon
    assert "inferred" in ogre.source.assumed[0]


def test_stats_are_regrouped_by_the_mean_of_their_facets(converted):
    # Yang holds three of Strength's four Facets: (3 × 18 + 9 × 13) ÷ 12 = 14.25.
    npc = converted(attributes=AVERAGE | {"str": 18}, grouping="two", rating="1")
    assert [(it.name, it.boon) for it in npc.stats] == [("Yin", 13), ("Yang", 14)]


def test_the_result_is_an_ordinary_document(cli):
    assert cli("convert -o all.yaml", *TYPED.glob("*.txt")).status == 0
    assert npcgen.load("all.yaml") == npcgen.convert_files(
        TYPED.glob("*.txt"), seed=npcgen.load("all.yaml").npcs[0].seed
    )
    explained = cli("export all.yaml --explain").out
    assert "| Strength | 7 | STR 2 is Boon 7, + Scale 0. |" in explained
    assert "by hand" not in explained
    for layout in ("sheet", "cards", "roster"):
        assert cli(f"export all.yaml -o all.pdf --layout {layout}").status == 0
        assert "MireTroll" in pdf_text("all.pdf")


def test_one_bad_file_does_not_stop_the_rest(cli):
    write("notes.txt", "Nothing here but the shopping.")
    result = cli("convert notes.txt missing.txt -f json", TYPED / "colons.txt")
    assert (result.status, len(json.loads(result.out)["npcs"])) == (1, 1)
    assert "No creature was found in notes.txt. Looked for" in result.err
    assert "Cannot read missing.txt" in result.err


def test_a_pack_adds_a_game_with_no_python(cli):
    write(
        "pack/game.yaml",
        """games:
          trio:
            name: Trio
            range: [1, 3, 5]
            attributes:
              brawn: {stat: Brawn, facets: GBPMTRCN}
              wits: {stat: Wits, facets: KEHODYLW}
              soul: {stat: Soul, facets: AJFQVSIZ}
        """,
    )
    write("ogre.txt", "Bridge Ogre\nBrawn 5, Wits 1, Soul 3\n")
    (npc,) = cli("convert ogre.txt --pack pack -f json").data["npcs"]
    assert (npc["source"]["system"], [stat["boon"] for stat in npc["stats"]]) == ("trio", [18, 8, 13])


@needs_shared
def test_a_dragon_outclasses_a_goblin_in_every_game():
    real = SHARED / "statblocks/real"
    for folder, dragon, goblin in [
        ("5e-5etools", "adult-red-dragon.json", "goblin-warrior.json"),
        ("pf2e-fantasy-statblocks", "adult-red-dragon.md", "goblin-warrior.md"),
        ("cairn-markdown", "red-dragon.md", "goblin.md"),
        ("mythras-markdown", "dragon.md", "goblin-orc.md"),
    ]:
        big, small = npcgen.convert_files([real / folder / dragon, real / folder / goblin]).npcs
        assert (big.card, big.boons.facet >= small.boons.facet + 5) == ("RJ", True)
