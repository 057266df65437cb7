"""Whole outputs, kept so that any change to them is seen. `make golden` refreshes them."""

import os
from pathlib import Path

import pytest

COMMANDS = {
    "npc.md": "npc --seed golden --card 10C --explain",
    "npc.txt": "npc --seed golden --card 3S -f text",
    "plot.md": "plot --cards 10D,3C,7C,6D,AC --seed golden --length one-shot --explain",
    "card.md": "card 10C",
    "roll.md": "roll 28 -c good --against 48 --seed golden",
}


@pytest.mark.parametrize("name", COMMANDS)
def test_output_is_as_kept(cli, name):
    kept = Path(__file__).with_name("golden") / name
    out = cli(COMMANDS[name]).out
    if os.environ.get("REFRESH_GOLDEN"):
        kept.write_text(out, encoding="utf-8")
    assert out == kept.read_text(encoding="utf-8")
