"""`edit --set`: a change to one key, with all that follows from it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from npcgen.app.campaign.context import Context
from npcgen.app.campaign.revising import renamed, stock_for
from npcgen.cards.notation import parse_card
from npcgen.content.pools import GROWN_ONLY_THEME
from npcgen.errors import OptionError, choose
from npcgen.generate.options import short_text
from npcgen.generate.revise import own_numbers
from npcgen.generate.revise.authorship import LINES_OF_FIELD, Authorship
from npcgen.generate.revise.fields import all_fields, item_of, locked_fields, named_fields
from npcgen.generate.revise.renumbering import OPTIONS, Renumberer, has_own_numbers
from npcgen.generate.revise.rerolling import Reroller
from npcgen.generate.stock import Stock
from npcgen.model.document import lines_of, name_of
from npcgen.model.npc import Npc
from npcgen.store.campaign.folder import Entry
from npcgen.store.setting_keys import with_value

_NUMBERS = ("conflict", "scale", "hitches", "level")
_OTHER_NAMES = {"conflict_boon": "conflict", "play": "manner", "wants": "want", "note": "notes"}


def edit(
    context: Context, entry: Entry, changes: Mapping[str, str], lock: Sequence[str], unlock: Sequence[str]
) -> None:
    left = {_OTHER_NAMES.get(key.strip().lower(), key.strip().lower()): text for key, text in changes.items()}
    what = f"edit {name_of(entry)} {' '.join(left)}".strip()
    name = short_text("A name", left.pop("name", None))
    if isinstance(entry, Npc):
        entry = _renumbered(context, entry, {key: left.pop(key) for key in (*OPTIONS, "card") if key in left})
    elif name:
        left["title"] = name
    for key, text in left.items():
        entry = with_value(entry, key, text, context.rules)
    entry = _with_locks(entry, lock, unlock)
    if name and isinstance(entry, Npc):
        context.folder.commit(
            what, renamed(context, replace(entry, given=tuple(dict.fromkeys([*entry.given, "name"]))), name)
        )
    else:
        context.folder.commit(what, [entry])


def _renumbered(context: Context, npc: Npc, typed: dict[str, str]) -> Npc:
    if not typed:
        return npc
    if has_own_numbers(npc):
        return _with_own_numbers(context, npc, typed)
    card = parse_card(typed.pop("card")) if "card" in typed else None
    changes: dict[str, Any] = {key: _whole(key, text) if key in _NUMBERS else text for key, text in typed.items()}
    stock = stock_for(context, npc, npc.seed)
    stock.lines.start_hand(lines_of(npc))
    authorship = Authorship(context.library.pools(stock.genre))
    changed = Renumberer(npc, stock, authorship).renumbered(changes, card)
    changed = replace(changed, given=(*changed.given, "card")) if card and "card" not in changed.given else changed
    return changed if context.rules.ages[changed.age].grown else _without_romance(changed, stock, authorship)


def _with_own_numbers(context: Context, npc: Npc, typed: dict[str, str]) -> Npc:
    for key in typed.keys() - {"age", "level"}:
        origin = "promoted" if npc.detailed else "converted"
        raise OptionError(
            f"{npc.name} was {origin}, so '{key}' cannot be changed. Set the age, or a Boon: stats.1.boon=15."
        )
    if "age" in typed:
        npc = own_numbers.aged(npc, choose("age", typed["age"], context.rules.ages), context.rules)
    return with_value(npc, "yarn.level", typed["level"], context.rules) if "level" in typed else npc


def _without_romance(npc: Npc, stock: Stock, authorship: Authorship) -> Npc:
    """The person stays as they were, but no dealt line of that sort stays with someone made young."""
    ids = {field: [npc.lines.get(kind) for kind in kinds] for field, kinds in LINES_OF_FIELD.items()}
    ids |= {field: [item_of(npc, field).line] for field in all_fields(npc) if "-" in field}
    lines = {field: list(filter(None, map(authorship.line, found))) for field, found in ids.items()}
    reroller = Reroller(npc, stock, authorship)
    unfit = [
        field for field in lines if any(GROWN_ONLY_THEME in it.tags for it in lines[field]) and reroller.is_dealt(field)
    ]
    return reroller.reroll(unfit)


def _whole(key: str, text: str) -> int:
    try:
        return int(text[:12])
    except ValueError:
        raise OptionError(f"'{key}' needs a whole number, not '{text}'.") from None


def _with_locks(entry: Entry, lock: Sequence[str], unlock: Sequence[str]) -> Entry:
    if not lock and not unlock:
        return entry
    if isinstance(entry, Npc):
        locked = locked_fields(entry).union(named_fields(lock, entry)).difference(named_fields(unlock, entry))
    else:
        ids = [scene.id for scene in entry.scenes]
        added, dropped = (
            {choose("A scene", it, ids) for text in typed for it in text.split(",")} for typed in (lock, unlock)
        )
        locked = added.union(entry.locks) - dropped
    return replace(entry, locks=tuple(sorted(locked)))
