"""Every stat block in a text.

The text is tidied into lines, and tables of several creatures are unfolded. Scores show where the blocks
are, and each block is then given its game, and sorted into fields and features.
"""

from pathlib import PurePath

from npcgen.convert.creature import Creature, Found
from npcgen.convert.text.assemble import place
from npcgen.convert.text.blocks import Block, find_blocks
from npcgen.convert.text.draft import Draft
from npcgen.convert.text.entries import gather
from npcgen.convert.text.flattened import unflatten
from npcgen.convert.text.lines import tidy_lines
from npcgen.convert.text.names import clean_name
from npcgen.convert.text.old_school import finish_old_school
from npcgen.convert.text.recognise import recognise
from npcgen.convert.text.scores import Unreadable, read_scores
from npcgen.convert.text.tables import unfold_tables
from npcgen.convert.text.vocabulary import Vocabulary
from npcgen.model.conversion import Conversion
from npcgen.words import capital, one_line


def read_blocks(text: str, name: str, conversion: Conversion, forced: str | None = None) -> Found:
    """`name` is the file's, for faults. `forced` is the key of the game to read every block as."""
    words = Vocabulary(conversion)
    found = Found([], [])
    lines = unfold_tables(unflatten(tidy_lines(text, words), words), words)
    for line, block in find_blocks(lines, words, forced):
        draft = Draft(doubts=[])
        called = (clean_name(block.title.name, draft) if block.title else "") or _stand_in_name(name, draft)
        try:
            found.creatures.append(_creature(called, line, block, draft, words, forced))
        except Unreadable as fault:
            found.faults.append(f"{name}:{line}: {called}: {fault}")
    return found


def _stand_in_name(file: str, draft: Draft) -> str:
    path = PurePath(file)
    name = capital(one_line(path.stem.replace("-", " ").replace("_", " "))) if path.suffix else ""
    draft.doubts.append("No name was found above its scores" + (", so it is named after its file." if name else "."))
    return name or "Unnamed creature"


def _creature(name: str, line: int, block: Block, draft: Draft, words: Vocabulary, forced: str | None) -> Creature:
    if block.crowded or (block.run and block.run.doubled > 2):
        raise Unreadable("it has two sets of scores side by side. Put the creatures one below the other.")
    system = recognise(block, words, forced, draft.doubts)
    game = words.games[system]
    scores = read_scores(block.run, game, words.keys[system], draft.doubts) if block.run else {}
    for entry in gather(block, words, system):
        place(entry, draft, words, system)
    if game.scores == "inferred":
        finish_old_school(draft)
    if _is_marked_as_animal(block):
        draft.fields["kind"] = f"{draft.fields.get('kind', '')} animal".strip()
    return Creature(
        name=name,
        system=system,
        attributes=scores,
        line=line,
        **draft.fields,
        skills=tuple(dict.fromkeys(draft.skills)),
        features=tuple(draft.features),
        weaknesses=tuple(dict.fromkeys(draft.weaknesses)),
        details=draft.all_details(),
        doubts=tuple(draft.doubts),
    )


def _is_marked_as_animal(block: Block) -> bool:
    """By Savage Worlds' `(A)` after Smarts, or by Instinct in the place of Intelligence."""
    values = block.run.values if block.run else {}
    return "ins" in values or any(token.text == "(A)" for tokens in values.values() for token in tokens)
