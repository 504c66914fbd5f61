"""Roles, house rules and decks. A test's number is the section of docs/en/rules.md that it checks."""

from collections import Counter
from random import Random, SystemRandom

import pytest
from msgspec.structs import asdict, replace

from mafia.rules import (
    CLASSIC,
    GANGSTER,
    HOUSE_RULE_VALUES,
    TEAM,
    Role,
    deal,
    deck_of,
    fill_deck,
    refuse_deck,
    shuffle,
)
from tests.rules.kit import MAFIA, A, B, after, cards, night, refused, start


def test_1_teams():
    assert {TEAM[role] for role in cards("citizen commissar doctor mistress")} == {"town"}
    assert {TEAM[role] for role in cards("mafia gangster")} == {"mafia"}
    assert TEAM[Role.MANIAC] == "maniac"


def test_1_a_citizen_sleeps():
    assert refused(start(), night({A: B})) == "no-power"


def test_1_seats_count_from_one_and_never_change():
    game = after(start("mafia citizen*3 doctor"), night({MAFIA: 2}))
    assert game.alive == (1, 3, 4, 5)
    assert game.role(5) is Role.DOCTOR


HOUSE_RULES = {
    "first_night": (("quiet", "full"), "quiet", "full"),
    "alternate_nights": ((True, False), False, True),
    "doctor_saves": (("one_attack", "any", "mafia_only"), "one_attack", "any"),
    "doctor_repeat": ((True, False), False, True),
    "doctor_self": (("unlimited", "once", "never"), "unlimited", "once"),
    "mistress": (("silence", "alibi", "block"), "silence", "alibi"),
    "call_order": (("maniac_second", "maniac_last"), "maniac_second", "maniac_last"),
    "ballot": (("nominated", "open"), "nominated", "open"),
    "abstain": ((True, False), False, True),
    "second_tie": (("arbiter", "nobody"), "arbiter", "nobody"),
    "mafia_wins": (("wipeout", "parity", "parity_no_maniac"), "wipeout", "parity"),
    "maniac_wins": (("duel", "alone"), "duel", "alone"),
    "reveal": ((True, False), True, True),
    "announce_saved": ((True, False), False, True),
    "dead_watch": ((True, False), True, False),
    "speeches": ((True, False), False, False),
    "last_words": (("jailed", "all"), "jailed", "jailed"),
    "few_nominees": (("poll", "open", "none"), "poll", "poll"),
    "secret_ballot": ((True, False), False, False),
    "confirm": ((True, False), False, False),
    "fouls": ((True, False), False, False),
}


def test_2_house_rules_and_their_values_in_both_presets():
    classic, gangster = asdict(CLASSIC.rules), asdict(GANGSTER.rules)
    found = {key: (values, classic[key], gangster[key]) for key, values in HOUSE_RULE_VALUES.items()}
    assert found == HOUSE_RULES


@pytest.mark.parametrize(
    ("preset", "text"),
    [
        (CLASSIC, "mafia citizen*2"),
        (CLASSIC, "mafia citizen*3"),
        (CLASSIC, "mafia commissar citizen*3"),
        (CLASSIC, "mafia commissar doctor citizen*3"),
        (CLASSIC, "mafia commissar doctor citizen*4"),
        (CLASSIC, "mafia*2 commissar doctor citizen*4"),
        (CLASSIC, "mafia*2 commissar doctor mistress citizen*4"),
        (CLASSIC, "mafia*2 commissar doctor mistress maniac citizen*4"),
        (CLASSIC, "mafia*3 commissar doctor mistress maniac citizen*5"),
        (CLASSIC, "mafia*7 commissar doctor mistress maniac citizen*19"),
        (GANGSTER, "mafia citizen*2"),
        (GANGSTER, "mafia citizen*4"),
        (GANGSTER, "mafia*2 doctor citizen*3"),
        (GANGSTER, "mafia*2 doctor citizen*5"),
        (GANGSTER, "mafia*3 doctor commissar citizen*4"),
        (GANGSTER, "mafia*3 doctor commissar citizen*6"),
        (GANGSTER, "mafia*3 gangster doctor commissar mistress citizen*5"),
        (GANGSTER, "mafia*3 gangster doctor commissar mistress citizen*7"),
        (GANGSTER, "mafia*4 gangster doctor commissar mistress citizen*7"),
        (GANGSTER, "mafia*4 gangster doctor commissar mistress citizen*9"),
        (GANGSTER, "mafia*5 gangster doctor commissar mistress citizen*9"),
        (GANGSTER, "mafia*9 gangster doctor commissar mistress citizen*17"),
    ],
)
def test_3_recommended_decks(preset, text):
    assert preset.deck(len(cards(text))) == deck_of(cards(text))


def test_3_every_recommended_deck_is_legal():
    for players in range(3, 31):
        for deck in (CLASSIC.deck(players), GANGSTER.deck(players)):
            assert sum(deck.values()) == players
            assert refuse_deck(deck) is None


def test_3_the_optional_maniac_replaces_a_citizen_from_four_players():
    for players in range(3, 31):
        deck = fill_deck({**GANGSTER.deck(players), Role.MANIAC: 1}, players)
        assert deck[Role.CITIZEN] == GANGSTER.deck(players)[Role.CITIZEN] - 1
        assert (refuse_deck(deck) is None) == (players >= 4)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("mafia citizen", "too-few-players"),
        ("mafia citizen*30", "too-many-players"),
        ("maniac citizen*4", "deck-no-mafia"),
        ("mafia*2 citizen*2", "deck-town-outnumbered"),
        ("mafia gangster maniac citizen*2", "deck-town-outnumbered"),
        *[
            (f"mafia {role}*2 citizen*5", "deck-second-copy")
            for role in ("commissar", "armed_commissar", "sergeant", "mistress", "gangster", "don", "maniac")
        ],
    ],
)
def test_3_an_illegal_deck_is_refused_with_its_reason(text, code):
    assert deal(CLASSIC.rules, cards(text)).code == code


def test_3_a_deck_cannot_owe_cards():
    assert refuse_deck({Role.MAFIA: 1, Role.CITIZEN: 5, Role.DOCTOR: -1}).code == "deck-negative"


def test_3_a_gangster_alone_is_a_mafia_team():
    assert refuse_deck(deck_of(cards("gangster citizen*2"))) is None


def test_3_every_deal_is_as_likely():
    chance = Random(3)
    deals = Counter(shuffle(deck_of(cards("mafia doctor citizen")), chance) for _ in range(6000))
    assert len(deals) == 6
    assert all(900 < count < 1100 for count in deals.values())


def test_3_the_deal_uses_the_secure_source(monkeypatch):
    monkeypatch.setattr(SystemRandom, "shuffle", lambda self, pile: pile.reverse())
    assert shuffle({Role.MAFIA: 1, Role.CITIZEN: 2}) == ("citizen", "citizen", "mafia")


def test_2_a_misspelt_house_rule_is_not_played():
    with pytest.raises(ValueError, match="doctor_self"):
        deal(replace(CLASSIC.rules, doctor_self="twice"), cards("mafia citizen*2"))
