"""The day."""

import pytest

from mafia.rules import Arbitration, Nominations, Poll, Removal, Verdict, Votes
from mafia.rules import events as ev
from tests.rules.kit import (
    DOCTOR,
    MAFIA,
    MANIAC,
    MISTRESS,
    A,
    B,
    C,
    D,
    E,
    F,
    G,
    after,
    last,
    night,
    nominate,
    refused,
    start,
    votes,
)

TIE = votes({C: A, D: B})


def morning(choices=None, **house):
    return after(start(**house), night(choices))


def ballot(choices=None, **house):
    """A vote between A and B, in which players may abstain."""
    return after(morning(choices, **{"abstain": True, **house}), nominate({C: A, D: B}))


def jailed(game):
    return [out.seat for out in game.outs if out.fate == "jailed"]


def test_5_1_the_dead_are_listed_in_seat_order():
    assert last(morning({MAFIA: G, MANIAC: A}), ev.Dawned).killed == (A, G)


def test_5_2_open_every_living_player_in_seat_order():
    day = morning({MAFIA: G}, ballot="open")
    assert after(day, nominate()).candidates == tuple(range(1, G))
    assert refused(day, nominate({A: B})) == "open-ballot"


def test_5_2_candidates_stand_in_the_order_of_their_first_nomination():
    game = after(morning(), nominate({A: D, B: C, E: D}))
    assert (game.phase, game.candidates) == ("vote", (D, C))


def test_5_2_each_player_nominates_one_other_living_player():
    day = morning({MAFIA: G})
    assert refused(day, Nominations(((A, B), (A, C)))) == "chose-twice"
    assert refused(day, nominate({A: A})) == "not-yourself"
    assert refused(day, nominate({A: G})) == "target-out"
    assert refused(day, nominate({G: A})) == "actor-out"


def test_5_3_fewer_than_two_candidates_bring_a_poll():
    assert after(morning(), nominate()).phase == "poll"
    assert after(morning(), nominate({A: C, B: C})).phase == "poll"
    assert refused(ballot(), Poll()) == "not-asked"


def test_5_3_each_player_names_up_to_two_others():
    poll = after(morning(), nominate())
    assert refused(poll, Poll(((A, B), (A, C), (A, D)))) == "too-many-names"
    assert refused(poll, Poll(((A, B), (A, B)))) == "named-twice"
    assert refused(poll, Poll(((A, A),))) == "not-yourself"


def polled(nominations, *names):
    return after(morning(), nominate(nominations), Poll(names)).candidates


def test_5_3_the_most_named_of_the_others_joins_the_list():
    assert polled({A: G}, (A, G), (B, G), (C, G), (A, D), (B, D), (C, E)) == (G, D)


def test_5_3_all_who_tie_join_in_seat_order():
    assert polled({A: G}, (A, F), (A, D), (B, E)) == (G, D, E, F)


def test_5_3_again_and_again_until_there_are_two():
    assert polled({}, (A, G), (B, G), (C, G), (A, D), (B, D), (C, E)) == (G, D)


def test_5_3_when_names_run_out_everyone_is_a_candidate():
    assert polled({A: G}, (B, G)) == polled({}, (B, G)) == polled({}) == morning().alive


def test_5_4_the_most_votes_jail():
    assert jailed(after(ballot(), votes({C: A, D: B, E: A}))) == [A]


def test_5_4_each_living_player_has_one_vote_for_a_candidate():
    game = ballot({MAFIA: G})
    assert refused(game, Votes(((C, A), (C, A)))) == "chose-twice"
    assert refused(game, votes({G: A})) == "actor-out"
    assert refused(game, votes({C: D})) == "not-a-candidate"


def test_5_4_a_candidate_may_vote_for_themselves():
    assert jailed(after(ballot(), votes({A: A}))) == [A]


def test_5_4_a_missing_vote_goes_to_the_last_candidate():
    game = after(morning(), nominate({C: B, D: A}), votes({C: B, D: B}))
    assert last(game, ev.Voted).counts == ((B, 2), (A, 12))
    assert jailed(game) == [A]


@pytest.mark.parametrize("before", [(), (TIE,)], ids=["vote", "revote"])
def test_5_4_with_abstain_no_votes_jail_nobody_and_end_the_day(before):
    game = after(ballot(), *before, votes())
    assert (last(game, ev.Spared).why, game.phase) == ("no-votes", "night")


def test_5_5_everyone_votes_again_among_the_tied_in_the_same_order():
    game = after(morning(abstain=True), nominate({D: C, E: B, F: A}), votes({D: A, E: A, F: B, A: C, B: C}))
    assert (game.phase, game.candidates) == ("revote", (C, A))
    assert refused(game, votes({D: B})) == "not-a-candidate"
    assert jailed(after(game, votes({A: C}))) == [C]


def test_5_5_a_missing_revote_goes_to_the_last_of_the_tied():
    halves = {seat: A if seat % 2 else B for seat in range(1, 15)}
    assert jailed(after(morning(), nominate({D: B, E: A, F: C}), votes(halves), votes())) == [A]


def test_5_6_nobody():
    game = after(ballot({MAFIA: G}, second_tie="nobody"), TIE, TIE)
    assert (last(game, ev.Spared).why, game.phase, game.arbiter) == ("tie", "night", None)


def test_5_6_the_arbiter_picks_one_of_those_tied_in_the_revote():
    game = after(morning({MAFIA: G}, abstain=True), nominate({D: A, E: B, F: C}))
    game = after(game, votes({D: A, E: B, F: C}), TIE)
    assert (game.phase, game.arbiter) == ("arbiter", G)
    assert refused(game, Arbitration(C)) == "not-a-candidate"
    assert jailed(after(game, Arbitration(B))) == [B]


def test_5_6_the_arbiter_is_the_last_town_player_out_killed_or_jailed():
    game = after(morning({MAFIA: G}), Verdict(DOCTOR))
    assert game.arbiter == DOCTOR
    assert after(game, night({MAFIA: MANIAC}), Verdict(MAFIA)).arbiter == DOCTOR


def test_5_6_of_several_killed_the_highest_seat_is_last():
    assert morning({MAFIA: G, MANIAC: A}).arbiter == morning({MAFIA: A, MANIAC: G}).arbiter == G


def test_5_6_with_no_arbiter_yet_nobody_is_jailed():
    game = after(ballot({MANIAC: MAFIA}), TIE, TIE)
    assert (last(game, ev.Spared).why, game.phase) == ("no-arbiter", "night")


def test_5_6_with_no_answer_nobody_is_jailed():
    game = after(ballot({MAFIA: G}), TIE, TIE, Arbitration(None))
    assert (jailed(game), game.phase) == ([], "night")


def test_5_6_without_reveal_the_step_always_happens_and_ends_alike():
    without = after(ballot({MAFIA: MANIAC}, reveal=False), TIE, TIE)
    with_one = after(ballot({MAFIA: G}, reveal=False), TIE, TIE)
    assert without.phase == with_one.phase == "arbiter"
    assert refused(without, Arbitration(A)) == "no-arbiter"
    assert after(without, Arbitration()).history[-3:] == after(with_one, Arbitration()).history[-3:]


@pytest.mark.parametrize(
    "way",
    [(votes({C: A}),), (TIE, votes({C: A})), (TIE, TIE, Arbitration(A)), (Verdict(A),)],
    ids=["vote", "revote", "arbiter", "host"],
)
def test_5_7_an_alibi_stops_a_jailing_by_any_way(way):
    game = after(ballot({MISTRESS: A, MAFIA: G}, mistress="alibi"), *way)
    assert (last(game, ev.Spared), jailed(game), game.phase) == (ev.Spared("alibi", A), [], "night")


def test_5_7_an_alibi_covers_one_player():
    assert jailed(after(ballot({MISTRESS: A}, mistress="alibi"), votes({C: B}))) == [B]


def test_5_7_an_alibi_outlasts_the_mistress_removal():
    assert jailed(after(ballot({MISTRESS: A}, mistress="alibi"), Removal(MISTRESS), votes({C: A}))) == []
