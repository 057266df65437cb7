"""A card an NPC: portrayal on the front, numbers on the back."""

from itertools import groupby

from npcgen.render.layouts.card_sheets import CardText, add_cards, labelled
from npcgen.render.layouts.fitting import Block, Run
from npcgen.render.printout import Printout
from npcgen.render.views.document import DocumentView
from npcgen.render.views.npc import Group, NpcView, Row, Section
from npcgen.words import capital, one_line, stopped

_RUN_TOGETHER = ("Resolved", "Tie")


def lay_out(document: DocumentView, printout: Printout) -> None:
    # An NPC in full takes an index card; less than that suits a poker card.
    size = printout.style.card_size or ("poker" if document.public or printout.style.brief else "index")
    add_cards([_text(npc, printout.style.brief) for npc in document.npcs], size, printout)


def _text(npc: NpcView, brief: bool) -> CardText:
    rows = [row for row in npc.rows if not (brief and row.label in ("Resolved", "Tie"))]
    return CardText(
        *(npc.name, _subtitle(npc), npc.card, npc.accent, _front(npc, rows), _back(npc, brief)),
        movable_back=len(npc.sections) + bool(npc.footer),
        movable_front=any(row.label == "Tie" for row in rows) + bool(npc.notes),
    )


def _subtitle(npc: NpcView) -> str:
    return " · ".join(filter(None, (capital(npc.role), npc.about)))


def _front(npc: NpcView, shown: list[Row]) -> list[Block]:
    blocks = [Block([Run(one_line(npc.look), "serif")])] if npc.look else []
    blocks += [Block([Run(f"“{one_line(npc.quote)}”", "serif-italic", "accent")])] if npc.quote else []
    for label, rows in groupby(shown, lambda row: row.label):
        if label in _RUN_TOGETHER:
            blocks.append(labelled(label, " ".join(row.text for row in rows)))
        else:
            blocks += [labelled(label, row.text, row.note if label == "Hitch" else "") for row in rows]
    return blocks + ([labelled("Notes", npc.notes)] if npc.notes else [])


def _back(npc: NpcView, brief: bool) -> list[Block]:
    if npc.public:
        return []
    blocks = [labelled(npc.archetype, "", " · ".join(npc.standing))]
    cells = [
        [Run(f"{box.name} ", ink="accent"), Run(f"{box.number} "), Run(box.dice, "sans-bold")] for box in npc.boxes
    ]
    blocks += [Block(cells=cells)] if cells else []
    blocks += [
        *map(_section, npc.leading),
        *(_group(group, brief) for group in npc.groups),
        *map(_section, npc.sections),
    ]
    hexagrams = " and ".join(str(number) for number, _ in npc.hexagrams)
    footer = npc.footer + (f" · Hexagrams {hexagrams}" if hexagrams else "")
    return blocks + ([Block([Run(footer, ink="faint")])] if footer else [])


def _group(group: Group, brief: bool) -> Block:
    runs = [Run(" · ".join(filter(None, (group.title, group.dice, group.detail))) + " ", "sans-bold", "accent")]
    for ability in group.abilities:
        if brief:
            runs.append(Run(f"{stopped(one_line(ability.name))} "))
        else:
            runs += [Run(f"{stopped(one_line(ability.name))} ", "sans-bold"), Run(f"{one_line(ability.text)} ")]
            runs += [Run(f"{ability.terms} ", ink="faint")] if ability.terms else []
    return Block(runs)


def _section(section: Section) -> Block:
    runs = [Run(", ".join(filter(None, (section.title, section.note))) + " ", "sans-bold", "accent")]
    for row in section.rows:
        runs += [Run(f"{one_line(row.label)} ", "sans-bold"), Run(f"{stopped(one_line(row.text))} ")]
    return Block(runs)
