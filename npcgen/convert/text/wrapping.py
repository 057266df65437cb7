"""Whether a line starts something new, or is the rest of the line above. A PDF wraps lines anywhere."""

import re

from npcgen.convert.text.fields import Entry
from npcgen.convert.text.lines import Line
from npcgen.convert.text.vocabulary import Label, Vocabulary

ENDINGS = (".", "!", "?", '."', ".”", ".)")
_RULES = re.compile(r"\bDC\b|saving throw|\dd\d|\b(?i:target|creature|damage|action|save)s?\b")
_REST_OF_A_NAME = re.compile(r"[^.:,\d]{0,30}\. [A-Z]")
_PERCENTAGE = re.compile(r"[^:.]{0,60}\d ?%")


def is_field(line: Line, found: re.Match[str], label: Label, above: Entry | None, form: str) -> bool:
    """For a line that starts with a label. `form` is the game's `scores`."""
    word, rest = found[0], found.string[found.end() :]
    if line.lead:
        valued = label.numeric or re.match(r":| -?\d", rest)
        return not line.lead.endswith(".") and bool(valued or line.lead == word)
    if rest.startswith(":") or line.cells:
        return True
    if not label.numeric and (_REST_OF_A_NAME.match(rest) or (line.bullet and rest.endswith("."))):
        return False  # `Shadow Stealth. While in dim light…`
    if above is None or line.gap:
        return True
    if word.islower() and word != "hp":
        return False
    if above.name and not above.label and not above.parts[-1].endswith(ENDINGS):
        return form == "modifiers" or "%" in above.parts[0][:6]  # whose entries end with no full stop
    in_a_list = above.label is not None and not above.label.numeric and form != "inferred"
    return not (in_a_list and above.parts[-1].lower().endswith((",", "passive")))


def is_field_among_features(line: Line, found: re.Match[str], label: Label) -> bool:
    marked = found.string.startswith(":", found.end()) or line.lead == found[0]
    return marked and not line.bullet and label.kept_as != "Damage"


def may_start_feature(line: Line, above: Entry, words: Vocabulary) -> bool:
    if above.name and words.goes_on.match(line.text):
        return False
    if above.label and above.label.role == "skills" and _PERCENTAGE.match(line.text):
        return False
    if line.lead or line.bullet or line.gap or line.cells:
        return True
    tail = above.parts[-1]
    if not tail or tail.endswith(","):
        return False
    ends_without_stop = above.label or not above.name or "%" in above.parts[0][:6] or words.goes_on.match(tail)
    return bool(ends_without_stop) or tail.endswith((*ENDINGS, ")"))


def continues(line: Line, above: Entry, words: Vocabulary) -> bool:
    """For a line that starts no field and no feature."""
    tail, text = above.parts[-1], line.text
    if not tail or tail.endswith((",", ":", ";")) or text[0].islower() or words.goes_on.match(text):
        return True
    if above.label:
        return _continues_field(line, above.label, tail)
    if above.name and not line.lead and (_RULES.search(text) or (line.bullet and above.parts[0].endswith(":"))):
        return True  # a further paragraph of rules, where lore would have none of their words
    return not (line.gap or line.bullet)


def _continues_field(line: Line, label: Label, tail: str) -> bool:
    if line.bullet:
        return label.role in ("skills", "spells") and not line.text.endswith(".")
    if line.gap or (label.numeric and line.text[0].isupper()):
        return False
    is_sentence = len(line.text) > 40 and line.text[0].isupper() and line.text.endswith(".")
    return not (is_sentence and tail.endswith(ENDINGS)) or label.kept_as == "Tactics"
