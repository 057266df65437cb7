"""The 54 cards with their readings, to play without a computer."""

from npcgen.cards.deck import CARDS
from npcgen.cards.notation import suit_of
from npcgen.model.deck import Card
from npcgen.model.rules import Rules
from npcgen.render.layouts.card_sheets import CardText, add_cards, labelled
from npcgen.render.layouts.fitting import Block, Run
from npcgen.render.printout import Printout
from npcgen.render.views.document import DocumentView
from npcgen.words import capital

# Readings that fit the front in full, then the back in full, then by name alone.
_FRONT = ("hook", "aspect", "history", "situation", "solution")
_BACK = ("fray", "snag", "sweeping", "gain", "obstacle", "about", "vector", "info")


def lay_out(document: DocumentView, printout: Printout) -> None:
    rules = printout.templates.rules
    printout.title = "The T13 Deck"
    add_cards([_text(card, rules) for card in CARDS], printout.style.card_size or "poker", printout)


def _text(name: str, rules: Rules) -> CardText:
    card = rules.cards[name]
    facets = ", ".join(card.facets) if len(card.facets) == 1 else f"Any {suit_of(name)[:-1].title()} Facet"
    npc = card.npc
    front = [
        Block([Run(card.text, "serif")]),
        labelled(
            "NPC",
            f"{npc.archetype}. {npc.text}",
            f"Persona {npc.persona}, Core {npc.core}, Hitch {npc.hitch}",
        ),
        *(labelled(capital(subject), text) for subject, text in card.significator.items()),
        *_readings(card, _FRONT[:2]),
        labelled("Conflict", f"{capital(card.embodiment)}, as {card.form.title()}.", f"Beat: {card.beat.title()}"),
    ]
    named = [f"{capital(key)}: {it.label}" for key, it in card.readings.items() if key not in _FRONT + _BACK]
    ordeal = f"{card.ordeal.test}; Stakes {card.ordeal.stakes}; Stages {card.ordeal.stages}; {card.ordeal.spread}."
    front += _readings(card, _FRONT[2:3])
    back = [*_readings(card, _FRONT[3:] + _BACK), labelled("Ordeal", ordeal, ". ".join(named))]
    return CardText(card.name, f"{facets} · {card.pips} Pips", name, suit_of(name), front, back)


def _readings(card: Card, keys: tuple[str, ...]) -> list[Block]:
    return [labelled(capital(key), card.readings[key].text) for key in keys if key in card.readings]
