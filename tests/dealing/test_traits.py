"""Lines that cannot be true of one person are kept apart."""

import pytest
import yaml

from npcgen import deal_npcs
from npcgen.chance import Stream
from npcgen.content.lines import Line, LineDealer
from npcgen.model.document import lines_of
from tests.support import ROOT, write

ADULT = frozenset(["adult"])
MAGNATE = Line("shared.role.any.magnate", "magnate", ADULT, traits=frozenset(["rich"]), rules_out=frozenset(["poor"]))
RENT = Line("shared.want.Awe.rent", "To pay the rent.", ADULT, traits=frozenset(["poor"]))
STATUE = Line("shared.want.any.statue", "To have a statue.", ADULT)
POOLS = {("role", "any"): (MAGNATE,), ("want", "Awe"): (RENT,), ("want", "any"): (STATUE,)}


def want(dealer):
    return dealer.deal("want", ["Awe", "any"], "adult", Stream("seed"))


def test_a_line_at_odds_gives_way_to_any_other_but_not_to_a_repeat():
    dealer = LineDealer(POOLS)
    dealer.take(MAGNATE)
    assert [want(dealer), want(dealer)] == [STATUE, RENT]


def test_the_next_npc_is_not_bound_by_the_last():
    dealer = LineDealer(POOLS)
    dealer.take(MAGNATE)
    want(dealer)
    dealer.start_hand()
    assert want(dealer) == RENT


def test_a_reroll_heeds_the_lines_that_are_kept():
    dealer = LineDealer(POOLS)
    dealer.start_hand([MAGNATE.id, "shared.quote.AC.since-removed", "typed by hand"])
    assert want(dealer) == STATUE


@pytest.mark.parametrize("genre", ["fantasy", "horror", "scifi", "modern"])
def test_an_ordinary_npc_has_no_opposite_traits_and_no_knack_twice(library, genre):
    opposites = yaml.safe_load((ROOT / "tables/traits.yaml").read_text(encoding="utf-8"))["opposites"]
    traits = {line.id: line.traits for pool in library.pools(genre).values() for line in pool}
    for seed in range(10):
        (npc,) = deal_npcs(seed=seed, genre=genre, age="adult").npcs
        held = [trait for line in set(lines_of(npc)) for trait in traits[line]]
        knacks = [trait for trait in held if trait in library.rules.knacks]
        assert [pair for pair in opposites.items() if set(pair) <= set(held)] == []
        assert len(set(knacks)) == len(knacks) == len(npc.annexes)


def test_check_knows_the_traits(cli):
    write("pack/a.yaml", "want: {Awe: {gilt: {text: To gild the roof., traits: ritch}}}\n")
    assert "mean 'rich'" in cli("check pack").out
