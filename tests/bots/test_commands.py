"""`mafia simulate` and `mafia balance`."""

import json
import re
import shlex
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from benchmarks.bots.cards import deck_for
from benchmarks.bots.gains import gains
from benchmarks.bots.habits import HABITS
from benchmarks.bots.play import Runner
from benchmarks.bots.strength import strength
from mafia.bots.balance import BalanceQuery, advise
from mafia.bots.random_play import RandomAgent
from mafia.cli import app
from mafia.rules import CLASSIC, library

PAGES = Path(__file__).parents[2] / "docs"
DOCS = "".join((PAGES / page).read_text(encoding="utf-8") for page in ("simulator.md", "bot-method.md"))
RANDOM = "--town random --mafia random"
SIDES = ["town", "mafia", "maniac", "draw"]


class RandomThroughTheHost(RandomAgent):
    pass


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))


def mafia(line, language="en"):
    return CliRunner(env={"MAFIA_LANG": language}).invoke(app, shlex.split(line), catch_exceptions=False)


def report(line):
    result = mafia(f"{line} --json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def test_simulate_counts_games_moves_and_wins():
    told = report("simulate --preset gangster --players 9 --town smart --mafia simple --games 12 --seed 1")
    assert list(told["wins"]) == SIDES and sum(told["wins"].values()) == told["games"] == 12
    assert told["moves"] > 12 * 10 and told["agents"]["maniac"] == "simple"
    low, high = told["intervals"]["town"]
    assert low <= told["wins"]["town"] / 12 <= high


def test_simulate_takes_a_deck_and_house_rules():
    told = report(
        f"simulate --deck 'mafia=3, doctor=1,citizen=8' --rule reveal=False --rule ballot=open {RANDOM}"
    )
    assert told["deck"] == {"citizen": 8, "doctor": 1, "mafia": 3}
    assert (told["rules"]["reveal"], told["rules"]["ballot"], told["rules"]["abstain"]) == (
        False,
        "open",
        False,
    )


def test_the_result_follows_the_seed_and_not_the_jobs():
    line = "simulate --players 6 --town simple --games 25 --seed"
    assert (
        report(f"{line} 5")["moves"] == report(f"{line} 5 --jobs 2")["moves"] != report(f"{line} 6")["moves"]
    )


@pytest.mark.parametrize("preset", ["classic", "gangster"])
def test_random_play_on_the_rules_is_the_same_game_as_through_the_host(preset):
    line = f"simulate --preset {preset} --deck mafia=2,doctor=1,maniac=1,citizen=3"
    agent = f"{__name__}:RandomThroughTheHost"
    direct, hosted = report(f"{line} {RANDOM} --games 2000"), report(f"{line} --town {agent} --mafia {agent}")
    assert hosted["moves"] / hosted["games"] == pytest.approx(direct["moves"] / 2000, rel=0.08)
    for side in SIDES:
        assert hosted["wins"][side] / hosted["games"] == pytest.approx(direct["wins"][side] / 2000, abs=0.1)


def test_both_commands_take_a_don_and_an_armed_commissar():
    deck = "--deck don=1,mafia=1,armed_commissar=1,citizen=5"
    for agent in ("smart", "simple", "random"):
        assert sum(report(f"simulate {deck} --town {agent} --mafia {agent} --games 5")["wins"].values()) == 5
    assert report(f"balance {deck} --games 5")["bots"]["games"] == 5


@pytest.mark.parametrize("preset", ["chat", "party"])
def test_both_commands_take_the_larger_books(preset):
    assert 1 <= report(f"simulate --preset {preset} --players 10 --games 3")["days"] <= 10
    assert report(f"balance --preset {preset} --players 16 --games 0")["chance"]["town"]


def test_both_commands_name_a_second_gang_and_the_personal_win_of_an_own_card():
    card = {"id": "own_fool", "team": "town", "wins": "jailed", "face": {"name": "Шут"}}
    Path("cards.json").write_text(json.dumps({"cards": [card], "pictures": {}}), encoding="utf-8-sig")
    deck = "--cards cards.json --deck yakuza=2,own_fool=1,citizen=3"
    told = report(f"simulate {deck} {RANDOM}")
    assert told["wins"]["yakuza"] and 0 < told["personal_wins"]["own_fool"] < told["games"]
    for command in ("simulate", "balance"):
        printed = mafia(f"{command} {deck} --games 4").stdout
        assert "yakuza" in printed.split("\n", 1)[1].lower() and "Personal win: Шут" in printed
    Path("cards.json").write_text(json.dumps({"cards": [{**card, "team": "wolves"}]}), encoding="utf-8")
    assert mafia(f"simulate {deck}").exit_code == 2


def test_smart_beats_simple_on_either_side():
    def wins(side, agents):
        return report(f"simulate --preset gangster --players 9 --games 40 {agents}")["wins"][side]

    assert wins("town", "--town smart --mafia simple") > wins("town", "--town simple --mafia simple") + 6
    assert wins("mafia", "--town simple --mafia smart") > wins("mafia", "--town simple --mafia simple")


def test_the_agent_in_the_docs_plays():
    Path("my_bots.py").write_text("\n".join(re.findall(r"```python\n(.*?)```", DOCS, re.S)), encoding="utf-8")
    told = report(re.search(r"^mafia (simulate .*my_bots.*)$", DOCS, re.M)[1] + " --games 10")
    assert told["games"] == 10 and told["agents"]["town"].startswith("my_bots:")


@pytest.mark.parametrize(
    ("module", "source", "cause"),
    [
        (
            "cheat",
            "class Mine(Agent):\n    def choose(self, question):\n        return (99,)",
            "illegal move",
        ),
        ("bare", "class Mine(Agent):\n    def choose(self, question):\n        return 1", "a tuple of seats"),
        ("stranger", "class Mine:\n    pass", "not a subclass"),
        ("typo", "class Mine(Agent)", "typo.py"),
    ],
)
def test_a_faulty_agent_is_named_with_the_cause(module, source, cause):
    Path(f"{module}.py").write_text(f"from mafia.bots import Agent\n{source}\n", encoding="utf-8")
    result = mafia(f"simulate --players 6 --town {module}:Mine")
    assert result.exit_code == 2 and cause in result.stderr


def test_an_agent_that_never_answers_or_never_stops_still_ends_its_game():
    source = "class Mute(Agent):\n    def choose(self, question):\n        return None\n"
    source += "class Fickle(Agent):\n    def choose(self, question):\n"
    source += "        return (self.chance.choice(question.options),)\n"
    Path("odd.py").write_text(f"from mafia.bots import Agent\n{source}", encoding="utf-8")
    for preset in ("classic", "gangster"):
        assert report(f"simulate --preset {preset} --players 5 --town odd:Mute --mafia odd:Fickle --games 3")


@pytest.mark.parametrize("command", ["simulate", "balance"])
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "--players or --deck"),
        ("--players 9 --deck mafia=1,citizen=8", "--players or --deck"),
        ("--players 2", "3"),
        ("--players -4", "3"),
        ("--players 31", "30"),
        ("--deck mafia=2,citizen=2", "town"),
        ("--deck citizen=5", "mafia"),
        ("--deck mafia=1,commissar=2,citizen=5", "once|Only"),
        ("--deck mafia=1,own_fool=1,citizen=5", "own_fool=1"),
        ("--players 9 --cards none.json", "none.json"),
        ("--deck wolf=1,citizen=5", "wolf=1"),
        ("--deck mafia=1,mafia=2,citizen=5", "mafia=2"),
        ("--deck mafia=-1,citizen=5", "mafia=-1"),
        ("--deck mafia,citizen=5", "“mafia”"),
        ("--deck ''", "Cannot read"),
        (f"--deck mafia=1,citizen={'9' * 5000}", "Cannot read"),
        ("--players 9 --rule colour=red", "colour"),
        ("--players 9 --rule reveal=maybe", "true, false"),
        ("--players 9 --rule reveal", "true, false"),
        ("--players 9 --preset poker", "poker"),
        ("--players 9 --preset sport", "exactly 10"),
        ("--players 9 --games -1", "games"),
        ("--players 9 --jobs 0", "jobs"),
    ],
    ids=lambda value: value[:40],
)
def test_bad_input_is_refused_with_its_cause(command, options, cause):
    result = mafia(f"{command} {options} --json")
    assert result.exit_code == 2 and not result.stdout and re.search(cause, result.stderr)


@pytest.mark.parametrize("agent", ["clever", "json:Nothing", "no.such:Class", "a b", "''", ".:X"])
def test_an_unknown_agent_is_refused(agent):
    result = mafia(f"simulate --players 6 --mafia {shlex.quote(agent)}")
    assert result.exit_code == 2 and "random, simple, smart" in result.stderr


def test_balance_without_games_measures_nothing():
    told = report("balance --preset gangster --deck mafia=2,citizen=10 --games 0")
    assert told["chance"] == pytest.approx(
        {"town": 0.3521, "mafia": 0.6479, "maniac": 0, "draw": 0}, abs=1e-4
    )
    assert told["bots"] is None and list(told["assumes"]) == ["estimate", "chance"]


def test_balance_plays_games_and_suggests_a_fairer_deck():
    told = report("balance --players 6 --games 5")
    assert list(told["assumes"]) == ["estimate", "chance", "bots"] and told["fairer"]
    for bots in (rating["bots"] for rating in (told, *told["fairer"])):
        assert bots["games"] == sum(bots["wins"].values()) == 5
        assert all(low <= bots["shares"][side] <= high for side, (low, high) in bots["intervals"].items())
    assert not told["fair"] and told["fairer"][0]["estimate"]["town"] < told["estimate"]["town"]


@pytest.mark.parametrize("level", ["novice", "experienced"])
def test_balance_gives_the_lobbys_verdict_whatever_the_bots_do(level):
    lobby = advise(BalanceQuery(CLASSIC.rules, CLASSIC.deck(9), level=level))
    told = report(f"balance --players 9 --level {level} --games 1")
    assert (told["fair"], told["estimate"]) == (lobby.fair, lobby.estimate)


def test_balance_words_an_estimate_as_one():
    printed = mafia("balance --players 10", "en").stdout
    assert re.search(r"Estimate +≈\d[05]%", printed) and "A rough estimate for novices" in printed
    assert "rule of thumb: Mistress, Maniac" in printed and "Bots" not in printed


@pytest.mark.parametrize(
    ("language", "town", "verdict"), [("ru", "города", "в пользу мафии"), ("en", "own", "favours the mafia")]
)
def test_both_commands_print_for_people(language, town, verdict):
    assert town in mafia(f"simulate --players 9 {RANDOM}", language).stdout
    printed = mafia("balance --preset gangster --players 12 --games 0", language).stdout
    suggestion = re.findall(r"--deck \S+", printed)[1]
    assert verdict in printed and report(f"balance --preset gangster --games 0 {suggestion}")["fair"]


def test_the_benchmark_has_a_deck_for_every_card():
    assert all(card.id in deck_for(card) for card in library().values())


@pytest.mark.parametrize(("part", "rows"), [(strength, 12), (gains, sum(map(len, HABITS.values())))])
def test_the_benchmarks_run(part, rows, capsys):
    part(Runner(games=2, seed=0, tables=["classic-6"], only="", jobs=1, data=""))
    assert len(re.findall(r"^\| .*±", capsys.readouterr().out, re.M)) == rows
