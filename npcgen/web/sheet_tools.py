"""The buttons that turn a printed sheet into one that can be changed."""

import re
from collections.abc import Collection, Sequence
from itertools import count
from typing import Any, NamedTuple

from npcgen.model.npc import Reason
from npcgen.render.tools import Tools
from npcgen.words import words_of

_ITEM = re.compile(r"(hitch|annex|proficienc|scene)i?e?s\.([^.]+)\.(?:text|task)")


class Typing(NamedTuple):
    """A field that is open to be typed over."""

    field: str
    text: str
    error: str = ""


class SheetTools(Tools):
    def __init__(
        self,
        macros: Any,
        shelf: str,
        reasons: Sequence[Reason],
        rerollable: Collection[str],
        locked: Collection[str],
        typing: Typing | None,
    ) -> None:
        """`macros` are those of `templates/web/tools.html`."""
        self._macros, self._shelf, self._reasons, self._typing = macros, shelf, reasons, typing
        self._rerollable, self._locked, self._numbers = rerollable, locked, count(1)

    def text(self, field: str, shown: object) -> object:
        if not field:
            return shown
        if self._typing and self._typing.field == field:
            return self._macros.editor(self._typing, _label(field))
        return self._macros.line(shown, field, _label(field), self.buttons(field))

    def buttons(self, field: str) -> object:
        item = _ITEM.fullmatch(field)
        dealt = {"hook": "secret"}.get(field, field)
        if item:
            dealt = item[2] if item[1] == "scene" else f"{item[1].replace('proficienc', 'task')}-{item[2]}"
        return (
            self._macros.buttons(dealt, field, _label(field), dealt in self._locked)
            if dealt in self._rerollable
            else ""
        )

    def why(self, shown: object, *about: str) -> object:
        keys = [words_of(key) for key in about or [str(shown)]]
        exact = [it for it in self._reasons if any(words_of(it.what)[: len(key)] == key for key in keys if key)]
        # A label such as `fresh grunt` or `Scale 2` holds a reason's subject or its value.
        loose = [
            it
            for it in self._reasons
            if not about and {words_of(it.what)[0], it.value} & set(str(shown).lower().split())
        ]
        reasons = exact or [it for it in loose if not it.value.lstrip("-").isdigit() or words_of(it.what)[0] in keys[0]]
        return self._macros.why(shown, reasons, next(self._numbers)) if reasons else shown

    def roll(self, shown: object, field: str) -> object:
        return self._macros.roll(shown, field)

    def person(self, shown: object, key: str) -> object:
        return self._macros.person(shown, self._shelf, key)


def _label(field: str) -> str:
    """`hitches.2.text` is `hitch 2`."""
    words = field.removesuffix(".text").removesuffix(".task").replace(".", " ")
    for many, one in (
        ("hitches", "hitch"),
        ("annexes", "annex"),
        ("proficiencies", "task"),
        ("relations", "tie"),
        ("scenes", "scene"),
    ):
        words = words.replace(many, one)
    return words
