"""Invented monsters in the SRD API's layout, with about as much text as its own have."""

KINDS = [("Marsh Wolf", "beast"), ("Toll Guard", "humanoid"), ("Ember Dragon", "dragon"), ("Bell Wight", "undead")]
SCORES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
RIDER = "A creature that is hit must succeed on a DC 13 Strength saving throw, or be pushed back and lose its footing. "


def monster(number: int) -> dict[str, object]:
    name, kind = KINDS[number % len(KINDS)]
    attack = f"Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 9 (2d6 + {number % 7}) slashing damage. "
    return {
        "index": f"monster-{number}",
        "name": f"{name} {number}",
        "size": "Large",
        "type": kind,
        "alignment": "neutral",
        "armor_class": [{"type": "natural", "value": 14}],
        "hit_points": 20 + number,
        "hit_points_roll": "6d10+6",
        "speed": {"walk": "30 ft.", "swim": "20 ft."},
        **{score: 3 + (number * place) % 20 for place, score in enumerate(SCORES, 1)},
        "proficiencies": [{"value": 4, "proficiency": {"name": f"Skill: {it}"}} for it in ("Stealth", "Perception")],
        "damage_vulnerabilities": ["fire"] * (number % 2),
        "senses": {"darkvision": "60 ft.", "passive_perception": 14},
        "languages": "Common",
        "challenge_rating": number % 21,
        "special_abilities": [{"name": it, "desc": RIDER * 2} for it in ("Keen Smell", "Sure Footing")],
        "actions": [{"name": it, "desc": attack + RIDER} for it in ("Bite", "Claw", "Cold Breath (Recharge 6)")],
    }
