"""The two hexagrams that a character's Facet pairs spell."""

from collections.abc import Mapping

from npcgen.chance import Stream
from npcgen.model.rules import Rules


def hexagrams(facet_boons: Mapping[str, int], rules: Rules, ties: Stream) -> tuple[int, ...]:
    """King Wen numbers. A line is solid where its Yang Facet is the higher, and dealt on a tie."""
    numbers = []
    for yang_facets in rules.i_ching.hexagrams:
        tie_breaks = ties.below(1 << len(yang_facets))
        bits = 0
        for place, yang in enumerate(yang_facets):
            lead = facet_boons[yang] - facet_boons[rules.facets[yang].anti]
            if lead > 0 or (lead == 0 and tie_breaks >> place & 1):
                bits |= 1 << place
        numbers.append(rules.i_ching.king_wen[bits])
    return tuple(numbers)


def solid_lines(number: int, rules: Rules) -> list[bool]:
    """A hexagram's lines, bottom first."""
    bits = rules.i_ching.king_wen.index(number)
    return [bool(bits >> place & 1) for place in range(6)]
