"""The layouts of particular tools. Each module rewrites its records under the keys that `keys.py` knows.

To add one, give it `recognises` and `read`, and list it here. `read` gives None for a record that is
the tool's own but is no creature, so that the general search does not look inside it.
"""

from collections.abc import Callable

from npcgen.convert.structured.formats import (
    fivetools,
    foundry,
    improved_initiative,
    open5e,
    srd_api,
    symbaroum_fr,
    tetra_cube,
)
from npcgen.convert.structured.record import Record, Surroundings
from npcgen.convert.structured.values import Data

Reader = Callable[[Data, Surroundings], Record | None]

_FORMATS: list[tuple[Callable[[Data], bool], Reader]] = [
    (module.recognises, module.read)
    for module in (srd_api, open5e, fivetools, foundry, improved_initiative, tetra_cube, symbaroum_fr)
]


def format_of(data: Data) -> Reader | None:
    return next((read for recognises, read in _FORMATS if recognises(data)), None)
