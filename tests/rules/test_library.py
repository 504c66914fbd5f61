"""The library's cards, a position for each of their rules. `tests/referee` covers their meetings."""

import pickle

import pytest
from msgspec.structs import replace

from mafia.rules import (
    CLASSIC,
    PRESETS,
    Ability,
    Card,
    Confirmation,
    Decree,
    Face,
    Night,
    Removal,
    Role,
    Show,
    Showing,
    Totals,
    Verdict,
    as_written,
    deal,
    deck_of,
    library,
    own_cards,
    refuse_deck,
)
from mafia.rules import events as ev
from mafia.rules.effects import Attack, Block, Learn, Mark
from mafia.rules.ending import winner_among
from mafia.rules.knowledge import known_cards, open_cards, watchers
from mafia.rules.night import calls
from tests.rules.kit import NOBODY_JAILED, after, cards, found, last, night, nominate, refused, start, votes


def dawn(game, *choices):
    return last(after(game, Night(choices)), ev.Dawned)


def test_the_library_has_thirty_cards():
    assert len(Role) == 30


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("mafia sergeant citizen*3", "deck-heir"),
        ("mafia commissar armed_commissar citizen*2", "deck-rivals"),
        ("mafia jester two_face citizen", "deck-town-outnumbered"),
        ("yakuza*2 mafia citizen*2", "deck-town-outnumbered"),
        ("yakuza*2 mafia*2 doctor*3", None),
    ],
)
def test_decks(text, code):
    refusal = refuse_deck(deck_of(cards(text)))
    assert (refusal and refusal.code) == code


@pytest.mark.parametrize("preset", PRESETS.values(), ids=PRESETS)
def test_every_rulebook_deals_every_table(preset):
    sizes = [preset.players] if preset.players else range(3, 31)
    assert [players for players in sizes if refuse_deck(preset.deck(players))] == []
    assert all(sum(preset.deck(players).values()) == players for players in sizes)


@pytest.mark.parametrize("move", [night({1: 2}), Removal(2)])
def test_the_sergeant_takes_the_detectives_card(move):
    game = start("mafia commissar sergeant citizen*4")
    assert known_cards(game, 3) == {2: "commissar"} and known_cards(game, 2) == {}
    assert after(game, move).role(3) == "commissar"


def test_the_turncoat_turns_by_the_shot_alone():
    game = start("mafia turncoat hitman citizen*6")
    assert (dawn(game, (1, 2)).changes, dawn(game, (1, 2)).saved) == (((2, "mafia"),), (2,))
    assert dawn(game, (1, 2), (3, 2, "hit")).killed == (2,)


def test_the_calls_do_not_tell_that_the_two_face_has_turned():
    game = start("mafia two_face citizen*5")
    hit, miss = (after(game, night({2: seat}), NOBODY_JAILED) for seat in (1, 3))
    assert (hit.role(2), miss.role(2)) == ("hitman", "two_face")
    assert calls(hit) == calls(miss) == ("mafia", "hitman", "two_face")
    assert calls(after(hit, Removal(2))) == ("mafia",)


def test_the_journalist_needs_two_different_players():
    game = start("mafia journalist miller citizen*4")
    assert found(dawn(game, (2, 3), (2, 1))) is True
    assert [refused(game, Night(made)) for made in (((2, 3),), ((2, 3), (2, 3)))] == [
        "two-targets",
        "named-twice",
    ]


def test_the_tramp_sees_a_gang_as_one():
    game = start("mafia don tramp doctor citizen*4")
    assert found(dawn(game, (1, 5), (2, 5), (3, 5), (4, 5))) == (2, 4)


def test_the_kamikaze_chooses_before_he_may_watch_and_before_the_end():
    game = after(
        start("mafia kamikaze citizen*3", mafia_wins="parity", reveal=False, second_tie="nobody"),
        night({1: 5}),
        Removal(4),
    )
    jailed = after(game, Verdict(2))
    assert (jailed.phase, open_cards(jailed), watchers(jailed)) == ("blast", {2: "kamikaze"}, (5,))
    assert [after(jailed, Show(2, target)).winner for target in (1, None)] == ["town", "mafia"]


def test_the_mayor_votes_twice_and_the_prosecuted_not_at_all():
    game = after(start("mafia mayor prosecutor citizen*3", ballot="open"), night({3: 1}), Show(2))
    assert refused(game, Show(2)) == "power-spent"
    game = after(game, nominate())
    assert refused(game, votes({1: 2})) == "no-vote"
    assert dict(last(after(game, votes({2: 1, 3: 4})), ev.Voted).counts) == {
        1: 2,
        2: 0,
        3: 0,
        4: 1,
        5: 0,
        6: 3,
    }


def test_a_jailed_jester_shares_any_ending_and_a_free_one_none():
    game = after(start("mafia jester two_face citizen*3"), night())
    assert after(game, Verdict(2), night(), Verdict(1)).winners == (2, 4, 5, 6)
    assert after(game, Verdict(1)).winners == (4, 5, 6)


def test_a_gang_wins_only_when_the_other_is_gone():
    rules = replace(CLASSIC.rules, mafia_wins="parity")
    heads = [(1, 3, 0, 1), (1, 0, 0, 1), (0, 1, 0, 1), (0, 2, 0, 1)]
    assert [winner_among(rules, *table) for table in heads] == [None, "yakuza", "draw", None]


@pytest.mark.parametrize(
    ("rule", "phase", "candidates"), [("open", "vote", (1, 2, 3, 4, 5)), ("none", "night", ())]
)
def test_too_few_nominees(rule, phase, candidates):
    game = after(start("mafia citizen*4", few_nominees=rule), night(), nominate({2: 1}))
    assert (game.phase, game.candidates) == (phase, candidates)


def test_a_verdict_stands_with_more_yes_than_no():
    game = after(start("mafia citizen*5", ballot="open", confirm=True), night(), nominate(), votes())
    assert refused(game, Confirmation((6,))) == "no-vote"
    moves = Confirmation((1, 2), (3,)), Confirmation((1,), (3,)), Totals(((6, 3),)), Totals(((6, 2),))
    assert [6 in after(game, move).alive for move in moves] == [False, True, False, True]
    assert after(game, Removal(6)).phase == "discussion"


def test_a_hosts_rulings_at_night_wait_for_dawn_and_the_last_one_stands():
    game = after(
        start("mafia citizen*6"),
        Decree("kill", 2),
        Decree("kill", 3),
        Decree("save", 3),
        Decree("silence", 4),
    )
    assert (len(game.alive), game.silenced) == (7, ())
    game = after(game, night({1: 3}))
    assert (last(game, ev.Dawned).killed, last(game, ev.Dawned).saved, game.silenced) == ((2,), (3,), (4,))
    assert dawn(after(game, NOBODY_JAILED), (1, 3)).killed == (3,)


def mine(**parts):
    return Card(**{"id": Role("own_a"), "team": "town", "face": Face("Ведьма"), **parts})


@pytest.mark.parametrize("role", Role)
def test_every_card_can_be_copied(role):
    card = library(CLASSIC.rules)[role]
    (copy,) = own_cards([replace(as_written(card), id=Role("own_a"), face=Face("Копия"))])
    assert [one.effect for one in copy.abilities] == [one.effect for one in card.abilities]
    assert own_cards([copy]) == (copy,) == (pickle.loads(pickle.dumps(copy)),)


@pytest.mark.parametrize(
    ("card", "flaw"),
    [
        (mine(id=Role.DOCTOR), "id"),
        (mine(face=Face(" ")), "name"),
        (mine(face=Face("А", "раз\nдва")), "name"),
        (mine(team="angels"), "no-such-team"),
        (mine(turns=Role("own_b")), "no-such-card"),
        (mine(turns=Role.DON), "cannot-become"),
        (mine(team="mafia", turns=Role("own_a")), "cannot-become"),
        (mine(team="mafia", wins="jailed"), "wrong-side"),
        (mine(abilities=(Ability("a", Learn("side")), Ability("b", Learn("card")))), "two-questions"),
        (mine(abilities=(Ability("a", Learn("side"), targets=2),)), "targets"),
        (mine(abilities=(Ability("guess", Block()),)), "ability-ids"),
        (mine(shows=Showing("jailed", Mark(("silent",)))), "showing"),
    ],
)
def test_a_flawed_card_is_refused_with_its_place(card, flaw):
    refusal = own_cards([mine(id=Role("own_z")), card])
    assert (refusal.code, refusal.n) == (f"card-{flaw}", 2)


def test_a_card_of_ones_own_takes_a_player_along_when_killed():
    own = own_cards([mine(shows=Showing("out", Attack()))])
    game = deal(replace(CLASSIC.rules, first_night="full"), cards("mafia*2 own_a citizen*5"), own)
    game = after(game, night({1: 3}), Show(3, 2))
    assert (game.phase, game.round, game.alive, game.own) == ("discussion", 1, (1, 4, 5, 6, 7, 8), own)
