"""What could be a name, and a name parted from whatever shares its line."""

import re

from npcgen.convert.text.draft import Draft
from npcgen.convert.text.headers import rated_name

NOT_IN_A_NAME = re.compile(r"(?i)[+%=;]|\dd\d|\bft\b|^[\W\d]*$|://|^\w+: \d|^MEG entry|^\(")
_AGED = re.compile(r"(?i)(.+?)(?:,? \(?aged?:? ?|, (?=\d+,))(\d{1,3})\)?(?:[,;] ?(.*))?")
_COUNTED = re.compile(r"(.+?) (?:\((\d+|\d*d\d+|[x×] ?\d+)\)|[x×] ?(\d+))|(\d+) ?[x×]? ([^\W\d].*)")
_NUMBERED = re.compile(r"^\d{1,3}[a-z]?[.)] ")
_SMALL_WORDS = re.compile(r"(?<= )(?:Of|The|And|In|A)(?= )|(?<=['’])S\b")


def is_name_like(text: str) -> bool:
    if len(text) > 90 or text[0].islower() or NOT_IN_A_NAME.search(text) or re.search(r"[a-z)]{4}[.:] \S", text):
        return False
    quoted = text[0] in "\"“«'‘" and text[-1] in "\"”»'’"
    words = text.partition(",")[0].split()
    wordy = len(words) > 9 or (len(words) > 4 and sum(word[0].islower() for word in words) * 2 > len(words))
    sentence = text.endswith((",", "?", "!")) or (text.endswith(".") and not text.istitle())
    return not (quoted or wordy or sentence)


def clean_name(printed: str, draft: Draft) -> str:
    name = _NUMBERED.sub("", printed[:200]).strip(" :") or printed
    if rated := rated_name(name):
        name = rated[0]
        if rated[1][-1].isdigit():
            draft.fields["rating"] = rated[1]
    if aged := _AGED.fullmatch(name):
        name = aged[1]
        draft.keep("Age", aged[2])
        if aged[3]:
            draft.fields["occupation"] = aged[3].rstrip(".")
    if counted := _COUNTED.fullmatch(name):
        name = counted[1] or counted[5]
        draft.keep("Number", counted[2] or counted[3] or counted[4])
    if name.isupper() and not re.search(r"\d", name):
        name = _SMALL_WORDS.sub(lambda word: word[0].lower(), name.title())
    return name.strip(" ,")
