"""All the content, ready to deal from."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from npcgen.content.cache import cache_key, read_section, write_sections
from npcgen.content.folders import content_files
from npcgen.content.lines import NameStyles, Pools
from npcgen.inputs.text import read_bytes, stamp_of
from npcgen.model.rules import Rules

if TYPE_CHECKING:
    from npcgen.model.conversion import Conversion
    from npcgen.model.plot_tables import PlotTables


class Library:
    def __init__(self, section: Callable[[str], Any]) -> None:
        self._section = cache(section)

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


def load_library(packs: Sequence[Path] = ()) -> Library:
    """Within one process, the same library until a file changes."""
    return _library(tuple((file, *stamp_of(file)) for file in content_files(packs)))


@lru_cache(maxsize=4)
def _library(stamped: tuple[tuple[Any, ...], ...]) -> Library:
    sources = [(file, read_bytes(file)) for file, *_ in stamped]
    key = cache_key(data for _, data in sources)

    @cache
    def built() -> dict[str, Any]:
        from npcgen.content.build import sound_sections

        sections = sound_sections(sources)
        write_sections(key, sections)
        return sections

    def section(name: str) -> Any:
        cached = read_section(key, name)
        return built()[name] if cached is None else cached

    return Library(section)
