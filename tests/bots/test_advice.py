"""The advice on a deck, and `POST /api/balance`."""

from random import Random

import msgspec
import pytest

from mafia import content
from mafia.bots.balance import BalanceQuery, Tried, advise
from mafia.bots.estimate import PLAY
from mafia.host import commands as cmd
from mafia.rules import CLASSIC, GANGSTER, PRESETS, Role, fill_deck, refuse_deck
from tests.bots.kit import any_table
from tests.host.kit import Evening
from tests.server.web.kit import served


def lean(rating):
    return abs(Tried(rating.deck, rating.estimate).lean)


@pytest.mark.parametrize("level", PLAY)
def test_the_solo_games_deck_is_fair(level):
    deck = msgspec.convert(content.read("home")["solo"], dict[Role, int])
    assert advise(BalanceQuery(CLASSIC.rules, deck, level=level)).fair


@pytest.mark.parametrize("level", PLAY)
def test_a_suggestion_is_legal_and_fairer_and_is_judged_the_same_once_taken(level):
    suggested = 0
    for seed in range(60):
        house, deck = any_table(3 + seed % 16, Random(seed))
        advice = advise(BalanceQuery(house, deck, level=level))
        assert advice.fair == (advice.favours is None) and not (advice.fair and advice.fairer)
        for other in advice.fairer:
            assert sum(other.deck.values()) == sum(deck.values()) and not refuse_deck(other.deck)
            assert lean(other) < lean(advice)
            assert advise(BalanceQuery(house, other.deck, level=level)).estimate == other.estimate
            suggested += 1
    assert suggested > 40


@pytest.mark.parametrize("level", PLAY)
@pytest.mark.parametrize("book", [book for book in PRESETS.values() if not book.players])
def test_from_seven_players_a_books_deck_is_fair_or_one_tap_from_it(book, level):
    for players in (*range(7, 15), 22, 30):
        advice = advise(BalanceQuery(book.rules, book.deck(players), level=level))
        assert advice.fair or advise(BalanceQuery(book.rules, advice.fairer[0].deck, level=level)).fair, (
            players
        )


def test_the_gangster_books_decks_favour_the_mafia_and_get_fewer_guns():
    for players in range(9, 15):
        advice = advise(BalanceQuery(GANGSTER.rules, GANGSTER.deck(players)))
        assert advice.favours == "mafia" and advice.fairer[0].deck[Role.MAFIA] < advice.deck[Role.MAFIA]


def test_the_search_swaps_the_detective_that_the_deck_has():
    deck = fill_deck({Role.DON: 1, Role.ARMED_COMMISSAR: 1}, 6)
    advice = advise(BalanceQuery(CLASSIC.rules, deck))
    assert advice.favours == "town" and not any(Role.COMMISSAR in one.deck for one in advice.fairer)
    assert any(Role.ARMED_COMMISSAR not in one.deck for one in advice.fairer)


def test_a_town_with_no_hope_between_two_gangs_is_not_called_even():
    advice = advise(
        BalanceQuery(CLASSIC.rules, fill_deck({Role.MAFIA: 3, Role.YAKUZA: 4, Role.MANIAC: 1}, 14))
    )
    assert advice.favours == "yakuza"


def test_it_names_what_it_only_guesses():
    sport = PRESETS["sport"]
    known = advise(BalanceQuery(sport.rules, sport.deck(10), level="experienced"))
    assert (known.fair, known.rough, known.doubts) == (True, (), ())
    guessed = advise(BalanceQuery(CLASSIC.rules, CLASSIC.deck(14)))
    assert (set(guessed.rough), guessed.doubts) == ({Role.MISTRESS, Role.MANIAC}, ("large", "parity"))


def test_the_owners_level_outlasts_a_change_of_rulebook_but_a_format_brings_its_own():
    evening = Evening()

    def level_after(**given):
        evening.do("owner", cmd.Configure(**given))
        return evening.room.settings.level

    assert level_after() == "novice"
    assert level_after(preset="sport") == "experienced"
    assert level_after(preset="classic") == "novice"
    assert level_after(level="experienced") == level_after(preset="party") == "experienced"


def body(players, mafia=1):
    return msgspec.to_builtins({"rules": CLASSIC.rules, "deck": fill_deck({Role.MAFIA: mafia}, players)})


async def test_the_servers_first_answer_is_the_whole_one():
    fool = {"id": "own_fool", "team": "town", "wins": "jailed", "face": {"name": "Шут"}}
    query = {**body(12), "level": "experienced", "own": [fool]}
    query["deck"]["own_fool"] = 1
    async with served() as client:
        answer = (await client.http.post("/api/balance", json=query)).json()
        assert (await client.http.post("/api/balance", json=query)).json() == answer
    advice = answer["advice"]
    assert (answer["pending"], answer["cut_short"], answer["chance"]) == (False, False, advice["chance"])
    assert (advice["favours"], advice["level"], advice["rough"]) == ("town", "experienced", ["own_fool"])
    assert advice["bots"] is None and advice["fairer"][0]["deck"]["mafia"] == 2


async def test_the_server_refuses_what_is_no_deck():
    good = body(7)
    async with served() as client:
        for bad, code in (
            (body(4, mafia=2), "deck-town-outnumbered"),
            (body(10**12), "too-many-players"),
            ({**good, "deck": {"mafia": -1, "citizen": 9}}, "deck-negative"),
            ({**good, "deck": {"wolf": 1}}, "bad-request"),
            ({**good, "deck": {"mafia": 1, "own_x": 4}}, "no-such-card"),
            ({**good, "own": [{"id": "own_x", "team": "town"}]}, "card-name"),
            ({**good, "rules": {}}, "bad-request"),
            ({**good, "games": 10**6}, "bad-request"),
            ({**good, "level": "wizard"}, "bad-request"),
        ):
            response = await client.http.post("/api/balance", json=bad)
            assert (response.status_code, response.json()["code"]) == (400, code)
