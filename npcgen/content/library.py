"""All the content, ready to deal from."""

import pickle
from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from npcgen.content.cache import Sections, cache_key, read_cache, write_cache
from npcgen.content.folders import content_files
from npcgen.content.lines import NameStyles, Pools
from npcgen.inputs.text import read_bytes
from npcgen.model.rules import Rules

if TYPE_CHECKING:
    from npcgen.model.conversion import Conversion
    from npcgen.model.plot_tables import PlotTables


class Library:
    def __init__(self, sections: Sections, unpacked: dict[str, Any] | None = None) -> None:
        self._sections = sections
        self._unpacked = unpacked or {}

    @cached_property
    def rules(self) -> Rules:
        rules: Rules = self._section("rules")
        return rules

    @cached_property
    def conversion(self) -> "Conversion":
        conversion: Conversion = self._section("conversion")
        return conversion

    @cached_property
    def plotting(self) -> "PlotTables":
        tables: PlotTables = self._section("plotting")
        return tables

    def plot_pools(self, genre: str) -> Pools:
        pools: Pools = self._section(f"{genre}/plots")
        return pools

    def pools(self, genre: str) -> Pools:
        """The genre's own lines, with the shared ones."""
        pools: Pools = self._section(f"{genre}/lines")
        return pools

    def names(self, genre: str) -> NameStyles:
        styles: NameStyles = self._section(f"{genre}/names")
        return styles

    def _section(self, name: str) -> Any:
        if name not in self._unpacked:
            self._unpacked[name] = pickle.loads(self._sections[name])
        return self._unpacked[name]


def load_library(packs: Sequence[Path] = ()) -> Library:
    return _library(tuple((file, read_bytes(file)) for file in content_files(packs)))


@lru_cache(maxsize=4)
def _library(sources: tuple[tuple[Path, bytes], ...]) -> Library:
    key = cache_key(data for _, data in sources)
    sections = read_cache(key)
    if sections is None:
        from npcgen.content.build import sound_sections

        sections = {name: pickle.dumps(section) for name, section in sound_sections(sources).items()}
        write_cache(key, sections)
    return Library(sections)
