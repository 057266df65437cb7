"""The shapes of Schemes, Levers and Readings as they are written. docs/plot-lines.md describes them."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from npcgen.content.schema import Entry, OneOrMore
from npcgen.model.table import Table

Person = Literal["boss", "underdog", "second", "judge", "witness"]
Job = Literal["reach", "persuade", "stop"]

PEOPLE: tuple[Person, ...] = ("boss", "underdog", "second", "judge", "witness")
HENCHMAN = "henchman"


class Nouns(Table):
    crew: str
    folk: str
    prize: str
    proof: str
    den: str
    home: str
    stage: str
    deadline: str


class Post(Table):
    role: str
    age: Literal["adult", "aged"] = "adult"
    dress: str
    want: str
    secret: str = ""
    hook: str
    traits: OneOrMore = ()


class People(Table):
    boss: Post
    underdog: Post
    second: Post
    judge: Post
    witness: Post


class Tie(Table):
    between: tuple[Person, Person]
    label: str
    text: str


class ClueScene(Table):
    title: str
    at: str
    job: Job
    who: Person = "witness"
    lead: str
    text: str
    find: str
    hint: str
    won: str = ""


class Threat(Table):
    title: str
    at: str
    threat: str
    done: str
    stopped: str = ""


class Ends(Table):
    win: str
    lose: str
    deal: str


class Scheme(Table):
    title: str
    opening: str
    nouns: Nouns
    props: dict[str, Annotated[OneOrMore, Field(min_length=1)]] = Field(default_factory=dict)
    premise: str
    lie: str
    truth: str
    bind: str
    terms: str
    people: People
    ties: tuple[Tie, ...] = ()
    clues: Annotated[tuple[ClueScene, ...], Field(min_length=3, max_length=3)]
    steps: Annotated[tuple[Threat, ...], Field(min_length=3, max_length=3)]
    finale: str
    dilemma: str
    ends: Ends
    endings: dict[str, str] = Field(default_factory=dict)
    phrases: dict[str, str] = Field(default_factory=dict)
    tags: OneOrMore = ()


class Lever(Entry):
    form: Literal["trait", "thing", "place", "group", "event", "mood"]
    turn: str
    at: str
    job: Job
    who: Person | Literal["owner"] = "owner"
    won: str
    lost: str = ""
    lure: str = ""
    pressure: str = ""
    hidden: str = ""


class History(Entry):
    label: str


class FurtherPart(Entry):
    role: str = ""
    secret: str
    hook: str
    tie: str
    to: Person
    label: str
    move: str = ""
    at: str = "{home}"
    job: Job = "persuade"


class PlotKind(NamedTuple):
    entry: type[Entry] | type[Scheme]
    keyed_by: Literal["card", "facet", "side", "link", "completion"]
    slots: tuple[str, ...] = ()


SCHEME_SLOTS = (*PEOPLE, HENCHMAN, *Nouns.__annotations__, "lie")

PLOT_KINDS = {
    "scheme": PlotKind(Scheme, "card"),
    **dict.fromkeys(("hold", "need", "sway"), PlotKind(Lever, "facet", ("owner",))),
    **dict.fromkeys(
        ("way-in", "approach", "vector", "sweeping", "situation", "solution", "obstacle", "gain"),
        PlotKind(Entry, "card"),
    ),
    **dict.fromkeys(("fray-reach", "fray-stop", "snag"), PlotKind(Entry, "card", ("place",))),
    "fray-persuade": PlotKind(Entry, "card", ("place", "target")),
    "history": PlotKind(History, "card"),
    "sequel": PlotKind(Entry, "facet"),
    "part": PlotKind(FurtherPart, "side", ("owner",)),
    "link": PlotKind(Entry, "link", ("owner", "larger")),
    "ending": PlotKind(Entry, "completion", ("win", "lose", "deal", "truth")),
}
