"""The shapes of lines and names as they are written. docs/lines.md describes them."""

from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator, model_validator

from npcgen.model.table import Table

OneOrMore = Annotated[
    tuple[str, ...],
    BeforeValidator(
        lambda given: [word.strip() for word in given.split(",")] if isinstance(given, str) else given,
        json_schema_input_type=str | list[str],
    ),
]


class Entry(Table):
    text: str
    age: OneOrMore = ()
    tags: OneOrMore = ()
    traits: OneOrMore = ()

    @model_validator(mode="before")
    @classmethod
    def _bare_text(cls, given: Any) -> Any:
        return given if isinstance(given, dict) else {"text": given}


class SecretEntry(Entry):
    hook: str


class AnnexEntry(Entry):
    name: str
    root: str = ""
    channel: str
    umbrals: OneOrMore = ()
    nimbeds: OneOrMore = ()


class TieEntry(Entry):
    label: str
    back: str


class TradeEntry(Entry):
    also: OneOrMore = ()


class RoleEntry(Entry):
    figure: str = ""
    dress: str = ""
    quote: str = ""
    secret: str = ""
    hook: str = ""
    tasks: tuple[str, ...] = ()


KeyedBy = Literal["card", "facet", "trade", "any", "slot"]


class Kind(NamedTuple):
    entry: type[Entry]
    keyed_by: tuple[KeyedBy, ...]


KINDS = {
    "role": Kind(RoleEntry, ("card", "any")),
    "trade": Kind(TradeEntry, ("any",)),
    "figure": Kind(Entry, ("any",)),
    "dress": Kind(Entry, ("trade", "any")),
    "quote": Kind(Entry, ("card", "trade", "any")),
    "manner": Kind(Entry, ("facet", "any")),
    "want": Kind(Entry, ("facet", "any")),
    "secret": Kind(SecretEntry, ("card", "trade", "any")),
    **dict.fromkeys(("quirk", "flaw", "woe", "resolved"), Kind(Entry, ("facet",))),
    **dict.fromkeys(("skill", "talent", "power"), Kind(AnnexEntry, ("facet", "card", "any"))),
    "task": Kind(Entry, ("card", "trade")),
    "hobby": Kind(Entry, ("facet", "any")),
    "blunder": Kind(Entry, ("facet", "any")),
    **dict.fromkeys(("rivalry", "shame", "fellowship", "leverage"), Kind(TieEntry, ("facet",))),
    "tie": Kind(TieEntry, ("any",)),
    "word": Kind(Entry, ("slot",)),
}


class NameStyle(Table):
    she: OneOrMore = ()
    he: OneOrMore = ()
    they: OneOrMore = ()
    family: OneOrMore = ()
