"""The host's powers: removals, totals, verdicts and corrected cards."""

import pytest

from mafia.rules import Correction, Night, Out, Removal, Role, Totals, Verdict
from mafia.rules import events as ev
from mafia.rules.knowledge import watchers
from tests.rules.kit import (
    COMMISSAR,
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
    found,
    last,
    next_night,
    night,
    nominate,
    refused,
    start,
    votes,
)

TIE = votes({5: 2, 6: 3})
WAYS = {
    "night": (),
    "discussion": (night({1: 8}),),
    "poll": (night({1: 8}), nominate()),
    "vote": (night({1: 8}), nominate({5: 2, 6: 3})),
    "revote": (night({1: 8}), nominate({5: 2, 6: 3}), TIE),
    "arbiter": (night({1: 8}), nominate({5: 2, 6: 3}), TIE, TIE),
}


def at(phase):
    """One mafioso on seat 1, and, once there is a vote, candidates 2 and 3."""
    game = after(start("mafia citizen*7", abstain=True), *WAYS[phase])
    assert game.phase == phase
    return game


@pytest.mark.parametrize("phase", WAYS)
def test_8_a_removed_player_is_out_at_once_and_the_phase_goes_on(phase):
    game = after(at(phase), Removal(4))
    assert (game.phase, game.outs[-1]) == (phase, Out(4, "removed", 1))
    assert refused(game, Removal(4)) == "target-out"


@pytest.mark.parametrize("phase", WAYS)
def test_8_a_win_by_removal_is_declared_once(phase):
    history = after(at(phase), Removal(1)).history
    assert [event for event in history if isinstance(event, ev.Ended)] == [ev.Ended("town")]


@pytest.mark.parametrize("phase", ["vote", "revote", "arbiter"])
def test_8_a_vote_left_with_one_candidate_restarts(phase):
    game = after(at(phase), Removal(2))
    assert (game.round, game.phase, game.candidates) == (1, "discussion", ())
    assert after(game, nominate({5: 4, 6: 3}), votes({5: 4, 6: 3})).phase == "revote"


def test_8_a_vote_left_with_two_candidates_goes_on():
    game = after(start(), night(), nominate({D: A, E: B, F: C}), Removal(C), votes())
    assert last(game, ev.Voted).counts == ((A, 0), (B, 13))


def test_8_the_removed_take_nobody_with_them():
    game = next_night(start(mistress="alibi", alternate_nights=True))
    assert A in after(next_night(game, {MISTRESS: A}), Removal(MISTRESS), night()).alive


def test_8_the_removed_never_arbitrate_and_never_watch():
    game = after(start(), night({MAFIA: A}), Removal(B))
    assert (game.arbiter, watchers(game)) == (A, ())


def test_8_choices_by_or_for_the_removed_are_void():
    game = after(start(), Removal(DOCTOR))
    assert refused(game, night({DOCTOR: A})) == "actor-out"
    assert refused(game, night({COMMISSAR: DOCTOR})) == "target-out"


@pytest.mark.parametrize("removed", [MAFIA, COMMISSAR])
def test_8_an_answered_check_stands(removed):
    game = after(start(), Removal(removed), Night(((COMMISSAR, MAFIA),), answered=True))
    assert found(last(game, ev.Dawned)) is True


def test_8_an_answered_check_is_not_of_a_player_removed_on_an_earlier_night():
    game = next_night(after(start(), Removal(A)))
    assert refused(after(game, Removal(B)), Night(((COMMISSAR, A),), answered=True)) == "target-out"


def test_8_a_silence_already_given_stands():
    game = after(start(), night({MISTRESS: A}), Removal(MISTRESS))
    assert refused(game, nominate({A: B})) == "silenced"


def test_8_totals_count_as_votes():
    assert last(after(at("vote"), Totals(((2, 4), (3, 3)))), ev.Jailed).seat == 2
    assert after(at("vote"), Totals(((2, 3), (3, 3)))).phase == "revote"


def test_8_hands_missing_from_the_totals_go_to_the_last_candidate():
    game = after(start(), night(), nominate({C: A, D: B}), Totals(((A, 6),)))
    assert last(game, ev.Voted).counts == ((A, 6), (B, 8))


@pytest.mark.parametrize("counts", [((2, 8),), ((2, -1),), ((2, 1), (2, 1))])
def test_8_impossible_totals_are_refused(counts):
    assert refused(at("vote"), Totals(counts)) == "bad-totals"


def test_8_totals_are_for_candidates():
    assert refused(at("vote"), Totals(((4, 1),))) == "not-a-candidate"


@pytest.mark.parametrize("phase", list(WAYS)[1:])
def test_8_the_host_may_name_the_verdict_at_any_step_of_the_day(phase):
    game = after(at(phase), Verdict(4))
    assert (game.phase, game.outs[-1]) == ("night", Out(4, "jailed", 1))
    assert refused(at(phase), Verdict(8)) == "target-out"


def test_8_there_is_no_verdict_at_night():
    assert refused(at("night"), Verdict(4)) == "not-asked"


def test_8_a_corrected_card_plays_from_then_on():
    game = after(start(), Correction(((A, Role.DOCTOR), (DOCTOR, Role.CITIZEN))))
    assert refused(game, night({DOCTOR: B})) == "no-power"
    assert last(after(game, night({A: B, MAFIA: B})), ev.Dawned).saved == (B,)
    assert game.deal == start().deal


def test_8_a_correction_keeps_the_deck_legal_and_names_real_seats_once():
    assert refused(start(), Correction(((A, Role.MISTRESS),))) == "deck-second-copy"
    assert refused(start(), Correction(((15, Role.CITIZEN),))) == "no-such-seat"
    assert refused(start(), Correction(((A, Role.MAFIA), (A, Role.CITIZEN)))) == "named-twice"


def test_8_a_correction_can_end_the_game():
    assert after(at("vote"), Correction(((1, Role.CITIZEN), (8, Role.MAFIA)))).winner == "town"


def test_7_whoever_has_watched_never_arbitrates():
    game = after(start(), night({MAFIA: G}), Verdict(MANIAC))
    assert (game.arbiter, watchers(game)) == (G, (MANIAC,))
    assert after(game, Correction(((MANIAC, Role.CITIZEN),))).arbiter is None
    assert after(game, Correction(((A, Role.MAFIA),))).arbiter == G
