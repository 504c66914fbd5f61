"""What an ability can do."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from mafia.rules.roles import Role, Team

Tag = Annotated[str, Meta(pattern=r"^[a-z0-9_]*\Z", max_length=24)]
"""A card's id, or a word among its `tags`."""
MarkKind = Literal["silent", "no_vote", "double_vote", "alibi", "bond"]


class _Effect(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Attack(_Effect, frozen=True):
    gang: bool = False
    """One pick in the gang's shot."""


class Guard(_Effect, frozen=True):
    how: Literal["heal", "take"]
    stops: Literal["any", "one_attack", "gang"] = "any"
    """What a heal is enough against."""


class Block(_Effect, frozen=True):
    pass


class Learn(_Effect, frozen=True):
    what: Literal["side", "same_side", "is", "team", "card", "visitors"]
    """The first two go by looks. `is` asks whether a card answers to `tag`, `team` whether it is of it."""
    tag: Tag = ""
    tells_gang: bool = False
    becomes: Role | None = None
    """The asker's card from the dawn after a yes."""


class Disguise(_Effect, frozen=True):
    team: Team = field(name="as")


class Mark(_Effect, frozen=True):
    marks: Annotated[tuple[MarkKind, ...], Meta(min_length=1, max_length=5)]
    lasts: Literal["day", "game"] = "day"
    """A bond that is not for the game lasts until the ability's next turn."""


class Note(_Effect, frozen=True):
    """Nothing: a human host notes the target, and rules on it."""


Effect = Attack | Guard | Block | Learn | Disguise | Mark | Note
