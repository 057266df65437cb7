"""The shape of `tables/yarn.yaml`, which says what each field means."""

from npcgen.model.table import Table


class Stated(Table):
    dice: tuple[int, ...]
    adversary_dice: int
    ally_dice: int
    mismatch_multiplier: int
    trouble_fortune: int
    trouble_ones: int
    pace_feet: float
    pace_metres: float
    zone_paces: dict[str, int]
    reach: dict[int, str]
    foci: dict[str, tuple[str, str]]


class Action(Table):
    steps: int
    foci: tuple[str, ...] = ()


class Assumed(Table):
    attributes: dict[str, str]
    average_rank: int
    highest_rank: int
    highest_level: int
    rank_a_boon: float
    rank_a_level: float
    ordinary_level: int
    scene_level: int
    foci: dict[str, tuple[str, str]]
    travel_focus: str
    actions: dict[str, Action]
    weapons: dict[str, int]
    fighters: tuple[str, ...]
    fighters_carry: dict[str, tuple[str, ...]]
    others_carry: tuple[str, ...]
    unarmed: str


class YarnTable(Table):
    stated: Stated
    assumed: Assumed

    @property
    def foci(self) -> dict[str, tuple[str, str]]:
        return self.stated.foci | self.assumed.foci
