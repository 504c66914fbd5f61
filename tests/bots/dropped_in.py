"""Adds cards to the copy of the content that it is given, and checks how the bots play them."""

import sys
from pathlib import Path
from random import Random

from mafia import content


def ability(id, effect, *limits):
    return "\n".join(("[[abilities]]", f'id = "{id}"', f"effect = {{ {effect} }}", *limits))


ATTACK, BLOCK = 'type = "attack"', 'type = "block"'
CARDS = {
    "S": ("sniper", "town", ability("attack", ATTACK, "uses = 2")),
    "T": ("thief", "town", ability("block", BLOCK, "wakes = 5")),
    "B": ("bodyguard", "town", ability("guard", 'type = "guard", how = "take"')),
    "J": ("judge", "town", ability("alibi", 'type = "mark", marks = ["alibi"]', "repeat = false")),
    "m": ("miller", "town", 'looks = "mafia"'),
    "I": ("immortal", "town", 'survives = "always"'),
    "Z": ("sheriff", "town", ability("check", 'type = "learn", what = "side"', 'nights = "even"')),
    "W": ("lawyer", "mafia", ability("cover", 'type = "disguise", as = "town"', 'oneself = "unlimited"')),
    "F": ("framer", "mafia", ability("frame", 'type = "disguise", as = "mafia"')),
    "H": ("hitman", "mafia", ability("attack", ATTACK)),
    "g": ("godfather", "mafia", 'looks = "town"'),
    "Q": ("gagger", "mafia", ability("gag", 'type = "mark", marks = ["silent"]')),
    "P": (
        "poisoner",
        "maniac",
        "\n".join(("either = true", ability("block", BLOCK), ability("attack", ATTACK))),
    ),
}

content.FOLDER = Path(sys.argv[1])
for name, team, body in CARDS.values():
    words = "".join(f'[words.{language}]\nname = "{name}"\nnoun = "{name}"\n' for language in ("ru", "en"))
    (content.FOLDER / "cards" / f"{name}.toml").write_text(
        f'team = "{team}"\n{body}\n{words}', encoding="utf-8"
    )

# ruff: noqa: E402
from mafia import rules
from mafia.bots.agents import AGENTS
from mafia.bots.balance import BalanceQuery, advise
from mafia.bots.match import Match
from mafia.bots.random_play import play_randomly
from mafia.bots.simple import Simple
from mafia.bots.smart import Smart
from mafia.host.commands import State
from mafia.rules import Role, fill_deck, refuse_deck
from tests.bots.kit import bot_at, morning_after, night_of, random_table, turn
from tests.host.kit import LETTERS

LETTERS.update({letter: Role(card[0]) for letter, card in CARDS.items()})


def any_deck_is_played_to_its_end_and_rated():
    chance, used = Random(0), set()
    for seed in range(90):
        house, deck = random_table(chance.randint(6, 13), chance)
        for name, _, _ in chance.sample(list(CARDS.values()), 4):
            more = {**deck, Role(name): 1}
            deck = deck if refuse_deck(more) else fill_deck(more, sum(more.values()))
        agents = [Smart] if seed % 3 else list(AGENTS.values())
        game = Match(house, deck, lambda *_, agents=agents: chance.choice(agents), seed).play().room.game
        for actor, target, id in (one for event in game.history for one in getattr(event, "actions", ())):
            used.add(game.role(actor))
            if seed % 3 and game.card(actor).gang:
                assert (game.team(target) == "mafia") == (id == "cover"), (seed, id)
        assert play_randomly(rules.deal(house, rules.shuffle(deck, chance)), chance)[0].winner
        if seed < 10:
            advice = advise(BalanceQuery(house, deck))
            assert abs(sum(advice.chance.values()) - 1) + abs(sum(advice.estimate.values()) - 1) < 1e-9
    assert used >= {name for name, _, body in CARDS.values() if "abilities" in body}


def each_power_is_aimed_by_its_effect():
    def named(cards):
        return morning_after(cards, {}).do(2, State("check", 3, mafia=True)).until("night")

    for agent in (Smart, Simple):
        assert night_of(morning_after("SKMMcccccc", {}).until("night"), 1, agent=agent) == {}
        assert night_of(named("SKMMcccccc"), 1, agent=agent) == {"attack": 3}
        assert night_of(named("BKMMcccccc"), 1, agent=agent) == {"guard": 2}
        assert night_of(named("JKMMcccccc"), 1, agent=agent) == {"alibi": 2}
        assert night_of(named("PKMMcccccc"), 1, agent=agent).keys() == {"attack"}
    assert night_of(named("TKMMcccccc"), 1) == {"block": 3}
    assert night_of(named("WKMccccccc"), 1)["cover"] == 3
    assert night_of(named("QKMccccccc"), 1)["gag"] == 2
    assert len(set(night_of(named("HKMccccccc"), 1).values())) == 2


def a_check_that_can_be_fooled_is_only_evidence():
    assert 0.5 < bot_at(morning_after("KmMMcccccc", {1: 2}), 1).mind.odds().gang[2] < 0.9
    assert 0.02 < bot_at(morning_after("KWMccccccc", {1: 2, 2: {"cover": 2}}), 1).mind.odds().gang[2] < 0.2
    evening = morning_after("KmMcccc", {1: 2}).until("night").pick({1: 3}).until("discussion")
    assert abs(sum(bot_at(evening, 1).mind.odds().gang) - 1) < 1e-9


def a_millers_card_does_not_make_a_liar_of_the_detective():
    evening = morning_after("KmMMcccccc", {1: 2}).do(1, State("check", 2, mafia=True))
    assert turn(evening.do(5, State("ask", 2)), 2)[0].role == "miller"
    mind = bot_at(evening.until("vote").pick({5: 2}).until("discussion"), 9).mind
    assert not mind.notes.disproved(1) and mind.odds().honest[1] > 0.8


any_deck_is_played_to_its_end_and_rated()
each_power_is_aimed_by_its_effect()
a_check_that_can_be_fooled_is_only_evidence()
a_millers_card_does_not_make_a_liar_of_the_detective()
