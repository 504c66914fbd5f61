"""What a smart bot believes, says and does in set positions. Every other seat is a person."""

from collections import Counter
from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.bots.play import styled
from mafia.bots import word_statement
from mafia.bots.smart import Smart, belief
from mafia.bots.smart.opinions import TURNS_OF_PHRASE
from mafia.bots.smart.reasons import against
from mafia.bots.smart.verdict import scores
from mafia.bots.wording import WORDINGS
from mafia.host import commands as cmd
from mafia.host.commands import State
from mafia.host.items import Reason, Statement
from mafia.locales import LANGUAGES
from mafia.rules import Role
from tests.bots.kit import as_a_person, bot_at, morning_after, play_out, turn, use
from tests.bots.witness import FACTS, NO_FACT
from tests.host.kit import Evening

SEEDS = range(20)
COMMISSAR = State("claim", role=Role.COMMISSAR)


def names(seat):
    return State("check", seat, mafia=True)


def odds(evening, seat):
    return bot_at(evening, seat).mind.odds()


def picks_of(evening, seat, **style):
    """What a fresh bot in that seat answers, with each of several seeds."""
    question = evening.me(seat).questions[0]
    return [bot_at(evening, seat, seed, styled(**style)).choose(question)[0] for seed in SEEDS]


def gist(commands):
    return [(said.kind, said.role or said.target) for said in commands if isinstance(said, State)]


def test_the_belief_adds_up_to_the_deck_and_treats_cards_and_own_checks_as_facts():
    evening = morning_after("KMMXcccccc", {1: 2, 2: 5, 3: 5})
    seen = odds(evening, 1)
    assert sum(seen.gang) == pytest.approx(2) and sum(seen.loner) == pytest.approx(1)
    assert (seen.gang[1], seen.gang[2], seen.gang[5], seen.loner[2]) == pytest.approx((0, 1, 0, 0))
    assert seen.gang[3] == pytest.approx(1 / 7)


def test_a_claim_weighs_much_and_a_vote_little():
    claimed = morning_after("KMMcccccc", {}).do(1, COMMISSAR).do(1, names(2))
    assert 0.8 < odds(claimed, 9).gang[2] < 0.999
    voted = morning_after("KMMcccccc", {}).until("vote")
    voted.pick({1: 4, 2: 5, 3: 5, 4: 5, 5: 4, 6: 4, 7: 4, 8: 5, 9: 4}).next()
    assert all(0.15 < chance < 0.45 for seat, chance in enumerate(odds(voted, 9).gang[1:9], 1) if seat != 4)


@pytest.mark.parametrize("plain_first", [(1, 2), (2, 1)])
def test_an_earlier_plain_claim_does_not_change_who_claimed_a_power_first(plain_first):
    def after(hiding):
        evening = morning_after("KMMcccccc", {})
        for seat in hiding:
            evening.do(seat, State("claim", role=Role.CITIZEN))
        return odds(evening.do(2, COMMISSAR).do(1, COMMISSAR), 9).gang

    assert after(plain_first) == pytest.approx(after(()))


def test_to_keep_silent_while_others_talk_is_no_sign_of_guilt():
    evening = morning_after("KMMMcccccc", {})
    for seat, target in product(range(1, 6), (6, 7)):
        evening.do(seat, State("suspect", target))
    seen = odds(evening, 10).gang
    assert seen[9] == pytest.approx(3 / 9, abs=0.02)


def test_it_allows_for_a_townsman_who_lies_and_a_commissar_who_blunders():
    evening = morning_after("KMMcccccc", {}).do(4, COMMISSAR).do(4, names(9)).do(1, COMMISSAR)
    assert 0.5 < odds(evening, 9).gang[4] < 0.999
    for seat in (5, 6, 7):
        evening.do(seat, names(8)).do(seat, State("check", 8))
    assert sum(odds(evening, 9).gang) == pytest.approx(2)


def test_a_counterclaim_that_comes_a_day_late_is_not_believed():
    evening = morning_after("KMMcccccc", {}).do(1, COMMISSAR).until("night").until("discussion")
    evening.do(2, COMMISSAR)
    honest = odds(evening, 9).honest
    assert honest[1] > 2 * honest[2]


def test_a_sampled_belief_agrees_with_the_enumerated_one(monkeypatch):
    evening = morning_after("KMMMMXcccccccccc", {2: 16}, reveal=False).do(1, names(2)).do(3, names(7))
    exact = odds(evening, 15).gang
    monkeypatch.setattr(belief, "MOST_ENUMERATED", 0)
    assert odds(evening, 15).gang == pytest.approx(exact, abs=0.1)
    assert max(exact) > 0.45


def test_a_citizen_acts_alike_wherever_the_cards_that_it_cannot_see_lie():
    for seed in SEEDS:
        one, other = (Evening.by_day(cards).do(2, names(3)) for cards in ("cKMMDcc", "cMcDKMc"))
        assert play_out(one, 1, seed) == play_out(other, 1, seed) != []


def test_the_commissar_comes_out_on_a_hit():
    evening = morning_after("KMMccccccc", {1: 2})
    assert gist(turn(evening, 1)) == [("claim", "commissar"), ("check", 2)]


def test_the_commissar_stays_hidden_with_one_clean_check_until_someone_takes_his_card():
    evening = morning_after("KMMccccccc", {1: 4})
    assert [kind for kind, _ in gist(play_out(evening, 1))] == ["suspect"]
    claim, check = turn(evening.do(2, COMMISSAR), 1)
    assert (claim.role, claim.reason, check.target, check.mafia) == (
        COMMISSAR.role,
        Reason("impostor", 2),
        4,
        False,
    )


def test_the_commissar_comes_out_when_the_day_goes_against_him_or_may_be_the_last():
    accused = morning_after("KMMccccccc", {1: 4})
    for seat in (5, 6, 7):
        accused.do(seat, State("suspect", 1))
    last_day = morning_after("KMMcccc", {1: 4, 2: 7})
    assert gist(turn(accused, 1)) == gist(turn(last_day, 1)) == [("claim", "commissar"), ("check", 4)]


def test_the_commissar_comes_out_for_a_cleared_player_and_no_crowd_turns_a_bot_against_one():
    evening = morning_after("KMMccccccc", {1: 4})
    for seat in (2, 3, 5, 6, 7, 8):
        evening.do(seat, State("suspect", 4))
    assert gist(play_out(evening, 1))[:2] == [("claim", "commissar"), ("check", 4)]
    evening.until("vote")
    assert 4 not in picks_of(evening, 1) + picks_of(evening, 10)


def test_the_commissar_checks_nobody_twice():
    assert 4 not in picks_of(morning_after("KMMccccc", {1: 4}).until("night"), 1)


def test_the_doctor_guards_the_believed_commissar_and_not_the_disproved_one():
    evening = morning_after("KMMDccccc", {}).do(2, names(5)).do(1, names(3)).until("vote")
    assert set(picks_of(evening.pick({6: 5}).until("night"), 4, gambles=False)) == {1}


def test_the_town_votes_with_an_uncontested_check():
    evening = morning_after("KMMcccccc", {}).do(1, names(2)).until("vote")
    assert set(picks_of(evening, 9)) == {2}


def test_with_nothing_to_go_on_it_joins_the_others_candidate():
    evening = morning_after("KMMcccccc", {}).until("vote").pick({4: 7, 5: 7, 6: 7})
    assert set(picks_of(evening, 9)) == {7}


def test_one_persons_voice_tips_the_lot_and_a_word_of_trust_tips_it_back():
    def score(*said):
        evening = morning_after("KMMcccccc", {}).do(8, State("ask", 1))
        for seat, statement in said:
            evening.do(seat, statement)
        return scores(bot_at(evening, 9).mind, [7])[7]

    assert score((4, State("trust", 7))) < score() < score((4, State("suspect", 7)))


def test_bots_with_nothing_to_go_on_agree_on_a_name_when_a_mistake_would_lose_the_game():
    names = set()
    for first in range(2, 6):
        evening = morning_after("MMccc", {}).do(1, State("ask", first)).until("vote")
        picks = {seat: set(picks_of(evening, seat, hunch=0.0)) for seat in (3, 4, 5)}
        (name,) = Counter(pick for of in picks.values() for pick in of).most_common(1)
        assert all(of == {name[0]} for seat, of in picks.items() if seat != name[0])
        names.add(name[0])
    assert len(names) > 1


def test_a_heal_that_is_reported_after_a_quiet_night_is_a_lie():
    evening = Evening.by_day("KMMDccccc").do(2, State("heal", 3))
    assert odds(evening, 9).gang[2] > 0.4 and odds(evening, 9).gang[3] > 0.15
    assert next(against(bot_at(evening, 9).mind.notes, 9, 2)) == Reason("idle-heal")


def test_the_last_vote_of_a_nights_victim_counts_against_its_target():
    evening = morning_after("KMMcccccc", {}).until("vote").pick({4: 7, 5: 9, 6: 9, 8: 9}).until("night")
    seen = odds(use(evening, {2: 4}).until("discussion"), 8).gang
    assert 1.3 * seen[1] < seen[7] < 0.5


def test_a_named_mafioso_contests_the_commissar_unless_a_teammate_already_has():
    evening = morning_after("KMMccccccc", {}).do(1, names(2))
    assert sum(("claim", "commissar") in gist(turn(evening, 2, seed)) for seed in SEEDS) >= 15
    evening.do(3, COMMISSAR)
    assert not any(("claim", "commissar") in gist(turn(evening, 2, seed)) for seed in SEEDS)


def test_a_mafioso_gives_up_a_lost_teammate_but_saves_one_whom_the_team_can():
    lost = (
        morning_after("KMMcccccc", {}).do(1, names(2)).until("vote").pick(dict.fromkeys((1, 4, 5, 6, 7), 2))
    )
    assert set(picks_of(lost, 3)) == {2}
    close = morning_after("KMMcccccc", {}).until("vote").pick({1: 2, 4: 2, 5: 2, 6: 9, 7: 9, 8: 1, 9: 4})
    assert set(picks_of(close, 3)) == {9}


@pytest.mark.parametrize("card", "MG")
def test_the_mafia_follows_a_persons_pick_even_a_changed_one(card):
    evening = Evening.at_night(f"M{card}Kccccc")
    for victim in (5, 7):
        play_out(evening.pick({1: victim}), 2)
        assert evening.room.play.night[2] == {"shot": (victim,)}


def test_the_mafia_shoots_an_open_commissar_unless_the_doctor_is_likely_with_him():
    alone, guarded = (morning_after(c, {}).do(1, COMMISSAR).until("night") for c in ("KMcccccc", "KMDccccc"))
    assert set(picks_of(alone, 2)) == {1} and 1 not in picks_of(guarded, 2, gambles=False)
    assert set(picks_of(guarded, 2, gambles=True)) == {1}


def test_the_maniac_passes_for_town():
    evening = morning_after("XMKccccc", {}).do(4, State("ask", 1))
    assert {gist(turn(evening, 1, seed))[0] for seed in SEEDS} == {("claim", "citizen")}


def test_the_maniac_shoots_at_the_leading_side():
    mafia_leads, town_leads = (
        morning_after(cards, {}).do(2, names(3)).until("night") for cards in ("XKMMMcccc", "XKMcccccc")
    )
    assert set(picks_of(mafia_leads, 1)) == {3}
    assert set(picks_of(town_leads, 1)) == {2}


@pytest.mark.parametrize(("rule", "visits"), [("silence", True), ("block", True), ("alibi", False)])
def test_the_mistress_hinders_the_main_suspect_but_gives_him_no_alibi(rule, visits):
    evening = morning_after("LKMMcccccc", {}, mistress=rule).do(2, names(3)).until("night")
    assert {guest == 3 for guest in picks_of(evening, 1)} == {visits}


@pytest.mark.parametrize("seat", range(1, 6))
def test_one_question_gets_an_answer_that_gives_no_card_away(seat):
    evening = Evening.by_day("cKDMXccccccc").do(12, State("ask", seat))
    assert gist(turn(evening, seat)) == [("claim", "citizen")]


def test_a_vote_is_held_against_a_player_only_once_the_card_is_public():
    for reveal in (True, False):
        evening = morning_after("KMMccccc", {}, reveal=reveal).until("vote").pick({2: 1, 3: 1, 4: 5})
        evening.until("discussion").do(5, State("suspect", 2)).do(6, State("suspect", 2))
        (said,) = turn(evening, 8)
        assert said.target == 2 and (said.reason == Reason("voted-detective", n=1)) == reveal


def test_a_silenced_bot_only_votes():
    evening = morning_after("LKMcccc", {1: 2, 2: 3})
    assert not turn(evening, 2)
    assert turn(evening.until("vote"), 2) == [cmd.Answer(evening.step, 2, (3,))]


def test_bots_bear_with_people_who_say_anything_at_all():
    for seed in range(10):
        chance = Random(seed)
        evening = morning_after("KMGXDLcccc", {2: 10}, reveal=bool(seed % 2))
        for _ in range(60):
            kind = chance.choice(("claim", "check", "heal", "suspect", "trust", "ask"))
            nonsense = State(kind, chance.randint(1, 10), chance.choice(list(Role)), chance.random() < 0.5)
            evening.send(chance.randint(1, 9), nonsense)
        for phase in ("discussion", "vote", "night"):
            for seat in evening.until(phase).game.alive:
                bot = Smart(chance)
                for command in bot.act(evening.table, evening.me(seat), evening.items(seat)):
                    evening.do(seat, as_a_person(command))
                assert sum(bot.mind.true_odds().gang) == pytest.approx(2)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_wording_differs_and_every_reason_has_words(language):
    def worded(kind="suspect", target=2, **fields):
        return word_statement(language, Statement(1, 1, kind, target, **fields), lambda seat: f"№{seat}")

    kinds = [{"kind": kind} for kind in ("check", "heal", "suspect", "trust", "ask")]
    kinds += [{"kind": "check", "mafia": True}, {"kind": "heal", "target": 1}]
    kinds += [{"kind": "claim", "target": 0, "role": role} for role in Role]
    assert (
        len({worded(**kind, wording=n) for kind in kinds for n in range(WORDINGS)}) == len(kinds) * WORDINGS
    )
    for code in FACTS:
        assert len(worded(reason=Reason(code, 3, 2))) > len(worded()) + 5
    for code in ("named-by", "cleared-by", "voted"):
        stored, new = (worded(reason=Reason(f"{code}-{card}", 3, 2)) for card in ("commissar", "detective"))
        assert stored == new
    for code in (*NO_FACT, "second-thought"):
        assert len({worded(reason=Reason(code, n=n)) for n in range(TURNS_OF_PHRASE)}) == TURNS_OF_PHRASE


def test_no_person_throws_the_lot_by_speaking_first():
    def lot(first):
        evening = morning_after("KMMcccccc", {}).do(2, first).do(5, State("suspect", 6, wording=3))
        bot = Smart(Random(0))
        players = tuple(p if p.seat == 2 else replace(p, kind="bot") for p in evening.table.players)
        bot.act(replace(evening.table, players=players), evening.me(9), evening.items(9))
        return tuple(bot.mind.lot())

    assert len({lot(State("suspect", seat, wording=seat % 2)) for seat in (1, 3, 4)}) == 1


def test_a_bot_does_not_cite_the_check_of_a_claimant_whom_it_voted_against():
    evening = morning_after("KMMcccccc", {}, reveal=False).do(2, names(5)).until("vote")
    evening.pick({7: 2, 8: 2, 9: 5}).until("night")
    notes = bot_at(evening, 9).mind.notes
    assert [Reason("named-by", 2) in against(notes, seat, 5) for seat in (8, 9)] == [False, True]
