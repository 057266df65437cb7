"""How often lines repeat: look, quote, manner, want, secret and hook, with the NPC's name masked."""

from collections.abc import Iterable
from itertools import pairwise

import npcgen

FIELDS = ("look", "quote", "manner", "want", "secret", "hook")


def repeated(lines: Iterable[object]) -> float:
    """The percentage that have been seen before."""
    seen = list(lines)
    return 100 * (1 - len(set(seen)) / len(seen))


def as_read(npcs: Iterable[npcgen.Npc]) -> float:
    return repeated(getattr(npc.portrayal, field).replace(npc.short_name, "") for npc in npcs for field in FIELDS)


def whatever_fills_the_slots(npcs: Iterable[npcgen.Npc]) -> float:
    """By the ids of the lines. A look counts as its two sentences, and a secret twice, once for its hook."""
    kinds = ("figure", "dress", "quote", "manner", "want", "secret")
    return repeated((npc.lines[kind], part) for npc in npcs for kind in kinds for part in range(1 + (kind == "secret")))


def separate_runs(genre: str, runs: int = 100) -> list[npcgen.Npc]:
    return [npcgen.deal_npcs(seed=f"run {run}", genre=genre).npcs[0] for run in range(runs)]


def sentences_shared(genre: str, pairs: int = 25) -> float:
    """The mean percentage of a story's sentences that another with a different Significator has too, names masked."""
    stories = [npcgen.deal_plot(seed=f"story {number}", genre=genre) for number in range(pairs + 1)]
    told = [(story.plots[0].significator, _sentences(story)) for story in stories]
    shares = [len(one & two) / len(one) for (card, one), (other, two) in pairwise(told) if card != other]
    return 100 * sum(shares) / len(shares)


def _sentences(story: npcgen.Document) -> set[str]:
    (plot,) = story.plots
    choices = [choice for scene in plot.scenes for choice in scene.choices]
    texts = [plot.premise, plot.history, plot.situation, *(it.text for it in (*plot.scenes, *plot.endings, *choices))]
    texts += [text for it in plot.scenes for text in (it.fray, it.success, it.failure, it.aim) if text]
    whole = " ".join([*texts, *(choice.fray for choice in choices)])
    for npc in story.npcs:
        whole = whole.replace(npc.name, "X").replace(npc.short_name, "X")
    return set(whole.split(". "))
