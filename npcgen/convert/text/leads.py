"""The name that a trait or an action starts with, whether or not any bold was left to show it."""

import re

from npcgen.convert.text.lines import Line

_SMALL_WORDS = {
    "a",
    "an",
    "and",
    "as",
    "at",
    "by",
    "for",
    "from",
    "in",
    "into",
    "of",
    "on",
    "or",
    "the",
    "to",
    "with",
    "&",
}
_STARTS_A_SENTENCE = {
    "The",
    "It",
    "Its",
    "If",
    "A",
    "An",
    "They",
    "He",
    "She",
    "This",
    "On",
    "In",
    "When",
    "Each",
    "You",
}
_TAGGED = re.compile(r"([^.:()]{2,50} \((?:Ex|Su|Sp|Ps)(?:(?:,| or) \w\w)?\)):? ?")
_STOPPED = re.compile(r"([^.:()!]{2,60}?(?: ?\([^()]{1,60}\))?)(?:[.:!]| [—–-]|—)(?: |$|(?<=—))")
_PERCENT = re.compile(r"([^\d.:%,]{2,40}(?:\([^()]{1,30}\))?):? (?=\d{1,3} ?%)")
_ACTION_COST = re.compile(r" ?(?:\[[\w -]{1,20}\]|[◆◇⬥⬻⬺⬽⬲⭓↺⤾]+|(?:Single|Two|Three|Free) Actions?\b|Reaction\b)")
_CAPITALS = re.compile(
    r"(?:[A-Z][\w'’-]*|of|the|and|to|in|on|from|for)(?: (?:[A-Z][\w'’-]*|of|the|and|to|in|on|from|for)\b){0,6}"
)


def named(line: Line, *, unpunctuated: bool = False) -> tuple[str, str] | None:
    """The name and the text. Pathfinder 2e puts no stop between them."""
    text = line.text
    if line.lead:
        rest = text[len(line.lead) :].strip()
        if tag := re.match(r"(\([^()]{1,40}\))[.:]", rest):
            return f"{line.lead} {tag[1]}", rest[tag.end() :].strip()
        is_lore = rest[:1].islower() and not line.lead.endswith((".", ":")) and not unpunctuated and rest.endswith(".")
        return None if is_lore else (line.lead.rstrip(".: "), rest.lstrip("—–: "))
    if not text[0].isupper():
        return None
    if found := _TAGGED.match(text) or _PERCENT.match(text):
        return (found[1], text[found.end() :]) if len(found[1].split()) <= 6 else None
    if unpunctuated and (split := _by_capitals(text)):
        return split
    found = _STOPPED.match(text)
    if found and _is_a_title(found[1]) and (found.end() < len(text) or text.endswith(":") or line.gap):
        return found[1], text[found.end() :]
    return None


def without_action_cost(text: str) -> str:
    cost = _ACTION_COST.match(text)
    return text[cost.end() :].strip() if cost else text


def _is_a_title(name: str) -> bool:
    words = name.partition("(")[0].split()
    if not words or len(words) > 7:
        return False
    lower = [word for word in words if word[0].islower() and word not in _SMALL_WORDS]
    return not lower or (len(words) <= 3 and words[0] not in _STARTS_A_SENTENCE)


def _by_capitals(text: str) -> tuple[str, str] | None:
    cost = _ACTION_COST.search(text, 0, 70)
    if cost and cost.start() and _is_a_title(text[: cost.start()]):
        return text[: cost.start()], text[cost.start() :].strip()
    found = _CAPITALS.match(text)
    words = found[0].split() if found else []
    if not found or words[0] in _STARTS_A_SENTENCE:
        return None
    starter = next((at for at, word in enumerate(words) if word in _STARTS_A_SENTENCE), None)
    if starter is not None:
        words = words[:starter]
    elif text[found.end() : found.end() + 2].strip()[:1].islower() or words[-1].islower():
        while words and words.pop().islower():  # the last capital starts the sentence
            pass
    name = " ".join(words)
    return (name, text[len(name) :].lstrip(" .:")) if name else None
