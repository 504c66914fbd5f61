import re
from random import Random

import pytest

from mafia.host import commands as cmd
from mafia.host.items import Statement
from mafia.host.state.room import Guess
from mafia.locales import LANGUAGES, words
from mafia.rules import HOUSE_RULE_VALUES, HouseRules, Role
from mafia.sheet import Sheet, read_sheet
from mafia.story import in_full, in_short, story_of, write_story
from tests.host.kit import Evening
from tests.rules.random_games import positions

TABLE = """
roles = ["citizen", "mafia", "commissar", "citizen", "doctor", "citizen", "mafia", "citizen"]
names = ["Аня", "Борис", "Вера", "Глеб", "Даша", "Егор", "Женя", "Зоя"]
rules = {ballot = "open", abstain = true, first_night = "full", mafia_wins = "parity"}
"""
TOWN_WINS = """
[[round]]
night = {mafia = [[2, 3], [7, 3]], doctor = 3, commissar = 2}
day.votes = [[1, 2], [3, 2], [4, 2], [5, 2], [2, 4], [7, 4], [6, 4]]
[[round]]
night = {mafia = [[7, 3]], doctor = 5, commissar = 7}
day.votes = [[1, 7], [4, 6], [5, 6], [7, 6], [8, 6], [6, 7]]
[[round]]
night = {mafia = [[7, 8]], doctor = 1}
day.votes = [[1, 7], [4, 7], [5, 7], [7, 1]]
"""


def told(rounds, guesses=(), statements=(), table=TABLE):
    sheet = read_sheet((table + rounds).encode())
    assert isinstance(sheet, Sheet), sheet
    return write_story(sheet, "en", tuple(Guess(*guess) for guess in guesses), tuple(statements))


def awards(story):
    return {award.code: (award.seats, award.reason) for award in story.awards}


def test_each_night_and_vote_is_a_scene_with_its_arrows():
    scenes = told(TOWN_WINS).scenes
    assert [scene.kind for scene in scenes] == ["night", "vote"] * 3 + ["end"]
    night, vote = scenes[:2]
    assert {(s.who, s.whom, s.kind) for s in night.strokes} == {
        (2, 3, "attack"), (7, 3, "attack"), (5, 3, "move"), (3, 2, "move"),
    }  # fmt: skip
    assert "{3} is saved by the doctor." in night.lines
    assert (vote.counts, vote.lit, vote.alive) == (((2, 4), (4, 3)), (2,), (1, 3, 4, 5, 6, 7, 8))
    assert scenes[-1].title == words("en", "winner-town")


def near(code, seat):
    role = "doctor" if code.startswith("heal") else "commissar"
    return words(
        "en", f"story-near-{code}", player=f"{{{seat}}}", role=role, gender="masculine", copy="", gang="mafia"
    )


def test_near_misses_at_night():
    nights = [scene.near_misses for scene in told(TOWN_WINS).scenes if scene.kind == "night"]
    assert nights == [(), (near("heal-once", 3), near("check-untold", 7)), (near("heal-next-door", 8),)]


def test_a_killer_who_is_one_vote_short_is_a_near_miss():
    story = told("[[round]]\nday.votes = [[1, 2], [2, 4], [7, 4]]")
    assert story.scenes[1].near_misses == (near("one-vote", 2),)


def test_the_turning_point_is_not_the_last_blow():
    point = told(TOWN_WINS).turning_point
    assert (point.scene, point.text) == (1, "{2} (mafia) goes to jail.")
    assert point.odds.endswith("by a rough estimate, went from ≈35% to ≈60%.")


def test_the_turning_point_reckons_with_the_level_that_the_owner_gave():
    def odds(level):
        evening = Evening.dealt("cMKcDcMc", settings={"level": level})
        for seat in (2, 7):
            evening.do("owner", cmd.Remove(evening.member(seat)))
        return story_of(evening.room.records[-1], "en").turning_point.odds

    novice, experienced = (int(re.search(r"≈(\d+)", odds(level))[1]) for level in ("novice", "experienced"))
    assert novice < experienced


def test_an_unfinished_game_and_a_draw_have_no_turning_point():
    assert told("[[round]]\nday = {}").turning_point is None
    draw = told("[[round]]\nday = {}\n" * 3)
    assert (draw.winner, draw.turning_point, draw.awards) == ("draw", None, ())


def test_suspicion_rises_with_votes_fades_overnight_and_ends_with_the_player():
    levels = {one.seat: one.suspicion for one in told(TOWN_WINS).characters}
    assert levels[2] == (0, round(100 * 4 / 7))
    assert levels[4][:3] == (0, round(100 * 3 / 7), round(100 * 2 * 0.5 / 6))


def test_guesses_and_statements_move_suspicion():
    said = [Statement(1, 3, "check", 7, mafia=True), Statement(1, 1, "trust", 7)]
    story = told(TOWN_WINS, [(1, 1, 7)], said)
    assert [scene.kind for scene in story.scenes[:3]] == ["night", "talk", "vote"]
    assert story.characters[6].suspicion[:2] == (round(100 * 0.6 / 7), round(100 / 7))


def test_a_human_hosts_totals_move_suspicion():
    assert told("[[round]]\nday.totals = [[4, 7]]").characters[3].suspicion == (0, 100)


def test_a_false_claim_is_marked_as_a_bluff():
    claims = [Statement(1, seat, "claim", role=Role.COMMISSAR) for seat in (2, 3)]
    assert [(one.seat, one.bluff) for one in told(TOWN_WINS, (), claims).scenes[1].sayings] == [
        (2, True),
        (3, False),
    ]


def test_awards_come_from_the_record():
    given = awards(told(TOWN_WINS, [(1, 1, 2), (1, 4, 7), (2, 1, 7), (2, 4, 6)]))
    assert given["intuition"] == ((1,), "Right guesses at night: 2 of 2.")
    assert given["save"] == ((5,), "Night 1: {3} (commissar) lives.")
    assert given["check"] == ((3,), "Checked and found to be mafia: {2}, {7}.")
    assert given["vote"] == ((1,), "Votes against killers: 3 of 3.")
    assert given["wronged"][0] == (6,)
    assert "shadow" not in given


def test_the_mafioso_nobody_suspected():
    given = awards(told("[[round]]\nday.votes = [[1, 2], [2, 4], [7, 4]]"))
    assert given["shadow"] == ((7,), "The mafia that nobody thought of.")


def test_a_name_that_looks_like_a_mention_stays_a_name():
    story = told(TOWN_WINS, table=TABLE.replace("Борис", "{1} { $x }"))
    assert "{1} { $x } (mafia) goes to jail" in in_short(story)[0][1]


def test_a_hosted_game_keeps_its_guesses():
    evening = Evening.at_night("ccMcc", ballot="open").pick({1: 3, 2: 4, 3: 5}).until("vote")
    evening.pick({1: 3, 2: 3, 3: 1, 4: 3}).until("over")
    assert awards(story_of(evening.room.records[-1], "en"))["intuition"][0] == (1,)


@pytest.mark.parametrize("seed", range(60))
def test_any_game_can_be_told_at_any_point(seed):
    chance = Random(seed)
    rules = HouseRules(**{key: chance.choice(values) for key, values in HOUSE_RULE_VALUES.items()})
    games = list(positions(rules, chance))
    for game in (games[0], chance.choice(games), games[-1]):
        story = write_story(Sheet("classic", None, game), LANGUAGES[seed % 2])
        assert story.winner == game.winner
        assert story.scenes[-1].alive == game.alive
        assert all(0 <= level <= 100 for one in story.characters for level in one.suspicion)
        assert all(len(story.characters[seat - 1].suspicion) == len(story.scenes) - 1 for seat in game.alive)
        assert not any(re.search(r"\{\d+\}", line) for _, lines in in_full(story) for line in lines)
    assert (story.turning_point is None) == (game.winner == "draw")


def night_misses(rounds, table=TABLE):
    return [scene.near_misses for scene in told(rounds, table=table).scenes if scene.kind == "night"]


@pytest.mark.parametrize(
    ("first_day", "misses"),
    [("{}", (near("heal-early", 1),)), ("{votes = [[1, 5]]}", ()), ("{rulings = [{remove = 5}]}", ())],
)
def test_only_a_doctor_who_is_still_there_can_be_one_night_out(first_day, misses):
    rounds = f"[[round]]\nnight.doctor = 1\nday = {first_day}\n[[round]]\nnight.mafia = [[2, 1]]"
    assert night_misses(rounds) == [(), misses]


def test_a_heal_that_the_rules_forbid_is_no_near_miss():
    rounds = "[[round]]\nnight = {mafia = [[2, 5]], doctor = 4}"
    assert night_misses(rounds) == [(near("heal-next-door", 5),)]
    assert night_misses(rounds, TABLE.replace("rules = {", 'rules = {doctor_self = "never", ')) == [()]


@pytest.mark.parametrize("night", ["mafia = [[2, 7]]", "rulings = [{remove = 7}]", "commissar = 7"])
def test_a_mafioso_who_is_shot_gone_or_found_is_not_above_suspicion(night):
    first = "[[round]]\nday.votes = [[1, 2], [3, 2], [4, 6], [5, 6], [2, 6]]\n"
    assert awards(told(first))["shadow"][0] == (7,)
    assert "shadow" not in awards(told(f"{first}[[round]]\nnight.{night}"))


def test_a_suspicion_that_was_taken_back_is_still_a_thought():
    said = [Statement(1, 1, "suspect", 7), Statement(1, 1, "trust", 7)]
    assert awards(told("[[round]]\nday.votes = [[1, 2], [2, 4], [7, 4]]", (), said))["shadow"][0] == (2,)


@pytest.mark.parametrize(
    ("language", "line"), [("ru", "Игру покидает {2} (мафия)."), ("en", "{2} (mafia) leaves the game.")]
)
def test_a_player_who_leaves_is_not_said_to_be_removed(language, line):
    evening = Evening.by_day("cMccc").do(2, cmd.Leave())
    assert story_of(evening.room.records[-1], language).scenes[-2].lines == (line,)


def test_votes_by_default_are_counted_aloud():
    table = TABLE.replace("abstain = true, ", "")
    votes = "[[round]]\nday.votes = [[1, 2], [2, 8], [3, 2], [4, 2], [5, 8], [8, 4]]"
    assert told(votes, table=table).scenes[1].lines[-3:-1] == (
        "{8}: 4 votes ({2}, {5}, 2 by default)",
        "{6}, {7} do not vote. By the rules, their votes go to the last candidate, {8}.",
    )
    by_hands = told("[[round]]\nday.totals = [[2, 3]]", table=table).scenes[1].lines
    assert by_hands[-3:-1] == ("{8}: 5 votes", words("en", "telling-default-hands", player="{8}"))


def test_the_title_owns_up_to_changed_rules():
    assert told("").title == "Mafia by the “City” rules with changes, 8 players"
    assert told("", table=TABLE.partition("rules")[0]).title == "Mafia by the “City” rules, 8 players"


def test_a_night_on_which_the_killers_missed_is_not_their_turning_point():
    sheet = read_sheet(
        b"""preset = "gangster"
        roles = ["mafia", "citizen", "citizen", "citizen", "citizen", "citizen"]
        round = [
            { day.votes = [[1, 2]] },
            { night.mafia = [[1, 3]], day.votes = [[1, 4]] },
            { night.mafia = [[1, 5]] },
        ]"""
    )
    story = write_story(sheet, "en")
    assert story.winner == "mafia" and story.turning_point.scene > 0
