"""What people and programs call each part of a creature. Keys are bare: lower case, letters and digits only."""

from npcgen.convert.creature import ARMOUR, GEAR, HIT_POINTS, LANGUAGES, SPEED
from npcgen.convert.structured.values import bare
from npcgen.model.labels import Labels


def _keys(words: str) -> tuple[str, ...]:
    return tuple(words.split())


def _by_key(groups: dict[str, str]) -> dict[str, str]:
    return {key: meaning for meaning, keys in groups.items() for key in keys.split()}


# Where several are given, the first in each of these wins.
NAME = _keys("name monstername creaturename npcname charactername fullname displayname nom namn nombre")
NAME_AT_A_PINCH = _keys("monster creature npc character title label")
GAME = _keys("system game gamesystem ruleset rules edition")
SIZE = _keys("size sizecategory taille storlek")
KIND = _keys("type creaturetype monstertype kind race species ancestry ras meta")
SUBKIND = _keys("subtype subtypes subrace race")
OCCUPATION = _keys("occupation profession career job class role yrke metier")
LOOK = _keys("appearance look looks descshort descriptionvisual utseende apparence")
MANNER = _keys("manner mannerism mannerisms demeanor demeanour")
RATINGS = {
    "challenge": _keys("cr challengerating challenge monstercr"),
    "level": _keys("level creaturelevel lvl lv hd hitdice"),
    "name": _keys("resistance motstand grade rank"),
}

SKILLS = _keys("skills skill skillsaves skillbonuses skillproficiencies")
WEAKNESSES = _keys("weaknesses weakness weak hindrances burdens flaws flaw")
VULNERABILITIES = _keys("damagevulnerabilities vulnerabilities vulnerability vulnerable")
SECTIONS = _by_key(
    {
        "Traits": "traits trait specialabilities specialtraits specialqualities features feats edges talents "
        "abilities special specials additional additionalabilities qualities formagor sardrag capacites",
        "Attacks": "attacks attack att weapons weapon melee ranged strikes vapen armes",
        "Special Attacks": "specialattacks",
        "Actions": "actions action",
        "Bonus Actions": "bonusactions",
        "Reactions": "reactions reaction",
        "Legendary Actions": "legendaryactions legendary",
        "Mythic Actions": "mythicactions mythic",
        "Lair Actions": "lairactions",
        "Powers": "powers mysticalpowers rituals",
    }
)
SPELLS = _by_key(
    {
        "Spellcasting": "spells spellcasting spelllist magic",
        "Spells Prepared": "spellsprepared preparedspells",
        "Spells Known": "spellsknown knownspells",
        "Spell-Like Abilities": "spelllikeabilities",
    }
)
DETAILS = _by_key(
    {
        HIT_POINTS: "hp hitpoints maxhp hpmax health hitprotection",
        ARMOUR: "ac armorclass armourclass armor armour rustning armure",
        SPEED: "speed speeds move movement mov mv pace",
        GEAR: "gear equipment inventory items possessions utrustning",
        LANGUAGES: "languages language",
        "Alignment": "alignment align al",
        "Description": "desc description biography",
        "Hit dice": "hd hitdice",
        "Initiative": "ini init initiative initiativebonus initiativemodifier",
        "Saving throws": "saves save savingthrows savthrows",
        "Damage resistances": "damageresistances resist",
        "Damage immunities": "damageimmunities",
        "Immunities": "immune immunities",
        "Condition immunities": "conditionimmunities conditionimmune",
        "XP": "xp monsterxp experiencepoints experiencepointsinteger",
    }
)

# Scores are looked for under the first two sorts of key, and never under the third.
SCORES = _keys(
    "abilityscores scores stats pf1estats attributes characteristics abilities statistics attribs attrs "
    "basestats abilityscore attribut caracteristiques karaktarsdrag upp"
)
MODIFIERS = _keys("abilitymods abilitymodifiers attributemodifiers modifiers mods")
NOT_SCORES = {
    *_keys("save saves saving throws bonus bonuses skill skills proficiency proficiencies increase increases boosts"),
    *_keys("requirements prerequisite prerequisites checks dc min max temp temporary damage adjustments schema"),
}

# Keys that only group other keys, and keys whose children are separate creatures.
GROUPS = _keys("system data fields sheet statblock info details bio general identity profile basics combat derived")
COLLECTIONS = _keys("monsters creatures npcs characters actors bestiary enemies results cast party")
KNOWN = {
    *(*NAME, *SIZE, *KIND, *SUBKIND, *OCCUPATION, *LOOK, *MANNER, *SKILLS, *WEAKNESSES, *VULNERABILITIES),
    *(*SECTIONS, *SPELLS, *DETAILS, *(key for keys in RATINGS.values() for key in keys)),
}


def synonyms(labels: Labels) -> dict[str, str]:
    """Further words from `labels.yaml` and from packs, each with a key above that means the same."""
    roles = ("size", "kind", "occupation", "look", "manner", "skills", "attacks", "traits", "powers", "weaknesses")
    meanings = {bare(word): role for role, words in labels.fields.items() if role in roles for word in words}
    return {word: role for word, role in meanings.items() if word not in KNOWN and len(word) > 2}
