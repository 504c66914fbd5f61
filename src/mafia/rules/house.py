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
    ballot: Literal["nominated", "open", "in_turn"]
    abstain: bool
    second_tie: Literal["arbiter", "nobody", "lift"]
    mafia_wins: Literal["wipeout", "parity", "parity_no_maniac"]
    maniac_wins: Literal["duel", "alone"]
    reveal: bool
    announce_saved: bool
    dead_watch: bool
    speeches: bool = False
    last_words: Literal["jailed", "all"] = "jailed"
    few_nominees: Literal["poll", "open", "none", "lone"] = "poll"
    secret_ballot: bool = False
    confirm: bool = False
    fouls: bool = False
    shooting: Literal["agreed", "blind"] = "agreed"
    checks: Literal["living", "any_seat"] = "living"
    don_checks_first_target: bool = True
    best_move: bool = False
    day1_exile_best_move: bool = False
    stalemate: Literal["rounds", "nights"] = "rounds"
    removal_cancels: bool = False
    third_foul: Literal["silence", "short", "nothing"] = "silence"
    tech_fouls: bool = False
    rotation: Literal["opener", "closer"] = "opener"
    withdraw: Literal["never", "explicitly", "by_nominating"] = "never"
    first_day_vote: Literal["standard", "none", "lift_only", "respeech", "self_only"] = "standard"
    revote_order: Literal["same", "reversed"] = "same"
    lift_ban: Literal["none", "five_of_ten", "three_of_nine", "half"] = "none"
    lift_two_of_four: bool = True

    @property
    def in_turn(self) -> bool:
        """The day is only its speeches: nobody talks, nominates or changes a vote out of turn."""
        return self.ballot == "in_turn"


Choices = dict[str, tuple[str | bool, ...]]

HOUSE_RULE_VALUES: Choices = {
    key: (True, False) if kind is bool else get_args(kind) for key, kind in get_type_hints(HouseRules).items()
}
"""Every house rule with the values that it may take."""

OF_A_FORMAT: dict[str, str | bool] = {
    "ballot": "in_turn",
    "second_tie": "lift",
    "few_nominees": "lone",
    "shooting": "blind",
    "checks": "any_seat",
    "best_move": True,
    "stalemate": "nights",
    "removal_cancels": True,
}
"""The values that come with a format, such as the sport game, and that no table is offered one by one."""
