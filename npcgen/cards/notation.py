"""Cards as people type and read them. A card's id is its rank and suit letter: `10C`, `RJ`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from npcgen.errors import OptionError, suggestion

_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king".split()
_RANKS = dict(zip(["A", *map(str, range(2, 11)), "J", "Q", "K"], _RANK_WORDS, strict=True))
_SUITS = {"D": "diamonds", "H": "hearts", "C": "clubs", "S": "spades"}
_SIGNS = {"D": "♦", "H": "♥", "C": "♣", "S": "♠"}
_JOKERS = {"RJ": "red joker", "BJ": "black joker"}
_SIGN_LETTERS = str.maketrans("♦♢♥♡♣♧♠♤", "ddhhccss", "\ufe0e\ufe0f")

SPOKEN = {
    rank + letter: f"{word} of {suit}" for letter, suit in _SUITS.items() for rank, word in _RANKS.items()
} | _JOKERS


def rank_of(card: str) -> str:
    return "" if card in _JOKERS else card[:-1]


def suit_of(card: str) -> str:
    """`clubs`, or `joker`."""
    return "joker" if card in _JOKERS else _SUITS[card[-1]]


def signed(card: str) -> str:
    """`10♣`, or `Red Joker`."""
    return _JOKERS[card].title() if card in _JOKERS else card[:-1] + _SIGNS[card[-1]]


def _spellings() -> dict[str, str]:
    found = {name.replace(" ", ""): card for card, name in _JOKERS.items()}
    found |= {card.lower(): card for card in _JOKERS}
    for letter, suit in _SUITS.items():
        for rank, word in _RANKS.items():
            for ending in (letter.lower(), suit, suit[:-1]):
                found[rank.lower() + ending] = found[word + ending] = rank + letter
    return found


def parse_card(typed: str) -> str:
    """The id of `10C`, `10c`, `10♣` or `ten of clubs`."""
    spoken = unicodedata.normalize("NFKC", typed).lower().translate(_SIGN_LETTERS)
    card = _spellings().get(re.sub(r"\b(?:the|of)\b|[\s_.-]", "", spoken))
    if card:
        return card
    # Among ids of two or three letters the nearest is a wild guess, so only words get one.
    guess = suggestion(typed, SPOKEN.values()) if len(typed) > 4 else ""
    hint = guess or "Type a rank (A, 2-10, J, Q, K) and a suit (C, D, H, S), like 10C, or RJ or BJ."
    raise OptionError(f"There is no card '{typed.strip()}'. {hint}")


def parse_cards(typed: Iterable[str]) -> tuple[str, ...]:
    """Cards drawn from one real deck. Each item may hold several, split by commas or spaces."""
    cards: list[str] = []
    for item in (part.strip() for text in typed for part in text.split(",")):
        ids_only = all(re.fullmatch(r"\w{1,2}\S\ufe0f?", word) for word in item.split())
        cards += map(parse_card, item.split() if ids_only else [item])
    for card, count in Counter(cards).items():
        if count > 1:
            raise OptionError(f"{card} is given {count} times, but a deck holds one of each card.")
    return tuple(cards)
