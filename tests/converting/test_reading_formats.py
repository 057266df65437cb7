"""The layouts of particular tools, with invented creatures."""

import json

from tests.converting.reading import SCORES, SYMBAROUM, fault, feature, kinds, only, read

BOG_HULK = {
    "name": "Bog Hulk",
    "source": "HB",
    "size": ["L"],
    "type": {"type": "plant", "tags": ["peat"]},
    **SCORES,
    "cr": {"cr": "3"},
    "vulnerable": ["fire"],
    "skill": {"stealth": "+3"},
    "trait": [{"name": "Sodden", "entries": ["The hulk drips.", {"type": "list", "items": ["{@i Always}."]}]}],
    "action": [
        {"name": "Slam", "entries": ["{@atk mw} {@hit 4} to hit. {@h}9 ({@damage 2d6 + 2}) bludgeoning damage."]},
        {"name": "Marsh Gas {@recharge 5}", "entries": ["{@dc 12} or {@condition poisoned|PHB|sickened}."]},
    ],
    "spellcasting": [{"name": "Spellcasting", "spells": {"1": {"slots": 2, "spells": ["{@spell entangle}"]}}}],
}
CHANGES = {
    "*": {"mode": "replaceTxt", "replace": "the hulk", "with": "Moss", "flags": "i"},
    "action": [{"mode": "removeArr", "names": "Slam"}, {"mode": "appendArr", "items": {"name": "Wail"}}],
}
OLD_MOSS = {
    "name": "Old Moss",
    "source": "HB",
    "int": 16,
    "_copy": {"name": "Bog Hulk", "source": "HB", "_mod": CHANGES},
}
TETRA_CUBE = {
    "name": "Kiln Warden",
    "size": "large",
    "type": "construct",
    "cr": "5",
    "hitDice": 8,
    "speed": 30,
    **{f"{key}Points": str(score) for key, score in SCORES.items()},
    "armorName": "natural armor",
    "natArmorBonus": 6,
    "isLegendary": False,
    "skills": [{"name": "athletics", "stat": "str"}, {"name": "perception", "stat": "wis", "note": " (ex)"}],
    "damagetypes": [{"name": "cold", "type": "v"}],
    "actions": [{"name": "Tongs", "desc": "_Melee Weapon Attack:_ [STR ATK] to hit. _Hit:_ [STR 2D6] fire damage."}],
    "legendaries": [{"name": "Switched Off", "desc": "Not in use."}],
}
FOUNDRY_5E = {
    "_id": "a",
    "name": "Ditch Reeve",
    "type": "npc",
    "system": {
        "abilities": {key: {"value": score, "mod": 0} for key, score in SCORES.items()},
        "details": {"cr": 0.5},
        "skills": {"per": {"value": 1, "ability": "cha"}, "prc": {"value": 2}, "ste": {"value": 0}},
    },
    "items": [
        {"name": "Hook", "type": "weapon", "system": {"damage": {"parts": [["1d8 + @mod", "piercing"]]}}},
        {"name": "Mud", "type": "feat", "system": {"description": {"value": "<p>[[/save dex 12]] or slip.</p>"}}},
    ],
}
FOUNDRY_PF2E = {
    "items": [
        {"name": "Pole", "type": "weapon", "system": {}},
        {"name": "Pole", "type": "melee", "system": {"damageRolls": {"0": {"damage": "1d6+3", "damageType": "fire"}}}},
        {
            "name": "Sink",
            "type": "action",
            "system": {"description": {"value": "@Damage[2d6[cold]] @Check[reflex|dc:17]"}},
        },
        {"_id": "e", "name": "Primal Spells", "type": "spellcastingEntry", "system": {"spelldc": {"dc": 17}}},
        {"name": "Mist", "type": "spell", "system": {"location": {"value": "e"}}},
    ],
    "name": "Ferry Ghost",
    "system": {
        "abilities": {key: {"mod": mod} for key, mod in zip(SCORES, (3, 1, 0, -1, 2, 4), strict=True)},
        "attributes": {"hp": {"max": 30}, "weaknesses": [{"type": "cold-iron", "value": 5}]},
        "details": {"level": {"value": -1}},
        "skills": {"stealth": {"base": 7}},
        "traits": {"size": {"value": "med"}, "value": ["ghost", "undead"]},
    },
    "type": "npc",
}
FOUNDRY_SYMBAROUM = {
    "name": "Thorn Boar",
    "type": "monster",
    "data": {
        "attributes": {key: {"value": score, "total": 99} for key, score in SYMBAROUM.items()},
        "bio": {"race": "Beast", "resistance": "Challenging", "manner": "Snorts"},
        "health": {"corruption": {"permanent": 2}},
    },
    "items": [
        {"name": "Bristles", "type": "trait", "data": {"novice": {"isActive": True}, "adept": {"isActive": "active"}}},
        {"name": "Short Temper", "type": "burden", "data": {}},
    ],
}


def test_5etools_tags_and_entries(library):
    hulk = only(library, BOG_HULK)
    assert (hulk.attributes, hulk.rating, hulk.size, hulk.kind) == (SCORES, "3", "Large", "plant (peat)")
    assert hulk.weaknesses == ("Vulnerable to fire",)
    assert feature(hulk, "Slam")[1:3] == (
        "attack",
        "Melee Weapon Attack: +4 to hit. Hit: 9 (2d6 + 2) bludgeoning damage.",
    )
    assert feature(hulk, "Marsh Gas (Recharge 5-6)")[1:3] == ("power", "DC 12 or sickened.")
    assert feature(hulk, "Sodden").text == "The hulk drips. Always."
    assert feature(hulk, "Spellcasting").text == "Level 1 (2 slots): entangle."


def test_5etools_copy_is_resolved_in_the_file(library):
    lore = {"name": "Old Moss", "source": "HB", "_copy": {"name": "Elsewhere"}}
    (moss, hulk), faults = read(library, {"_meta": {}, "monster": [OLD_MOSS, BOG_HULK], "monsterFluff": [lore]})
    assert (faults, moss.name, moss.attributes) == ([], "Old Moss", SCORES | {"int": 16})
    assert kinds(moss).keys() ^ kinds(hulk).keys() == {"Slam", "Wail"}
    assert feature(moss, "Sodden").text.startswith("Moss drips.")


def test_5etools_copy_of_nothing_or_of_itself_is_a_fault(library):
    assert fault(library, [OLD_MOSS], name="a.json").startswith("a.json:2: Old Moss: it is a copy of Bog Hulk")
    assert "circle" in fault(library, [OLD_MOSS | {"name": "Bog Hulk"}])


def test_tetra_cube_is_worked_out(library):
    warden = only(library, TETRA_CUBE)
    assert (warden.attributes, warden.rating, warden.weaknesses) == (SCORES, "5", ("Vulnerable to cold",))
    assert dict(warden.skills) == {"Athletics": "+5", "Perception": "+7"}
    assert (warden.details["Hit points"], warden.details["Armour"]) == ("60 (8d10+16)", "15 (natural armor)")
    assert [found.text for found in warden.features] == ["Melee Weapon Attack: +5 to hit. Hit: 9 (2d6+2) fire damage."]


def test_foundry_5e(library):
    reeve = only(library, FOUNDRY_5E)
    assert (reeve.attributes, reeve.rating) == (SCORES, "1/2")
    assert dict(reeve.skills) == {"Persuasion": "+0", "Perception": "+5"}
    assert (feature(reeve, "Hook").damage, feature(reeve, "Mud").text) == ("1d8+2 piercing", "DC 12 Dexterity or slip.")


def test_foundry_pack_is_a_log_and_survives_a_bad_line(library):
    rows = [FOUNDRY_5E, FOUNDRY_5E | {"_id": "b"}, FOUNDRY_5E | {"name": "Renamed"}, {"_id": "b", "$$deleted": True}]
    creatures, faults = read(library, "\n".join([*map(json.dumps, rows), '{"name": "Torn", "ty']), name="a.db")
    assert [creature.name for creature in creatures] == ["Renamed"]
    assert faults[0].startswith("a.db:5: Torn: not valid JSON")


def test_foundry_pf2e(library):
    ghost = only(library, FOUNDRY_PF2E)
    assert (ghost.name, ghost.system, list(ghost.attributes.values())) == ("Ferry Ghost", "pf2e", [3, 1, 0, -1, 2, 4])
    assert (ghost.rating, ghost.size, ghost.kind) == ("-1", "Medium", "ghost, undead")
    assert (dict(ghost.skills), ghost.weaknesses) == ({"Stealth": "+7"}, ("Weakness to cold iron 5",))
    assert kinds(ghost) == {"Pole": "attack", "Sink": "trait", "Primal Spells": "power"}
    assert [found.text for found in ghost.features[1:]] == ["2d6 cold DC 17 Reflex", "DC 17; Mist"]


def test_foundry_symbaroum(library):
    boar = only(library, FOUNDRY_SYMBAROUM)
    assert (boar.attributes, boar.rating, boar.kind, boar.manner) == (SYMBAROUM, "Challenging", "Beast", "Snorts")
    assert (feature(boar, "Bristles").kind, feature(boar, "Bristles").rank) == ("trait", "II")
    assert boar.weaknesses == ("Short Temper", "Permanent corruption 2")


def test_another_foundry_system_falls_to_the_general_search(library):
    dice = {key: {"die": {"sides": 8, "modifier": 0}} for key in ("agility", "smarts", "spirit", "strength", "vigor")}
    items = [
        {"name": "Riding", "type": "skill", "system": {"die": {"sides": 6}}},
        {"name": "Mean", "type": "hindrance"},
    ]
    drover = only(library, {"name": "Drover", "type": "npc", "system": {"attributes": dice}, "items": items})
    assert (drover.system, set(drover.attributes.values())) == ("savage-worlds", {"d8"})
    assert (dict(drover.skills), drover.weaknesses) == ({"Riding": "d6"}, ("Mean",))


def test_symbaroum_fr(library):
    scores = dict(
        zip(("pre", "ast", "dis", "per", "agi", "vol", "forc", "vig"), map(str, SYMBAROUM.values()), strict=True)
    )
    ranks = {"epinglesn": ["Guet", "Fronde"], "epinglesa": [], "epinglesm": ["Fronde"]}
    ysolde = only(library, {"nom": "Ysolde", "typ": "Ogre", "cp": "1", **scores, **ranks})
    assert (ysolde.name, ysolde.kind, ysolde.attributes) == ("Ysolde", "Ogre", SYMBAROUM)
    assert kinds(ysolde) == {"Guet": "attack", "Fronde": "power"}


def test_improved_initiative_backup(library):
    block = {"Name": "Eel Wife", "Type": "Small fey (river), chaotic good", "HP": {"Value": 9}, "Challenge": "1/4"}
    block["Abilities"] = {key.title(): score for key, score in reversed(SCORES.items())}
    backup = {
        "ImprovedInitiative.Creatures": '["x1"]',
        "ImprovedInitiative.Creatures.x1": json.dumps(block),
        "SavedEncounters.y": {"Name": "Weir", "Combatants": [{"StatBlock": block}, {"StatBlock": block}]},
    }
    wife = only(library, backup)
    assert (wife.attributes, wife.size, wife.kind) == (SCORES, "Small", "fey (river)")
    assert wife.details == {"Hit points": "9", "Alignment": "chaotic good"}
