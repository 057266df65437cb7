"""The shape of `tables/convert/labels.yaml`, which says what each field means."""

from typing import Literal

from npcgen.model.table import Table

Words = tuple[str, ...]
Role = Literal[
    "name", "rating", "size", "kind", "occupation", "look", "manner", "skills", "attacks",
    "traits", "powers", "spells", "styles", "vulnerabilities", "weaknesses", "scores",
]  # fmt: skip


class Labels(Table):
    fields: dict[Role, Words]
    numbers: dict[str, Words]
    texts: dict[str, Words]
    only_in: dict[str, Words]
    run_on: Words
    sections: dict[Literal["traits", "actions", "attacks", "powers", "fields", "notes"], Words]
    chapters: Words
    among_scores: Words
    not_scores: Words
    goes_on: Words
    page_furniture: Words
    sizes: Words
    types: Words
    ranks: dict[Literal["attack", "trait", "power"], Words]
