"""How the host runs the library's cards, and the house rules of the day."""

import pytest

from mafia.host import commands as cmd
from mafia.host.items import Ballot, Check, Line, Turned
from mafia.rules import Role
from tests.host.kit import Evening

TOWN = " citizen" * 5


def calls(evening):
    """The rest of tonight's wakings, each with its time."""
    woken = []
    while evening.table.traits.time == "night":
        table = evening.table
        woken += [(table.phase, table.awake, table.copy, table.timer.total)] * table.traits.awake
        evening.next()
    return woken


def test_two_targets_are_two_questions_and_everyone_gets_two():
    evening = Evening.at_night("journalist mafia miller" + TOWN)
    evening.pick({1: 2})
    assert {len(evening.me(seat).questions) for seat in evening.game.alive} == {2}
    assert evening.answer(1, 2) == "named-twice"
    evening.pick({1: 3}).next()
    assert [(check.about, check.answer) for check in evening.me(1).checks] == [((2, 3), True)]


def test_half_a_comparison_is_a_pass():
    assert Evening.at_night("journalist mafia" + TOWN).pick({1: 2}).next().me(1).checks == ()


def test_a_spent_power_becomes_a_guess():
    evening = Evening.at_night("sniper mafia immortal" + TOWN, abstain=True)
    for _ in range(2):
        evening.pick({1: 3}).next().until("night")
    assert [question.kind for question in evening.me(1).questions] == ["suspect"]


def test_the_sergeant_and_the_spys_gang_overhear_and_the_askers_are_not_told_so():
    evening = Evening.at_night("commissar sergeant spy mafia" + TOWN).pick({1: 3})
    evening.do(3, cmd.Answer(evening.step, 3, (1,), "spy")).next()
    heard = [[(check.answer, check.to) for check in evening.items(seat, Check)] for seat in range(1, 6)]
    assert heard == [[(True, 0)], [(True, 2)], [("commissar", 0)], [("commissar", 4)], []]


def test_only_the_turncoat_and_his_new_gang_are_told():
    evening = Evening.at_night("turncoat mafia yakuza" + TOWN)
    deck = evening.table.deck
    evening.pick({2: 1}).next()
    assert [seat for seat in evening.game.seats if evening.items(seat, Turned)] == [1, 2]
    assert (evening.me(1).role, evening.me(1).cards, evening.table.deck) == ("mafia", {2: "mafia"}, deck)


def test_copies_wake_apart():
    evening = Evening.at_night("doctor mafia doctor" + TOWN, "table", settings={"night": "called"})
    evening.until("call", Role.DOCTOR)
    assert [(evening.me(seat).copy, len(evening.me(seat).questions)) for seat in (1, 3)] == [(1, 1), (2, 0)]
    assert [call[1:3] for call in calls(evening)] == [("doctor", 1), ("doctor", 2)]


def test_one_device_wakes_the_same_cards_for_as_long_whoever_has_turned():
    nights = []
    for victim in (1, 4):
        evening = Evening.at_night("turncoat mafia two_face immortal" + TOWN, "device", timers={"call": 0})
        evening.until("call", Role.MAFIA).pick({0: victim}, by="owner")
        evening.until("call", Role.TWO_FACE).pick({0: 2 if victim == 1 else 5}, by="owner")
        nights.append([*calls(evening), *calls(evening.until("dusk"))])
    assert nights[0] == nights[1]
    assert all(total for *_, total in nights[0])


def test_one_device_tells_each_woken_card_its_own_news():
    evening = Evening.at_night("turncoat spy commissar sergeant tramp tramp mafia" + TOWN, "device")
    for role, pick in (("mafia", 1), ("spy", 3), ("commissar", 2), ("tramp", 1)):
        evening.until("call", role).pick({0: pick}, by="owner")
    told = {}
    while evening.table.traits.time == "night":
        if tidings := evening.next().me("owner").tidings:
            news = [check.answer for check in tidings.checks] + [one.seat for one in tidings.turned]
            told[evening.table.awake, evening.table.copy] = news, tidings.cards
    assert told == {
        ("sergeant", 0): ([True], {3: "commissar"}),
        ("tramp", 1): ([(2,)], {}),
        ("tramp", 2): ([], {}),
        ("turncoat", 0): ([1], {2: "spy", 7: "mafia"}),
        ("mafia", 0): (["commissar", 1], {}),
    }
    assert (evening.phase, evening.game.role(1)) == ("morning", "mafia")


def test_a_removal_while_news_is_told_changes_none_of_it():
    evening = Evening.at_night("turncoat mafia mafia" + TOWN, "device")
    evening.until("call", Role.MAFIA).pick({0: 1}, by="owner").until("tell").remove(2).until("morning")
    assert (evening.game.role(1), evening.game.outs[0].seat) == ("mafia", 2)


def test_the_shared_device_offers_a_showing_only_with_the_card():
    evening = Evening.by_day("mayor mafia" + TOWN, "device")
    assert evening.send("owner", cmd.Show(evening.step, 1)) == evening.send(
        "owner", cmd.Show(evening.step, 2)
    )
    evening.do("owner", cmd.Peek(1)).do("owner", cmd.Show(evening.step, 1))
    assert evening.heard()[-3:] == [("shows", 1), ("card", 1, "mayor"), ("double-vote", 1)]
    assert (evening.table.players[0].votes, evening.table.players[0].card) == (2, "mayor")


@pytest.mark.parametrize("leaves", [False, True])
def test_the_blast_waits_for_the_kamikaze_unless_he_leaves(leaves):
    evening = Evening.by_day("mafia" + TOWN + " kamikaze", ballot="open", second_tie="nobody").until("blast")
    assert not evening.me(7).watching
    evening.remove(7) if leaves else evening.pick({7: 1})
    assert (evening.phase, evening.game.winner) == (("verdict", None) if leaves else ("over", "town"))


def test_the_killed_speak_before_they_see_a_card():
    evening = Evening.at_night("mafia maniac" + TOWN, last_words="all", second_tie="nobody").pick(
        {1: 4, 2: 3}
    )
    for seat in (3, 4):
        evening.next()
        speakers = [one for one in evening.game.seats if evening.me(one).channel]
        assert (evening.phase, speakers, evening.me(3).cards, evening.me(4).cards) == (
            "dying-word",
            [seat],
            {},
            {},
        )
    assert evening.next().me(3).watching
    assert [line[0] for line in evening.heard()[-7:]] == [
        "morning",
        "killed",
        "last-word",
        "killed",
        "last-word",
        "card",
        "card",
    ]


def test_a_human_host_announces_the_killed_before_their_word():
    evening = Evening.at_night("mafia" + TOWN, "console", last_words="all")
    evening.until("call").pick({0: 3}, by="owner").until("morning")
    assert (evening.table.lines, evening.me("owner").script[1].code) == ((), "killed")
    assert evening.next().phase == "dying-word"
    # The table has heard of the death, so no ruling can cancel it unheard.
    assert evening.send("owner", cmd.Decree(evening.step, "save", 3)) == "not-allowed"
    assert (evening.next().phase, evening.heard()[-1]) == ("morning", ("card", 3, "citizen"))
    assert evening.send("owner", cmd.Decree(evening.step, "save", 3)) == "target-out"
    assert evening.next().phase == "discussion"


@pytest.mark.parametrize("way", ["online", "device"])
def test_a_secret_ballot_shows_who_has_voted_and_then_only_the_counts(way):
    by = "owner" if way == "device" else None
    evening = Evening.by_day("mafia" + TOWN, way, ballot="open", secret_ballot=True, confirm=True).next()
    for phase in ("vote", "confirm"):
        evening.pick({2: 6, 3: 6}, by=by)
        assert (evening.phase, evening.table.picks, evening.table.turnout[0]) == (phase, (), 2)
        assert not any(question.picked for question in evening.me("owner").questions)
        evening.next()
    assert [(ballot.pairs, dict(ballot.counts)[6]) for ballot in evening.items(kind=Ballot)] == [
        ((), 6),
        ((), 2),
    ]


@pytest.mark.parametrize("way", ["online", "device"])
def test_a_candidates_removal_tells_nothing_of_a_secret_ballot(way):
    def after_removal(votes):
        evening = Evening.by_day("mafia" + TOWN + " citizen", way, ballot="open", secret_ballot=True).next()
        evening.pick(votes, by="owner" if way == "device" else None).remove(6)
        return evening.table, evening.me("owner"), evening.heard()

    table, *_ = seen = after_removal({2: 6, 3: 5})
    assert seen == after_removal({2: 5, 3: 6}) == after_removal({2: 5, 3: 5})
    assert (table.turnout, table.lines[-1].code) == ((0, 6), "revote")


def test_the_silenced_are_not_promised_a_vote_that_they_have_lost():
    evening = Evening.at_night("mafia" + TOWN, "console").until("call")
    for kind, seat in (("silence", 2), ("no_vote", 2), ("silence", 3), ("no_vote", 4)):
        evening.do("owner", cmd.Decree(evening.step, kind, seat))
    evening.until("discussion").do("owner", cmd.Decree(evening.step, "silence", 4))
    silenced = [(*line.seats, line.n) for line in evening.items(kind=Line) if line.code == "silenced"]
    assert silenced == [(2, 1), (3, 0), (4, 1)]


@pytest.mark.parametrize("fouls", [False, True])
def test_a_ruling_that_saves_a_victim_does_not_cancel_their_removal(fouls):
    evening = Evening.at_night("mafia" + TOWN, "console", fouls=True).until("call").pick({0: 3}, by="owner")
    evening.until("morning")
    for command in [cmd.Foul(3, n) for n in (1, 2, 3, 4)] if fouls else [cmd.Remove(evening.member(3))]:
        evening.do("owner", command)
    evening.do("owner", cmd.Decree(evening.step, "save", 3)).next()
    assert [(out.seat, out.fate) for out in evening.game.outs] == [(3, "removed")]


def test_an_undo_brings_back_a_victim_who_was_removed_before_the_morning_was_told():
    evening = Evening.at_night("mafia" + TOWN, "console").until("call").pick({0: 3}, by="owner")
    evening.until("morning").remove(3)
    while evening.phase != "call":
        evening.do("owner", cmd.Undo(evening.step))
    assert not evening.room.player(3).left


def test_the_third_foul_costs_a_discussion_and_the_fourth_the_game():
    evening = Evening.by_day("mafia" + TOWN + " citizen", fouls=True).pick({2: 1, 3: 4}).next()
    for count in (1, 1, 2, 3):
        evening.do("owner", cmd.Foul(2, count))
    assert (evening.table.players[1].fouls, evening.game.silenced) == (3, ())
    assert evening.until("discussion").game.silenced == (2,)
    assert evening.until("night").until("discussion").game.silenced == ()
    evening.do("owner", cmd.Foul(2, 4))
    assert (evening.game.outs[-1].fate, len(evening.room.next_players)) == ("removed", 7)


def fouled(evening, seat, *counts):
    for count in counts:
        evening.do("owner", cmd.Foul(seat, count))
    return evening


@pytest.mark.parametrize("way", ["table", "online", "console"])
def test_a_third_foul_that_is_taken_back_lifts_its_silence_and_can_be_given_again(way):
    evening = fouled(Evening.by_day("mafia" + TOWN, way, fouls=True), 2, 1, 2, 3)
    assert evening.table.players[1].silenced
    assert not fouled(evening, 2, 2).table.players[1].silenced
    assert [(line.code, line.n) for line in evening.table.lines if line.seats] == [("foul", 1), ("foul", 2)]
    assert evening.pick({2: 1}).table.picks == ((2, 1),)
    assert fouled(evening, 2, 3).game.silenced == (2,)
    assert fouled(evening.until("vote"), 2, 2).game.silenced == ()
    assert evening.until("morning").until("discussion").game.silenced == ()


def test_a_foul_that_is_taken_back_lifts_no_other_silence():
    evening = fouled(Evening.by_day("mafia" + TOWN, "console", fouls=True), 2, 1, 2, 3)
    evening.do("owner", cmd.Decree(evening.step, "silence", 2))
    assert fouled(evening, 2, 2, 1).game.silenced == (2,)
    fouled(evening, 3, 1, 2, 3).until("morning").until("discussion")
    evening.do("owner", cmd.Decree(evening.step, "silence", 3))
    assert fouled(evening, 3, 2).game.silenced == (3,)


def test_a_ruling_takes_back_what_the_player_may_no_longer_do():
    evening = Evening.by_day("mafia" + TOWN, "console").pick({2: 1, 3: 4, 4: 5})
    assert evening.do("owner", cmd.Decree(evening.step, "silence", 2)).next().game.candidates == (4, 5)
    evening.pick({2: 4}).do("owner", cmd.Decree(evening.step, "no_vote", 2))
    assert (evening.table.picks, evening.table.turnout) == ((), (0, 5))


def test_a_ruling_at_night_is_a_secret_and_can_be_made_until_the_morning_is_told():
    evening = Evening.at_night("mafia" + TOWN, "console").until("call").pick({0: 3}, by="owner")
    table = evening.table
    assert evening.do("owner", cmd.Decree(evening.step, "no_vote", 2)).table == table
    evening.until("morning").do("owner", cmd.Decree(evening.step, "save", 3)).next()
    assert evening.heard()[-2:] == [("nobody-killed",), ("no-vote", 2)]


def untold(cards, victim):
    evening = Evening.at_night(cards + TOWN, "console", guests="all").until("call", Role.MAFIA)
    return evening.pick({0: victim}, by="owner").until("morning")


@pytest.mark.parametrize(
    ("cards", "victim", "kind", "seat"),
    [
        ("mafia commissar sergeant", 2, "save", 2),
        ("mafia commissar sergeant", 2, "kill", 3),
        ("mafia commissar sergeant", 4, "kill", 2),
        ("mafia turncoat", 2, "save", 2),
        ("mafia turncoat", 2, "kill", 2),
    ],
)
def test_no_ruling_belies_what_a_woken_role_was_shown(cards, victim, kind, seat):
    evening = untold(cards, victim)
    assert evening.send("owner", cmd.Decree(evening.step, kind, seat)) == "announce-first"


@pytest.mark.parametrize(("kind", "seat", "out"), [("save", 4, []), ("kill", 3, [3, 4]), ("silence", 3, [4])])
def test_a_ruling_that_changes_no_tidings_is_made_after_them(kind, seat, out):
    evening = untold("mafia commissar sergeant", 4)
    evening.do("owner", cmd.Decree(evening.step, kind, seat)).next()
    assert sorted(one.seat for one in evening.game.outs) == out


def test_a_rulebook_brings_its_timers_and_takes_them_away():
    evening = Evening().do("owner", cmd.Configure(timers={"vote": 20})).do("owner", cmd.Configure("chat"))
    assert (evening.room.settings.timers.discussion, evening.room.settings.timers.vote) == (60, 20)
    assert evening.do("owner", cmd.Configure("classic")).room.settings.timers.discussion == 240
