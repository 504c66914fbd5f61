"""Whole games under random house rules, and what must hold in every one of them."""

from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from mafia.bots import word_statement
from mafia.bots.agents import AGENTS
from mafia.bots.match import Match
from mafia.bots.smart import Smart
from mafia.host.items import Check, Reason, Statement, Visits
from mafia.locales import LANGUAGES
from mafia.rules import CLASSIC, GANGSTER, HOUSE_RULE_VALUES, TEAM, Role
from mafia.rules.events import Voted
from tests.bots.kit import random_table
from tests.bots.witness import FACTS, NO_FACT, Witness
from tests.host.kit import LETTERS


@cache
def smart_games():
    tables = [random_table(players, Random(n)) for n, players in enumerate([*range(3, 15)] * 5)]
    tables += [(book.rules, book.deck(n)) for book in (CLASSIC, GANGSTER) for n in (9, 12)] * 8
    return [Match(*table, lambda *_: Smart, seed).play() for seed, table in enumerate(tables)]


def statements(match):
    return match.room.play.statements


def detective(game):
    return Role.ARMED_COMMISSAR if Role.ARMED_COMMISSAR in game.roles else Role.COMMISSAR


def shots(game, event):
    return [
        (who, whom) for who, whom, ability in getattr(event, "actions", ()) if ability in ("shot", "attack")
    ]


def public_feed(match):
    return [said.item for _, said in match.feed.entries if said.to is None]


@pytest.mark.parametrize("players", [*range(3, 17), 18, 21, 25, 30])
def test_any_mix_of_agents_ends_a_game_under_any_rules_with_no_move_refused(players):
    chance = Random(f"mixed {players}")
    agents = [Smart, *AGENTS.values()]
    for seed in range(6 if players < 13 else 1):
        match = Match(*random_table(players, chance), lambda *_: chance.choice(agents), seed).play()
        assert match.room.game.winner and match.moves


def test_simulated_games_do_not_share_a_room_code_and_with_it_the_bots_lot():
    assert len({match.room.code for match in smart_games()}) == len(smart_games())


def test_smart_bots_use_every_power_and_meet_every_house_rule():
    games = [match.room.game for match in smart_games()]
    nights = ((game, getattr(event, "actions", ())) for game in games for event in game.history)
    used = {(game.role(actor), ability) for game, actions in nights for actor, _, ability in actions}
    dealt = {card for game in games for card in game.cards}
    assert used == {(card.id, ability.id) for card in dealt for ability in card.abilities}
    assert {card.id for card in dealt} == set(LETTERS.values())
    for key, values in HOUSE_RULE_VALUES.items():
        assert {getattr(game.rules, key) for game in games} == set(values)


def test_every_reason_is_true_of_the_public_record_when_it_is_given():
    checked = Counter()
    for match in smart_games():
        witness = Witness(match.room.game.deal.quiet, detective(match.room.game))
        for item in public_feed(match):
            if isinstance(item, Statement) and item.reason and item.reason.code not in NO_FACT:
                assert FACTS[item.reason.code](witness, item, item.reason), item
                checked[item.reason.code] += 1
            witness.hear(item)
    assert len(checked) >= 20


def test_every_statement_can_be_worded():
    distinct = {
        (s.kind, s.role, s.mafia, s.reason, s.wording): s for m in smart_games() for s in statements(m)
    }
    for said in distinct.values():
        for language in LANGUAGES:
            text = word_statement(language, said, lambda seat: f"№{seat}")
            assert text.endswith((".", "?")) and (not said.target or f"№{said.target}" in text) != (
                said.target == said.seat
            )


def test_nobody_repeats_themselves_or_echoes_the_last_speaker_word_for_word():
    for match in smart_games():
        said = statements(match)
        assert len(set(said)) >= len(said) - 1
        suspicions = [statement.wording for statement in said if statement.kind == "suspect"]
        assert all(one != other for one, other in pairwise(suspicions))


def test_a_real_commissar_reports_only_what_he_found_and_no_townsman_claims_another_power():
    reports = 0
    for match in smart_games():
        game = match.room.game
        found = {(s.item.seat, s.item.mafia) for _, s in match.feed.entries if isinstance(s.item, Check)}
        for said in statements(match):
            if game.team(said.seat) != "town":
                continue
            assert said.role in (None, Role.CITIZEN, game.role(said.seat))
            if said.kind == "check":
                assert game.role(said.seat) is detective(game) and (said.target, said.mafia) in found
                reports += 1
    assert reports > 50


def test_the_mafia_has_at_most_one_false_commissar_who_keeps_to_his_story():
    stories = 0
    for match in smart_games():
        game = match.room.game
        lies = [said for said in statements(match) if game.team(said.seat) == "mafia"]
        liars = {said.seat for said in lies if said.role is detective(game)}
        assert len(liars) <= 1
        for seat in game.members("mafia"):
            claims = {said.role for said in lies if said.seat == seat and said.role}
            assert len(claims - {Role.CITIZEN}) <= 1 and all(TEAM[card] == "town" for card in claims)
        checks = [said for said in lies if said.kind == "check"]
        assert {said.seat for said in checks} <= liars
        assert len({said.target for said in checks}) == len(checks)
        assert all(count <= said.round - game.deal.quiet for count, said in enumerate(checks, 1))
        assert sum(said.mafia for said in checks) <= len(game.members("mafia"))
        stories += bool(checks)
    assert stories > 10


def test_nobody_names_a_teammate_and_takes_it_back():
    named = 0
    for match in smart_games():
        team, suspects = match.room.game.members("mafia"), {}
        for said in statements(match):
            if said.seat in team and said.kind == "suspect" and said.reason != Reason("my-card"):
                before = suspects.get((said.round, said.seat))
                assert before not in team or before == said.target, said
                suspects[said.round, said.seat] = said.target
                named += said.target in team
    assert named > 20


def test_nobody_doubts_a_player_whom_they_have_cleared_while_there_is_no_maniac():
    cleared = set()
    for match in (match for match in smart_games() if Role.MANIAC not in match.room.game.roles):
        for said in statements(match):
            if said.kind == "check" and not said.mafia:
                cleared.add((match, said.seat, said.target))
            elif said.kind == "suspect" and said.reason != Reason("my-card"):
                assert (match, said.seat, said.target) not in cleared, said
    assert len(cleared) > 30


def test_nobody_reports_a_heal_after_a_quiet_night_or_counts_few_suspects_at_a_full_table():
    eliminations = 0
    for match in smart_games():
        game = match.room.game
        for said in statements(match):
            assert not (said.kind == "heal" and said.round == 1 and game.deal.quiet)
            if said.reason and said.reason.code == "elimination":
                gone = sum(out.round <= said.round for out in game.outs)
                assert len(game.roles) - gone <= max(4, 2 * len(game.roles) // 3)
                eliminations += 1
    assert eliminations > 10


def test_the_mafia_sometimes_votes_for_its_own_but_never_shoots_them():
    at_own = Counter()
    for match in smart_games():
        game = match.room.game
        team = game.members("mafia")
        for event in game.history:
            assert not any(who in team and whom in team for who, whom in shots(game, event))
            if isinstance(event, Voted):
                at_own.update(whom in team for who, whom in event.pairs if who in team)
    assert 0.03 < at_own[True] / at_own.total() < 0.4


def test_the_town_gathers_on_one_candidate():
    shares = []
    for match in smart_games():
        game = match.room.game
        for vote in (event for event in game.history if isinstance(event, Voted)):
            town = Counter(whom for who, whom in vote.pairs if game.team(who) == "town")
            if town.total() >= 4:
                shares.append(max(town.values()) / town.total())
    assert sum(shares) / len(shares) > 0.75


def test_each_speaker_says_something_in_a_speech_and_the_others_keep_quiet():
    turns = []

    class Heard(Smart):
        def act(self, table, me, news):
            commands = super().act(table, me, news)
            if table.phase == "speech":
                turns.extend((table.step, table.floor == me.seat) for _ in commands)
            return commands

    for seed, book in enumerate((CLASSIC, GANGSTER) * 2):
        turns.clear()
        match = Match(replace(book.rules, speeches=True), book.deck(10), lambda *_: Heard, seed).play()
        speeches = {step.id for step in match.room.play.steps if step.kind == "speech"}
        assert len(speeches) > 10 and set(turns) == {(step, True) for step in speeches}


def test_the_same_seed_plays_the_same_game():
    first, second = (Match(CLASSIC.rules, CLASSIC.deck(10), lambda *_: Smart, 7).play() for _ in range(2))
    assert first.room == second.room


def test_an_agent_is_given_nothing_that_its_seat_may_not_know():
    seen = []

    class Spy(Smart):
        def act(self, table, me, news):
            seen.append((table, me, news))
            return super().act(table, me, news)

    game = Match(GANGSTER.rules, GANGSTER.deck(12), lambda *_: Spy, 3).play().room.game
    assert len({me.seat for _, me, _ in seen}) >= 10
    for table, me, news in seen:
        team = set(game.members("mafia")) if game.team(me.seat) == "mafia" else {me.seat}
        assert me.role is game.role(me.seat)
        assert {*me.cards, *(who for who, _ in me.night)} <= team
        assert all(player.out for player in table.players if player.card)
        assert all(item.asker == me.seat for item in (*news, *me.checks) if isinstance(item, Check))
        assert not any(isinstance(item, Visits) for item in news)
