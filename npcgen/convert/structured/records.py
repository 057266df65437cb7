"""One record to one creature: its game, its scores, and then the rest."""

from typing import Any

from npcgen.convert.creature import ARMOUR, HIT_POINTS, Creature, Score
from npcgen.convert.structured import keys
from npcgen.convert.structured.building import build
from npcgen.convert.structured.choosing import choose_game, stated_game, values_for
from npcgen.convert.structured.finding import ScoreFinder, Scores, as_table
from npcgen.convert.structured.record import Record, Unreadable
from npcgen.convert.structured.scores import in_games_terms, read_all
from npcgen.convert.structured.values import Data, as_list, bare, first, label_of, text_of

_OLD_SCHOOL_KEYS = ("thac0", "thaco", "morale", "ml", "saveas", "noappearing", "numberappearing", "treasuretype")


def flattened(data: Data, path: tuple[Any, ...] = ()) -> Data:
    """With the fields of `details: {…}` and its like, and of all that is on the way to the scores, at the top."""
    flat, groups = {}, []
    for key, value in data.items():
        if path and key == path[0]:
            groups.append((key, flattened(as_table(value), path[1:])))
        elif isinstance(value, dict) and _is_group(key, value):
            groups.append((key, flattened(value)))
        else:
            flat[key] = value
    for group, fields in groups:
        for key, value in fields.items():
            flat[f"{group} {key}" if key in flat else key] = value
    return flat


def _is_group(key: Any, value: Data) -> bool:
    word = bare(key)
    return word in keys.GROUPS or (
        word in keys.SCORES and word not in keys.KNOWN and not keys.KNOWN.isdisjoint(map(bare, value))
    )


def name_of(data: Data) -> str:
    return text_of(first(data, keys.NAME) or first(flattened(data), keys.NAME))


def looks_like_creature(data: Data) -> bool:
    """Whether a record with no scores should have had some."""
    words = {bare(key) for key, value in data.items() if value not in (None, "")}
    labels = {keys.DETAILS.get(word) for word in words}
    rated = not words.isdisjoint(keys.RATINGS["challenge"] + keys.RATINGS["level"])
    return (HIT_POINTS in labels) + (ARMOUR in labels) + rated >= 2


def read_record(
    name: str, record: Record, scores: Scores | None, finder: ScoreFinder, forced: str | None, line: int
) -> Creature:
    record.fields = flattened(record.fields, scores.path if scores else ())
    system = forced or record.system or stated_game(record.fields, finder)
    if system and system not in finder.games:
        raise Unreadable(f"it is for {system}, which is not in the table of games. Choose one with --from NAME.")
    attributes: dict[str, Score] = {}
    if scores is None:
        system = _game_without_scores(system, record, finder)
    else:
        system = system or choose_game(scores, record, finder)
        attributes = _attributes(scores, system, record, finder)
    # Modifiers say nothing that the scores do not.
    fields = {key: it for key, it in record.fields.items() if not ((label := finder.label(key)) and label.is_modifier)}
    fields = _under_known_keys(fields, finder.synonyms)
    return build(name, fields, system, finder.games[system], attributes, record.doubts, line)


def _under_known_keys(fields: Data, synonyms: dict[str, str]) -> Data:
    renamed = dict(fields)
    for key in fields:
        if role := synonyms.get(bare(key)):
            value = renamed.pop(key)
            renamed[role] = [*as_list(renamed[role]), *as_list(value)] if role in renamed else value
    return renamed


def _game_without_scores(system: str, record: Record, finder: ScoreFinder) -> str:
    inferring = [key for key, game in finder.games.items() if game.scores == "inferred"]
    if inferring and first(record.fields, keys.RATINGS["level"]) is not None:
        if system in inferring:
            return system
        if not system and first(record.fields, _OLD_SCHOOL_KEYS) is not None:
            return inferring[0]
        raise Unreadable(f"it has no scores. Add them, or have them inferred with --from {inferring[0]}.")
    raise Unreadable("it has no scores. Add them, each under its attribute's name, such as STR.")


def _attributes(scores: Scores, system: str, record: Record, finder: ScoreFinder) -> dict[str, Score]:
    game = finder.games[system]
    if scores.in_order and len(scores.in_order) != len(game.attributes):
        counts = f"{len(scores.in_order)} scores, and {game.name} has {len(game.attributes)}"
        raise Unreadable(f"it has {counts}. Give one for each attribute, in order.")
    written = values_for(scores, system, finder)
    values = dict(zip(game.attributes, scores.in_order, strict=False)) or {key: it[1] for key, it in written.items()}
    read = read_all(values, game)
    for key in read.keys() & written.keys():
        for place in (written[key][0], *(f"{group} {written[key][0]}" for group in scores.path)):
            if record.fields.get(place) == written[key][1]:
                record.fields.pop(place, None)
    if empty := [label_of(key) for key in read if values[key] is None]:
        if record.system == "dnd5e":
            raise Unreadable(f"it has no score for {', '.join(empty).upper()}. Add what is missing.")
        record.doubts.append(f"An empty score is taken as one that it lacks: {', '.join(empty)}.")
    if any(isinstance(value, str) and "(a)" in value.lower() for value in values.values()):
        record.fields.setdefault("kind", "animal")
    return in_games_terms(read, game, scores.are_modifiers, record.doubts)
