"""A position for each kind of effect, and whole games with any deck."""

from random import Random

import pytest

from mafia import rules
from mafia.bots import Agent
from mafia.bots.agents import AGENTS
from mafia.bots.chance import chance
from mafia.bots.match import Match
from mafia.bots.random_play import play_randomly
from mafia.bots.simple import Simple
from mafia.bots.smart import Smart
from mafia.host.commands import Answer, Show, State
from mafia.rules import HOUSE_RULE_VALUES, PRESETS, TEAMS, HouseRules, Role, fill_deck, refuse_deck
from tests.bots.kit import bot_at, morning_after, night_of, play_along, play_out, solo, turn, use
from tests.host.kit import LETTERS
from tests.host.monkey import random_cards
from tests.rules.own import random_own
from tests.runtime.kit import virtual

SEEDS = range(5)
BOTH = pytest.mark.parametrize("agent", [Smart, Simple])
CHAT, PARTY = PRESETS["chat"], PRESETS["party"]


def table(cards, players=10):
    return " ".join([*cards.split(), *["citizen"] * players][:players])


def morning(cards, picks=None, **house):
    return morning_after(table(cards), picks or {}, **house)


def named(cards, **house):
    """Seat 2 has come out as the detective, and has named seat 3."""
    return morning(cards, **house).do(2, State("check", 3, mafia=True))


def gang_odds(evening, seat):
    return bot_at(evening, seat).mind.true_odds().gang


def jail(evening, seat):
    return evening.until("vote").pick(dict.fromkeys(evening.game.alive, seat)).next()


def next_morning(evening, picks):
    return use(evening.until("night"), picks).until("discussion")


@pytest.mark.parametrize("part", range(4))
def test_every_agent_ends_a_game_with_any_deck_and_rules(part):
    for seed in range(15 * part, 15 * part + 15):
        dice = Random(seed)
        players, own = dice.randint(4, 11) if seed else 24, random_own(dice) if seed % 2 else ()
        house = HouseRules(**{key: dice.choice(values) for key, values in HOUSE_RULE_VALUES.items()})
        deck = fill_deck(random_cards(dice, players, own), players)
        agents = [Smart] if seed % 3 else list(AGENTS.values())
        assert Match(house, deck, lambda *_, d=dice, a=agents: d.choice(a), seed, own).play().room.game.winner
        assert play_randomly(rules.deal(house, rules.shuffle(deck, dice), own), dice)[0].winner
        assert sum(chance(house, deck, own).values()) == pytest.approx(1)


def test_an_agent_that_only_knows_choose_answers_the_new_questions():
    kinds = set()

    class Plain(Agent):
        def choose(self, question):
            kinds.add(question.ability if question.ability.endswith("-2") else question.kind)
            return (self.chance.choice(question.options),) if question.picked is None else None

    deck = fill_deck({Role.MAFIA: 1, Role.JOURNALIST: 1, Role.KAMIKAZE: 3, Role.MAYOR: 1}, 7)
    for seed in SEEDS:
        assert Match(CHAT.rules, deck, lambda *_: Plain, seed).play().room.game.winner
    assert kinds >= {"confirm", "blast", "compare-2"} and "show" not in kinds


def test_a_comparison_ties_two_players_together_and_then_uses_a_trusted_one():
    cards = "journalist mafia mafia"
    apart = morning(cards, {1: {"compare": 2, "compare-2": 4}})
    alike = morning(cards, {1: {"compare": 5, "compare-2": 4}})
    assert gang_odds(apart, 1)[2] > 0.45 and gang_odds(alike, 1)[5] < 0.1
    for seed in SEEDS:
        evening = morning(cards, {1: {"compare": 5, "compare-2": 4}}).until("night")
        first, second = (command.picks[0] for command in play_out(evening, 1, seed))
        assert first not in (4, 5) and second in (4, 5)


def test_a_victims_visitor_is_named_and_the_town_listens():
    evening = morning("tramp mafia mafia", {1: 5, 2: 5})
    claim, suspicion = turn(evening, 1)
    assert (claim.role, suspicion.kind, suspicion.target) == (Role.TRAMP, "suspect", 2)
    play_out(evening, 1)
    assert gang_odds(evening, 9)[2] > 0.5
    assert gang_odds(morning("tramp mafia mafia doctor", {1: 5, 4: 5}), 1)[4] < 0.3


def test_the_watch_is_kept_where_the_killers_will_come():
    assert night_of(named("tramp commissar mafia mafia").until("night"), 1) == {"watch": 2}


def test_the_whole_gang_acts_on_a_card_that_one_has_seen():
    for seed in SEEDS:
        found = morning("spy mafia commissar", {1: {"spy": 3}}).until("night")
        assert night_of(found, 2, seed)["shot"] == 3
        proof = morning_after(table("spy mafia immortal", 5), {1: {"spy": 3}}).until("night")
        assert 3 not in night_of(proof, 1, seed).values()


def test_a_look_at_a_card_is_not_spent_on_one_who_has_named_it():
    evening = named("spy commissar mafia").do(4, State("claim", role=Role.CITIZEN)).until("night")
    bots = (bot_at(evening, 1, seed) for seed in range(20))
    assert all(bot.choose(evening.me(1).questions[1])[0] > 4 for bot in bots)


def test_the_heir_knows_the_answers_and_is_believed_after_the_detective():
    evening = morning("sergeant commissar mafia mafia", {2: 3})
    assert gang_odds(evening, 1)[2:4] == [0, pytest.approx(1)]
    assert all(said.kind != "claim" for said in turn(evening, 1))
    next_morning(evening, {3: 2})
    assert evening.game.role(1) == Role.COMMISSAR
    assert play_out(evening, 1)[1].target == 3 and gang_odds(evening, 9)[3] > 0.8


def test_a_person_who_has_inherited_the_card_may_claim_it_by_its_own_name():
    evening = morning("sergeant commissar mafia mafia", {3: 2})
    assert gang_odds(evening.do(1, State("check", 3, mafia=True)), 9)[3] > 0.7


@pytest.mark.parametrize(
    ("card", "made"),
    [
        ("bodyguard", {"guard": 2}),
        ("judge", {"acquit": 2}),
        ("thief", {"block": 3}),
        ("prosecutor", {"charge": 3}),
        ("sniper", {"shoot": 3}),
    ],
)
def test_the_town_helps_its_detective_and_hinders_his_suspect(card, made):
    for seed in SEEDS:
        assert night_of(named(f"{card} commissar mafia mafia").until("night"), 1, seed) == made


@BOTH
def test_limited_shots_are_kept_while_nobody_is_under_suspicion(agent):
    assert night_of(morning("sniper commissar mafia mafia").until("night"), 1, agent=agent) == {}


def test_a_disguise_goes_on_a_partner_and_a_frame_on_a_player_in_doubt():
    for seed in SEEDS:
        assert night_of(named("lawyer commissar mafia").until("night"), 1, seed)["defend"] == 3
        evening = morning("framer commissar mafia").do(2, State("check", 4)).until("night")
        assert night_of(evening, 1, seed)["frame"] > 4


def test_a_card_is_shown_when_its_holder_is_under_fire_and_then_he_is_trusted():
    evening = morning("mayor mafia mafia")
    assert not any(isinstance(command, Show) for command in turn(evening, 1))
    evening.do(4, State("suspect", 1)).do(5, State("suspect", 1))
    assert isinstance(play_out(evening, 1)[0], Show)
    assert evening.table.players[0].votes == 2 and gang_odds(evening, 9)[1] == 0


@BOTH
def test_a_blast_takes_the_top_suspect(agent):
    evening = jail(named("kamikaze commissar mafia mafia"), 1).until("blast")
    assert [command.picks for command in turn(evening, 1, agent=agent)] == [(3,)]


def test_one_who_wins_by_jail_courts_the_vote():
    evening = morning("jester commissar mafia mafia").do(2, State("check", 5))
    assert play_out(evening, 1)[0].role == Role.COMMISSAR
    assert gang_odds(evening, 9)[1] > gang_odds(evening, 9)[6]
    assert play_out(evening.until("vote"), 1)[-1].picks == (1,)


def test_one_who_seeks_the_gang_tries_its_suspects_and_then_plays_for_it():
    evening = named("two_face commissar mafia mafia").until("night")
    bot = bot_at(evening, 1)
    heard = len(evening.items(1))
    assert night_of(evening, 1) == {"seek": 3}
    evening.until("discussion").until("night")
    (shot,) = bot.act(evening.table, evening.me(1), evening.items(1)[heard:])
    assert (shot.ability, shot.picks, sorted(bot.mind.team)) == ("shot", (2,), [1, 3, 4])


def test_the_town_looks_for_a_recruit_when_the_dealt_gang_is_gone():
    evening = jail(morning("turncoat mafia", {2: 1}), 2).until("discussion")
    assert sum(gang_odds(evening, 9)[seat] for seat in evening.game.alive) == pytest.approx(1)
    assert 1 < sum(gang_odds(morning("turncoat mafia"), 9)) < 1.3


def test_a_false_look_is_owned_up_to_at_once_and_is_not_checked():
    evening = morning("miller commissar mafia mafia")
    assert play_out(evening, 1)[0].role == Role.MILLER
    assert gang_odds(evening.do(2, State("check", 1, mafia=True)), 9)[1] < 0.3
    evening.until("night")
    assert all(turn(evening, 2, seed)[0].picks != (1,) for seed in range(20))


def test_a_gang_takes_the_other_for_an_enemy():
    evening = morning("spy mafia yakuza yakuza", {1: {"spy": 3}})
    assert sum(gang_odds(evening, 9)) == pytest.approx(4) and sum(gang_odds(evening, 3)) == pytest.approx(4)
    assert turn(evening.until("vote"), 2)[0].picks == (3,)
    assert night_of(evening.until("night"), 2) == {"shot": 3}


@BOTH
def test_a_confirmation_follows_belief(agent):
    def says(accused, seat):
        evening = named("citizen commissar mafia mafia", confirm=True, secret_ballot=True)
        sent = play_out(jail(evening, accused).until("confirm"), seat, agent=agent)
        return next(bool(command.picks) for command in sent if isinstance(command, Answer))

    assert [says(3, 1), says(2, 1), says(3, 4), says(2, 4)] == [True, False, False, True]


@BOTH
def test_a_dying_detective_tells_what_he_knows(agent):
    evening = morning("commissar mafia mafia", {1: 5}, last_words="all")
    assert all(said.kind != "check" for said in turn(evening, 1, agent=agent))
    said = turn(use(evening.until("night"), {2: 1}).until("dying-word"), 1, agent=agent)
    assert [(one.target, one.mafia) for one in said if one.kind == "check"] == [(5, False)]


def test_two_claims_to_a_card_that_two_hold_do_not_contest_each_other():
    def doubt(cards):
        evening = (
            morning(cards).do(1, State("claim", role=Role.DOCTOR)).do(2, State("claim", role=Role.DOCTOR))
        )
        return gang_odds(evening, 9)[1]

    assert doubt("doctor doctor mafia mafia") < 0.25 < doubt("doctor mafia mafia")


def test_the_gang_counts_a_double_vote_against_it():
    def victim(shown):
        evening = morning_after(table("mayor mafia mafia", 5), {})
        if shown:
            evening.do(1, Show(evening.step, 1))
        return bot_at(evening.until("vote").pick({1: 2, 4: 2, 5: 1}), 3).mind.scapegoat([4], 0.0)

    assert (victim(False), victim(True)) == (4, 0)


@pytest.mark.parametrize("book", [CHAT, PARTY])
def test_the_new_books_decks_are_legal_at_every_size(book):
    for players in range(3, 31):
        deck = book.deck(players)
        assert sum(deck.values()) == players and not refuse_deck(deck)


def test_half_of_a_big_company_has_a_power():
    plain = {side.card for side in TEAMS.values()}
    for players in range(14, 31):
        assert 2 * sum(n for role, n in PARTY.deck(players).items() if role not in plain) >= players


def test_the_chat_deck_has_its_thirteen_cards():
    cards = (
        "don mafia armed_commissar sergeant doctor maniac mistress lawyer jester tramp lucky kamikaze citizen"
    )
    assert all(set(CHAT.deck(players)) == set(cards.split()) for players in range(15, 31))
    assert CHAT.rules.mistress == "block"


def test_random_play_uses_the_powers_of_the_day():
    deck, dice = fill_deck({Role.MAFIA: 2, Role.MAYOR: 1, Role.KAMIKAZE: 2}, 9), Random(0)
    games = [play_randomly(rules.deal(CHAT.rules, rules.shuffle(deck, dice)), dice)[0] for _ in range(30)]
    assert {role for game in games for _, role in game.shown} == {Role.MAYOR, Role.KAMIKAZE}


@pytest.mark.parametrize("preset", ["chat", "party"])
@virtual
async def test_live_bots_play_the_new_steps_and_changes_of_card(preset, monkeypatch, caplog):
    for letter, role in zip(
        "sfkmjy", ["sergeant", "two_face", "kamikaze", "mayor", "journalist", "yakuza"], strict=True
    ):
        monkeypatch.setitem(LETTERS, letter, Role(role))
    _, _, person = await solo("cKsfkmjyMN", preset=preset)
    await play_along(person)
    assert person.table.winner and "A bot has failed" not in caplog.text
