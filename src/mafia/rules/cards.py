"""A card: a team, abilities and traits."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from mafia.rules.effects import Attack, Block, Disguise, Effect, Guard, Learn, Mark, Tag
from mafia.rules.roles import FILLER, TOWN, Role, Team

Id = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_]*\Z", max_length=24)]
Times = Annotated[int, Meta(ge=1, le=30)]


class _Data(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Ability(_Data, frozen=True):
    """A night choice."""

    id: Id
    effect: Effect
    call: Role = FILLER
    """The call on which it is used: its own card's, or its gang's. The library fills it in."""
    wakes: Annotated[int, Meta(ge=0, le=100)] = 80
    """The call's place in the night."""
    oneself: Literal["never", "once", "unlimited"] = "never"
    repeat: bool = True
    """Whether the player of its last turn may be chosen again."""
    uses: Times | None = None
    first_night: bool = True
    nights: Literal["all", "odd", "even"] = "all"
    """From night 2."""
    targets: Literal[1, 2] = 1

    def has_turn(self, round: int) -> bool:
        if round == 1:
            return self.first_night
        return self.nights == "all" or (round % 2 == 1) == (self.nights == "odd")

    @property
    def of_gang(self) -> bool:
        """Whether a whole gang uses it as one."""
        return type(self.effect) is Attack and self.effect.gang

    @property
    def learns(self) -> bool:
        return type(self.effect) is Learn

    @property
    def asks(self) -> str:
        """What it learns, if anything."""
        return self.effect.what if type(self.effect) is Learn else ""

    @property
    def checks(self) -> bool:
        return self.asks == "side"

    @property
    def tells_gang(self) -> bool:
        return type(self.effect) is Learn and self.effect.tells_gang

    @property
    def sways(self) -> bool:
        """Whether it can change what another player learns about a card."""
        return type(self.effect) in (Block, Disguise)

    def swayed_by(self, other: "Ability") -> bool:
        """Whether another's choice can change its answer."""
        return other.sways or self.asks == "visitors"

    @property
    def heals(self) -> bool:
        return type(self.effect) is Guard and self.effect.how == "heal"


class Showing(_Data, frozen=True):
    """A power that is used by day, once, with the card face up."""

    when: Literal["discussion", "jailed", "out"]
    """`out`: jailed, or killed at night."""
    effect: Attack | Mark
    oneself: bool = False
    """It falls on the holder, who chooses nobody."""


class Face(_Data, frozen=True):
    """What a table has written and drawn on a card of its own. It is users' text."""

    name: Annotated[str, Meta(max_length=24)]
    wake: Annotated[str, Meta(max_length=120)] = ""
    """The host's line."""
    picture: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_/-]*\Z", max_length=80)] = ""


class Card(_Data, frozen=True):
    id: Role
    team: Team
    abilities: Annotated[tuple[Ability, ...], Meta(max_length=4)] = ()
    """Its night choices. A gang's shot comes first."""
    either: bool = False
    """Only one of its own abilities is used in a night."""
    gang: bool = False
    last_say: bool = False
    """Its pick in the gang's shot is the victim."""
    survives: Annotated[int, Meta(ge=0, le=30)] | Literal["always"] = 0
    """On how many nights it outlives the attacks that would kill it."""
    looks: Team | None = None
    """The team that a check takes it for."""
    tags: Annotated[tuple[Id, ...], Meta(max_length=4)] = ()
    only_one: Tag = ""
    """A deck holds one card at most of those that give the same word here."""
    wins: Literal["team", "jailed", "never"] = "team"
    """With any but the first it is on its own side, and in its team only for the numbers."""
    knows: Tag = ""
    hears: Tag = ""
    """Whose answers it gets."""
    succeeds: Tag = ""
    """Whose card it takes when they go out."""
    turns: Role | None = None
    """The card that it takes instead of dying by that card's gang's shot alone."""
    shows: Showing | None = None
    face: Face | None = None
    """Only on a card of one's own."""

    @property
    def unique(self) -> bool:
        return bool(self.only_one)

    @property
    def of_town(self) -> bool:
        return self.team == TOWN and self.wins == "team"

    @property
    def leads_to(self) -> tuple[Role, ...]:
        """The cards that it can secretly become."""
        earned = (one.effect.becomes for one in self.abilities if type(one.effect) is Learn)
        return tuple([role for role in (self.turns, *earned) if role])

    def answers_to(self, tag: str) -> bool:
        return tag == self.id or tag in self.tags

    def excludes(self, ability: Ability) -> bool:
        """Whether using this ability rules out the card's others, its gang's shot aside."""
        return self.either and not ability.of_gang

    def ability(self, id: str) -> Ability | None:
        for ability in self.abilities:
            if ability.id == id:
                return ability
        return None
