"""The model behind the advice on a deck and the story's turning point."""

from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from mafia import rules
from mafia.bots.chance import chance
from mafia.bots.estimate import PLAY, Play, estimate, estimate_from, rough_cards, roughly
from mafia.rules import CLASSIC, GANGSTER, PRESETS, Face, Role, fill_deck, library, own_cards, refuse_deck
from tests.bots.kit import any_table

EXPERIENCED = PLAY["experienced"]
DAY_START = replace(GANGSTER.rules, first_night="quiet")
USUAL = {Role.MAFIA: 3, Role.COMMISSAR: 1}


def town(deck, players=12, house=DAY_START, play=EXPERIENCED, own=()):
    return estimate(house, fill_deck(deck, players), play, own)["town"]


@pytest.mark.parametrize("level", PLAY)
def test_another_mafioso_never_helps_the_town(level):
    compared = 0
    for seed in range(250):
        house, deck = any_table(3 + seed % 13 if seed % 25 else 29, Random(seed))
        shares, players = estimate(house, deck, PLAY[level]), sum(deck.values())
        assert sum(shares.values()) == pytest.approx(1) and min(shares.values()) > -1e-9
        for role, seats in ((Role.MAFIA, players), (Role.MAFIA, players + 1), (Role.YAKUZA, players)):
            harder = fill_deck({**deck, role: deck.get(role, 0) + 1}, seats)
            if sum(harder.values()) == seats and not refuse_deck(harder):
                assert estimate(house, harder, PLAY[level])["town"] <= shares["town"], (seed, role, seats)
                compared += 1
    assert compared > 500


@pytest.mark.parametrize("level", PLAY)
def test_nor_does_one_with_a_power_even_as_the_first_of_a_second_gang(level):
    gifted = [role for role, card in library().items() if card.team == "mafia" and role != Role.MAFIA]
    for seed in (*range(40), 1589, 1856, 2276):
        house, deck = any_table(4 + seed % 7, Random(seed))
        town, players = estimate(house, deck, PLAY[level])["town"], sum(deck.values())
        for role, seats in product(gifted, (players, players + 1)):
            harder = fill_deck({**deck, role: deck.get(role, 0) + 1}, seats)
            if sum(harder.values()) == seats and not refuse_deck(harder):
                assert estimate(house, harder, PLAY[level])["town"] <= town, (seed, role, seats)


@pytest.mark.parametrize(("players", "mafia"), [(5, 1), (9, 2), (12, 2), (20, 3)])
@pytest.mark.parametrize("house", [GANGSTER.rules, DAY_START])
def test_a_table_with_no_powers_and_no_skill_plays_blind(house, players, mafia):
    deck = fill_deck({Role.MAFIA: mafia}, players)
    assert estimate(house, deck, Play(1, 0, 1)) == pytest.approx(chance(house, deck))


def test_the_sport_game_is_as_people_play_it():
    sport = PRESETS["sport"]
    assert estimate(sport.rules, sport.deck(10), PLAY[sport.level])["town"] == pytest.approx(0.44, abs=0.03)


def test_experience_and_open_cards_help_the_town():
    assert (
        town(USUAL, play=PLAY["novice"]) < town(USUAL) > town(USUAL, house=replace(DAY_START, reveal=False))
    )


@pytest.mark.parametrize("role", [Role.DOCTOR, Role.SERGEANT, Role.JOURNALIST, Role.SNIPER, Role.MAYOR])
def test_a_towns_power_helps_it(role):
    assert town({**USUAL, role: 1}, 13) > town(USUAL, 13)


@pytest.mark.parametrize("role", [Role.MILLER, Role.TURNCOAT, Role.TWO_FACE, Role.YAKUZA])
def test_a_card_that_misleads_or_betrays_or_kills_hurts_it(role):
    assert town({**USUAL, role: 1}) < town(USUAL)


@pytest.mark.parametrize("role", [Role.DON, Role.LAWYER, Role.HITMAN])
def test_a_mafioso_with_a_power_is_worse_than_a_plain_one(role):
    assert town({**USUAL, Role.MAFIA: 2, role: 1}) < town(USUAL)


def test_a_tables_own_copy_of_a_card_is_worth_the_same():
    for role, card in library().items():
        own = own_cards([replace(card, id=Role("own_copy"), face=Face("Копия"))])
        first, copy = (
            {Role.GANGSTER: 1, Role.COMMISSAR: 1, Role.CITIZEN: 6, one: 1} for one in (role, own[0].id)
        )
        if len(first) == 4 and not refuse_deck(first):
            house = replace(DAY_START, alternate_nights=False)
            assert estimate(house, copy, EXPERIENCED, own) == pytest.approx(
                estimate(house, first, EXPERIENCED)
            )
            assert len(rough_cards(house, copy, own)) == len(rough_cards(house, first)), role


def test_a_game_starts_at_its_decks_estimate_and_follows_who_goes_out():
    deck = CLASSIC.deck(9)
    game = rules.deal(CLASSIC.rules, rules.shuffle(deck, Random(0)))
    start = estimate_from(game, EXPERIENCED)
    assert start == pytest.approx(estimate(CLASSIC.rules, deck, EXPERIENCED))
    game = rules.play(game, rules.Night(()))

    def without(role):
        return estimate_from(rules.play(game, rules.Verdict(game.roles.index(role) + 1)), EXPERIENCED)["town"]

    assert without(Role.COMMISSAR) < without(Role.CITIZEN) < start["town"] < without(Role.MAFIA)


def test_it_is_never_shown_finer_than_five_points_nor_as_a_certainty():
    assert list(map(roughly, (0, 0.03, 0.437, 0.625, 0.99))) == ["<5%", "≈5%", "≈45%", "≈65%", ">95%"]
