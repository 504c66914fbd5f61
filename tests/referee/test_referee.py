"""The second referee itself, on positions worked by hand."""

import tomllib

import pytest

from tests.referee.games import play
from tests.referee.judge import replay
from tests.referee.spoiled import spoil
from tests.referee.table import Illegal
from tests.referee.writing import to_toml


def game(roles, *rounds, **rules):
    """These cards from seat 1, then six citizens."""
    rules = {"first_night": "full", "ballot": "open", "abstain": True} | rules
    return replay({"roles": roles.split() + ["citizen"] * 6, "rules": rules, "round": list(rounds)})


def dawn(roles, night, **rules):
    return game(roles, {"night": night}, **rules).rounds[0]


def answers(round_):
    return {finding["seat"]: finding["answer"] for finding in round_["findings"]}


def test_an_attack_moves_only_once():
    told = dawn("mafia bodyguard bodyguard", {"mafia": [[1, 4]], "bodyguard": [[2, 4], [3, 2]]})
    assert (told["killed"], told["saved"]) == ([2], [4])


def test_a_guard_meets_both_attacks_under_one_heal():
    night = {"mafia": [[1, 5]], "maniac": 3, "bodyguard": 5, "doctor": 3}
    assert dawn("mafia maniac bodyguard doctor", night)["killed"] == [3]
    assert dawn("mafia maniac bodyguard doctor", night, doctor_saves="any")["saved"] == [3, 5]


def test_thieves_block_in_seat_order():
    assert dawn("mafia thief thief", {"mafia": [[1, 4]], "thief": [[2, 3], [3, 1]]})["killed"] == [4]
    assert dawn("mafia thief thief", {"mafia": [[1, 4]], "thief": [[2, 1], [3, 2]]})["killed"] == []


def test_looks_cancel_and_fool_only_some():
    roles = "lawyer framer miller commissar spy journalist tramp"
    night = {"lawyer": 3, "commissar": 3, "spy": 3, "journalist": [3, 8], "tramp": 3}
    assert answers(dawn(roles, night)) == {4: False, 5: "miller", 6: True, 7: [1, 4, 5, 6]}
    assert answers(dawn(roles, night | {"framer": 3})) == {4: True, 5: "miller", 6: False, 7: [1, 2, 4, 5, 6]}


def test_cards_change_at_dawn():
    night = {"mafia": [[1, 2]], "two_face": 1, "sniper": 4}
    table = game("mafia turncoat two_face armed_commissar sergeant sniper", {"night": night})
    assert [table.card[seat] for seat in (2, 3, 5)] == ["mafia", "hitman", "armed_commissar"]
    assert (table.rounds[0]["killed"], table.rounds[0]["saved"]) == ([4], [2])


def test_the_bond_takes_an_immortal():
    assert dawn("mafia mistress immortal", {"mafia": [[1, 2]], "mistress": 3}, mistress="alibi")[
        "killed"
    ] == [2, 3]


def test_a_jester_wins_beside_the_town_after_a_mayors_vote_and_a_blast():
    first = {"day": {"mayor": True, "votes": [[4, 2], [1, 4]]}}
    second = {"day": {"votes": [[4, 3]], "kamikaze": 1}}
    told = game("mafia jester kamikaze mayor two_face", first, second).summary()
    assert (told["winner"], told["winners"]) == ("town", [2, 3, 4, 6, 7, 8, 9, 10, 11])


def test_it_accepts_its_own_games_and_refuses_its_spoiled_ones():
    for seed in range(100):
        sheet, expected = play(seed)
        assert replay(tomllib.loads(to_toml(sheet))).summary() == expected
        with pytest.raises(Illegal):
            replay(spoil(seed))
