"""House rules: every point on which the rulebooks and tables differ."""

from typing import Literal, get_args, get_type_hints

from msgspec import Struct


class HouseRules(Struct, frozen=True, forbid_unknown_fields=True):
    first_night: Literal["quiet", "full"]
    alternate_nights: bool
    doctor_saves: Literal["one_attack", "any", "mafia_only"]
    doctor_repeat: bool
    doctor_self: Literal["unlimited", "once", "never"]
    mistress: Literal["silence", "alibi", "block"]
    call_order: Literal["maniac_second", "maniac_last"]
    ballot: Literal["nominated", "open"]
    abstain: bool
    second_tie: Literal["arbiter", "nobody"]
    mafia_wins: Literal["wipeout", "parity", "parity_no_maniac"]
    maniac_wins: Literal["duel", "alone"]
    reveal: bool
    announce_saved: bool
    dead_watch: bool
    speeches: bool = False
    last_words: Literal["jailed", "all"] = "jailed"
    few_nominees: Literal["poll", "open", "none"] = "poll"
    secret_ballot: bool = False
    confirm: bool = False
    fouls: bool = False


HOUSE_RULE_VALUES: dict[str, tuple[str | bool, ...]] = {
    key: (True, False) if kind is bool else get_args(kind) for key, kind in get_type_hints(HouseRules).items()
}
"""Every house rule with the values that it may take."""
