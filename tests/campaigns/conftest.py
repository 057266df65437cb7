from pathlib import Path

import pytest

from npcgen import Campaign, deal_npcs, deal_plot


@pytest.fixture
def camp(cli):
    """A campaign in `camp`, with one guard called Hesk Orlane."""
    deal_npcs(seed=1, name="Hesk Orlane", cards="10C", age="adult", experience="fresh", into="camp")
    return Campaign("camp")


@pytest.fixture
def story(cli):
    return deal_plot(seed=1, cards="10D,3C,7C,6D,AC", into="camp")


@pytest.fixture
def files():
    return lambda: {path.name: path.read_bytes() for path in Path("camp").iterdir() if path.is_file()}
