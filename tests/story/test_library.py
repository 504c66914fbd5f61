"""Stories of games with changes of card, blasts, two gangs and a table's own cards."""

import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from mafia.host.items import Statement
from mafia.rules import Role
from mafia.runtime.answers.finished import FinishedGame
from mafia.sheet import read_sheet
from mafia.story import in_full, write_story
from tests.host.kit import Evening

GAMES = Path(__file__).parents[1] / "games"


def sheet(name, *change):
    text = (GAMES / f"{name}.toml").read_text(encoding="utf-8")
    return read_sheet((text.replace(*change) if change else text).encode())


def told(name, *said):
    return write_story(sheet(name), "en", (), said)


def test_a_confirmation_and_a_blast_close_the_scene_that_led_to_them():
    scenes = told("heir-and-blast").scenes
    assert [scene.kind for scene in scenes] == ["night", "vote"] * 3 + ["end"]
    assert scenes[1].lines[-4:] == (
        "For: 4 ({1}, {2}, {7}, {9})",
        "Against: 3 ({4}, {5}, {8})",
        "{6} (kamikaze) goes to jail.",
        "{6} (kamikaze) takes {1} (don) along.",
    )
    assert told("own-cards").scenes[0].lit == (4, 1)


def test_each_scene_has_the_cards_of_its_time():
    story = told("heir-and-blast")
    assert (story.characters[3].dealt, story.characters[3].role) == ("sergeant", "armed_commissar")
    assert [scene.roles[3] for scene in story.scenes[:2]] == ["sergeant", "armed_commissar"]
    assert next(in_full(story))[1][3] == "#4: Sergeant → Armed commissar"
    assert "{4} (sergeant) takes a new card: armed commissar." in story.scenes[0].lines


def test_a_jailed_jester_wins_and_is_not_wronged():
    story = told("two-gangs")
    given = {award.code: award.seats for award in story.awards}
    assert (given["lone"], "wronged" in given, story.winners) == ((6,), False, (1, 4, 5, 6))
    assert "{6}: 2 votes ({7} ×2)" in story.scenes[2].lines


@pytest.mark.parametrize(("name", "figures"), [("two-gangs", False), ("copies", False), ("own-cards", True)])
def test_a_deck_that_blind_play_cannot_judge_gets_no_figure(name, figures):
    point = told(name).turning_point
    assert point.text and bool(point.odds) == figures


@pytest.mark.parametrize(
    ("name", "said", "bluff"),
    [
        ("heir-and-blast", Statement(1, 4, "check", 2), False),
        ("heir-and-blast", Statement(1, 5, "check", 2), True),
        ("heir-and-blast", Statement(1, 4, "claim", role=Role.ARMED_COMMISSAR), False),
        ("two-gangs", Statement(1, 4, "claim", role=Role.TURNCOAT), True),
        ("two-gangs", Statement(1, 5, "check", 1, mafia=True), False),
        ("copies", Statement(1, 3, "heal", 4), False),
        ("copies", Statement(1, 4, "heal", 4), True),
    ],
)
def test_a_statement_is_judged_by_what_its_speaker_held_and_knew(name, said, bluff):
    assert [one.bluff for scene in told(name, said).scenes for one in scene.sayings] == [bluff]


def test_a_card_that_is_come_by_later_is_a_bluff_until_then():
    late = """roles = ["mafia", "commissar", "sergeant", "citizen", "citizen"]
    round = [{ day.rulings = [{ verdict = 2 }] }]"""
    story = write_story(read_sheet(late.encode()), "en", (), (Statement(1, 3, "claim", role=Role.COMMISSAR),))
    assert story.scenes[1].sayings[0].bluff


def test_a_card_named_like_a_mention_stays_a_name():
    story = write_story(sheet("own-cards", "Ведьма", "{99} {1}"), "en")
    text = " ".join(line for _, lines in in_full(story) for line in lines).replace("\u2060", "")
    assert "The {99} {1} watches over #6." in text


def test_a_games_cards_are_its_own_whatever_the_room_has_now():
    record = Evening.by_day("cMccc").remove(2).room.records[-1]
    cards = json.loads(
        FinishedGame(replace(record, game=sheet("own-cards").game), "game", {}).story_cards().text
    )
    assert [card["id"] for card in cards["cards"][-2:]] == ["own_avenger", "own_witch"]
    assert "Мститель" in cards["words"]
