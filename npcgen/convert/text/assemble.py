"""Puts each entry of a block in its place in the creature."""

import re

from npcgen.convert.creature import GEAR, HIT_POINTS, Feature, Skill
from npcgen.convert.features import damage_in, feature
from npcgen.convert.text import lists
from npcgen.convert.text.draft import Draft
from npcgen.convert.text.fields import Entry
from npcgen.convert.text.headers import header
from npcgen.convert.text.vocabulary import Vocabulary
from npcgen.words import capital, fold

_RATING = re.compile(r"-?\d{1,3}(?:[/.]\d{1,3})?")
_WEAKNESS = re.compile(r"(?i)weakness\b|vulnerab(?:le|ility) to")
_CORRUPTION = re.compile(r"(?i)[ck]orruption:? ?(\d+)|(thoroughly corrupt|genomkorrupt|totalement corrompu)")
_CLASSED = re.compile(r"[A-Z][A-Za-z -]{1,40} ([A-Za-z]+) \d{1,2}(?:/[a-z /\d]{1,60})?")
_LIST_OF_ATTACKS = re.compile(r"[^.]{1,60}\(d\d")


def place(entry: Entry, draft: Draft, words: Vocabulary, game: str) -> None:
    text = entry.text.replace(" , ", ", ")
    if entry.label is None:
        (_feature if entry.name else _note)(entry, draft, words, game)
    elif not entry.label.role:
        _detail(entry.label.kept_as, text, draft)
    elif entry.label.role == "tags":
        _tags(text, draft, words)
    elif lists.is_nothing(text):
        return
    elif entry.label.role in ("name", "rating", "size", "kind", "occupation", "look", "manner", "scores"):
        _single(entry, entry.label.role, text.strip(" ,;"), draft, words)
    else:
        _list(entry, entry.label.role, text, draft, words, game)


def _tags(text: str, draft: Draft, words: Vocabulary) -> None:
    for tag in text.lower().replace(",", " ").split():
        if tag in words.labels.sizes:
            draft.fields["size"] = tag.capitalize()
        elif re.fullmatch(r"[lnc][gne]|n", tag):
            draft.keep("Alignment", tag.upper())
        elif tag in ("common", "uncommon", "rare", "unique"):
            draft.keep("Rarity", tag)
        else:
            draft.fields["kind"] = f"{draft.fields.get('kind', '')} {tag}".strip()


def _single(entry: Entry, role: str, text: str, draft: Draft, words: Vocabulary) -> None:
    value = text.strip('"“”«» ') if role == "manner" else text
    if role == "rating":
        number, word = _RATING.match(text), text.split()[0].strip(".,")
        value = number[0] if number else word.capitalize() if fold(word) in words.grades else ""
    elif role == "size" and text.lower() not in words.labels.sizes:
        value = ""
    if role in ("size", "kind") and "size" not in draft.fields and (found := header(text, words)):
        draft.fields |= {"size": found.size, "kind": found.kind}
        draft.keep("Alignment", found.alignment)
    elif role in ("name", "scores") or role in draft.fields or not value:
        draft.keep(entry.name.title(), text)
    else:
        draft.fields[role] = value
        if role == "rating" and (rest := text[len(value) :].strip(" ().")):
            draft.keep("XP" if "XP" in rest else entry.name.title(), rest if "XP" in rest else text)


def _list(entry: Entry, role: str, text: str, draft: Draft, words: Vocabulary, game: str) -> None:
    rules = words.games[game]
    is_prose = text.endswith(".") and bool(re.search(r"\b(?:have|has|is|are|gains?|can)\b", text))
    if role == "spells" or (is_prose and role in ("traits", "powers")):
        draft.add(feature(entry.name.title(), text, role))
    elif is_prose and role in ("skills", "attacks"):
        draft.keep(entry.name.title(), text)
    elif role == "skills":
        draft.skills += lists.skills(text, levels=rules.scores == "digits")
    elif role == "styles":
        draft.skills += lists.skills(text)
    elif role == "vulnerabilities":
        whole = " from " in text  # `bludgeoning, piercing and slashing from magical attacks`
        draft.weaknesses += (f"Vulnerable to {item.lower()}" for item in ([text] if whole else lists.items(text)))
    elif role == "weaknesses":
        amounts = rules.scores == "modifiers"
        draft.weaknesses += (
            f"Weakness to {it}" if amounts and it[-1].isdigit() else capital(it) for it in lists.items(text)
        )
    elif role == "attacks":
        for attack in lists.attacks(text, fixed_damage=rules.rating == "name"):
            first, _, rest = attack.name.partition(" ")
            if rules.rating != "name" or fold(first) not in words.keys[game]:
                draft.add(attack)
                continue
            draft.keep("Attacks with", first)  # Symbaroum prints the attribute before the weapons
            if rest:
                draft.add(attack._replace(name=capital(rest)))
    else:
        for ability in lists.abilities(text, role, words):
            _add(ability, draft)


def _detail(label: str, text: str, draft: Draft) -> None:
    if label in (HIT_POINTS, "Armour") and (found := re.match(r"(\d+), (?=.{0,60}\(d\d)", text)):
        _attacks_after_scores(text[found.end() :], draft)
        text = found[1]
    draft.keep(label, text)
    if label == "Hit Dice" and (points := re.search(r"\((\d+) hp\)", text)):
        draft.keep(HIT_POINTS, points[1])
    if label in ("Shadow", "Corruption") and (found := _CORRUPTION.search(f"{label} {text}")) and found[1] != "0":
        draft.weaknesses.append(f"Corruption {found[1]}" if found[1] else "Thoroughly corrupt")
    if label == GEAR:
        for item in lists.items(text):
            if re.search(r"\([^()]*(?:Str ?\+ ?d\d|Damage:? \d|Range \d)", item[:200]):
                name, _, rest = item.partition("(")
                draft.add(
                    Feature(capital(name.strip()) or "Weapon", "attack", rest.rstrip(")"), damage_in(rest, attack=True))
                )


def _feature(entry: Entry, draft: Draft, words: Vocabulary, game: str) -> None:
    name, text = entry.name.title() if entry.name.isupper() else entry.name, entry.text
    chance = re.match(r"\d{1,3} ?%", text)
    if name.lower() == "legendary action uses":
        draft.keep(name, text)
    elif chance and not damage_in(text, attack=True) and "damage" not in text.lower():
        draft.skills += lists.skills(f"{name} {text}")
    elif chance or re.match(r"(?i)Str ?\+ ?d\d", text):
        draft.add(feature(name, text, "attacks"))
        draft.skills += [Skill(name, chance[0].replace(" ", ""))] if chance else []
    elif ranked := [found for found in lists.abilities(name, "", words) if found.rank]:
        draft.add(ranked[0]._replace(text=text))
    elif re.fullmatch(r"Size [-+]?\d+(?: \(\w+\))?", name):
        draft.keep("Size", f"{name[5:]}: {text}")
    else:
        _add(feature(name, text, entry.section), draft)


def _add(found: Feature, draft: Draft) -> None:
    if _WEAKNESS.match(found.name):
        draft.weaknesses.append(f"{found.name}: {found.text}" if found.text else found.name)
    elif found.name:
        draft.add(found)


def _note(entry: Entry, draft: Draft, words: Vocabulary, game: str) -> None:
    text = entry.text
    if text[0] in '"“«' and text[-1] in '"”»' and "manner" not in draft.fields and not draft.details:
        draft.fields["manner"] = text.strip('"“”«» ')
    elif _LIST_OF_ATTACKS.match(text) and not text.endswith("."):
        _attacks_after_scores(text, draft)
    elif words.games[game].scores == "digits" and (career := re.match(r"([^()]{2,60}) \(\d+ terms?\)", text)):
        draft.fields.setdefault("occupation", career[1])
        draft.keep("Career", text)
    elif not (draft.skills or "size" in draft.fields or "Armour" in draft.details) and (
        person := _CLASSED.fullmatch(text)
    ):
        draft.fields.setdefault("occupation", person[1])
        draft.keep("Class", text)
    elif entry.section == "bullet" and re.match(r"(?i)(?:vulnerable|weak) (?:to|against)", text):
        draft.weaknesses.append(text.rstrip("."))
    else:
        draft.keep("Notes", text)


def _attacks_after_scores(text: str, draft: Draft) -> None:
    """Cairn ends the line of scores with attacks and tags: `bite (d12), detachment`."""
    for found in lists.attacks(text):
        draft.add(found if found.damage else Feature(found.name, "trait", found.text))
