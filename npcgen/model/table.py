"""The base of everything that is read from `decks/` and `tables/`."""

from pydantic import BaseModel, ConfigDict


class Table(BaseModel):
    # Tables mostly come checked from the cache, so their validators are built only on demand.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, coerce_numbers_to_str=True)


class Reading(Table):
    """T13's name for something, and what it means in plain words."""

    label: str
    text: str
