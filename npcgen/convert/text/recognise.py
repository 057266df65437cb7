"""Which game a block is from: by its labels, then the form and size of its scores, then its other words."""

from collections.abc import Callable
from statistics import median

from npcgen.convert.text.blocks import Block
from npcgen.convert.text.runs import Run
from npcgen.convert.text.scores import Unreadable, only_modifiers, plain_number
from npcgen.convert.text.vocabulary import Vocabulary
from npcgen.model.games import Game
from npcgen.words import listed

_HIGHEST_ROLL = 30


def recognise(block: Block, words: Vocabulary, forced: str | None, doubts: list[str]) -> str:
    games, run = words.games, block.run
    if run is None:
        names = [name for name, game in games.items() if game.scores == "inferred"] if block.hit_dice else []
        if forced and games[forced].scores == "inferred":
            return forced
        if not names or forced:
            raise Unreadable("no ability scores were found in it. Add them with their labels, as in 'STR 10'.")
        return names[0]
    names = _best(list(games), lambda name: _labels_fit(run, games[name], words.keys[name]))
    if forced:
        if (
            _labels_fit(run, games[forced], words.keys[forced])[0]
            < _labels_fit(run, games[names[0]], words.keys[names[0]])[0]
        ):
            raise Unreadable(
                f"its scores are those of {games[names[0]].name}, not {games[forced].name}. Leave out --from."
            )
        return forced
    names = _best(names, lambda name: _form_fits(run, games[name]))
    names = _best(names, lambda name: _scale_fits(run, games[name]))
    if len(names) > 1:
        text = " ".join([block.title.name if block.title else "", *(line.text for line in block.lines[:80])]).lower()
        names = _best(names, lambda name: len(set(words.signs[name].findall(text))))
    names = _best(names, lambda name: block.hit_dice and games[name].scores == "inferred")
    if only_modifiers(run):
        names = _best(names, lambda name: games[name].scores == "modifiers")
    return _settled(names, games, doubts)


def _best(names: list[str], merit: Callable[[str], int | tuple[int, int]]) -> list[str]:
    if len(names) < 2:
        return names
    merits = [merit(name) for name in names]
    highest = max(merits)
    return [name for name, own in zip(names, merits, strict=True) if own == highest]


def _labels_fit(run: Run, game: Game, keys: dict[str, str]) -> tuple[int, int]:
    """How many of the labels are the game's, and then how few of its own are missing."""
    found = {keys[label] for label in run.values if label in keys}
    return len(found), -sum(key not in found and not attribute.optional for key, attribute in game.attributes.items())


def _form_fits(run: Run, game: Game) -> bool:
    if all(tokens and tokens[0].text[0] in "dD" for tokens in run.values.values()):
        return game.scores == "dice"
    if only_modifiers(run):
        return game.scores == "modifiers" or game.modifier is not None
    return game.scores not in ("modifiers", "dice")


def _scale_fits(run: Run, game: Game) -> bool:
    """Tells percentages from scores of 3 to 18. A huge monster could be either, and fits both."""
    scores = [score for tokens in run.values.values() if (score := plain_number(tokens))]
    if not scores:
        multiplied = any(token.text.endswith(("x5", "×5", " 5")) for tokens in run.values.values() for token in tokens)
        return multiplied == (game.range[1] > _HIGHEST_ROLL)
    _, average, highest = game.range
    if max(scores) < average * 0.57:
        return False
    like_percentages = all(score % 5 == 0 for score in scores) or len(scores) == len(game.attributes)
    return not (min(scores) > highest * 1.4 or (median(scores) > highest * 1.9 and like_percentages))


def _settled(names: list[str], games: dict[str, Game], doubts: list[str]) -> str:
    first = games[names[0]]
    if len(names) == 1:
        return names[0]
    if any((games[name].attributes, games[name].range) != (first.attributes, first.range) for name in names):
        choices = listed((f"--from {name}" for name in names), "or")
        raise Unreadable(
            f"it could be {listed((games[name].name for name in names), 'or')}, which have these attributes but "
            f"convert differently, and nothing else in it says which. Choose with {choices}."
        )
    others = listed((games[name].name for name in names[1:]), "or")
    doubts.append(f"Read as {first.name}, though it could be {others}, whose scores convert alike.")
    return names[0]
