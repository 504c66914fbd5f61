"""Every guest has a diploma, its figure is true, and titles repeat only where they must."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from mafia.host import commands as cmd
from mafia.host.settings import Settings
from mafia.host.state.room import Member, Record
from mafia.locales import LANGUAGES, words
from mafia.rules import HOUSE_RULE_VALUES, HouseRules
from mafia.rules import events as ev
from mafia.story import diplomas_of
from mafia.story.diplomas import BREAK, MERITS, WORDINGS, Figure, Title, share_out
from tests.host.kit import Evening
from tests.rules.random_games import positions


def given(evening):
    diplomas = diplomas_of(evening.room.records).diplomas
    return {one.name: (one.merit, one.n, one.of) for one in diplomas}


def again(evening):
    evening.do("owner", cmd.Reopen(evening.step))
    evening.chance.roles = []
    return evening.do("owner", cmd.Start(evening.step))


def finish(evening):
    return evening.remove(evening.game.members("mafia")[0])


def saved_and_found():
    """Seat 4 is saved, the check finds seat 1, seat 5 guesses it, and the town votes it out."""
    evening = Evening.at_night("MKDcccc", ballot="open").pick({1: 4, 2: 1, 3: 4, 5: 1, 6: 7})
    return evening.until("vote").pick({1: 7, 2: 1, 3: 1, 4: 7, 5: 1, 6: 1, 7: 4})


def test_each_title_is_what_its_guest_did():
    assert given(saved_and_found().until("over")) == {
        "Игрок1": ("first-out", 1, 1),
        "Игрок2": ("finds", 1, 1),
        "Игрок3": ("saves", 1, 1),
        "Игрок4": ("lucky", 1, 1),
        "Игрок5": ("intuition", 1, 1),
        "Игрок6": ("aim", 1, 1),
        "Игрок7": ("persuader", 1, 1),
    }


def test_a_personal_win_is_a_win_alone():
    evening = Evening.by_day("mafia jester citizen citizen citizen citizen", ballot="open").until("vote")
    evening.pick(dict.fromkeys(range(1, 7), 2)).until("night")
    assert given(finish(evening))["Игрок2"] == ("alone", 1, 1)


def test_a_bots_moves_earn_nothing_for_the_guest_whom_it_replaced():
    evening = saved_and_found()
    evening.online.remove("3")
    evening.do("owner", cmd.Reseat(evening.member(3), "bot")).until("over")
    assert given(evening)["Игрок3"] == ("wins", 1, 1)


def test_whoever_left_early_has_one_and_bots_have_none():
    evening = finish(Evening.dealt("Mcccc"))
    evening.do("owner", cmd.Reopen(evening.step)).do(2, cmd.Leave()).do("owner", cmd.AddBots(3))
    evening.chance.roles = []
    finish(evening.do("owner", cmd.Start(evening.step)))
    games = {one.name: one.games for one in diplomas_of(evening.room.records).diplomas}
    assert games == {"Игрок1": 1, "Игрок2": 1, "Игрок3": 2, "Игрок4": 2, "Игрок5": 2}


def test_last_weeks_games_are_another_evening():
    evening = finish(Evening.dealt("Mcccccc"))
    evening.now += BREAK + 1
    began = finish(again(evening)).now
    evening.now += BREAK
    found = diplomas_of(finish(again(evening)).room.records)
    assert (found.date, found.games) == (began, 2)
    assert "Игрок1" not in given(evening)


def test_only_the_owner_runs_the_finale_and_only_between_games():
    evening = Evening.dealt("Mccccc")
    assert evening.send("owner", cmd.Finale(evening.step, 0)) == "not-allowed"
    assert finish(evening).send(2, cmd.Finale(evening.step, 0)) == "not-allowed"
    assert evening.do("owner", cmd.Finale(evening.step, 2)).table.finale == 2
    assert evening.do("owner", cmd.Reopen(evening.step)).table.finale is None
    evening.do("owner", cmd.Finale(evening.step, 0)).chance.roles = []
    assert evening.do("owner", cmd.Start(evening.step)).table.finale is None
    assert Evening().send("owner", cmd.Finale(0, 0)) == "not-allowed"


def test_an_undone_ending_takes_the_finale_with_it():
    evening = finish(Evening.by_day("Mcccc", "console")).until("over")
    evening.do("owner", cmd.Finale(evening.step, 1)).do("owner", cmd.Undo(evening.step))
    assert evening.table.finale is None


def random_evening(seed):
    chance = Random(f"diplomas{seed}")
    rules = HouseRules(**{key: chance.choice(values) for key, values in HOUSE_RULE_VALUES.items()})
    games = [[*positions(rules, chance)][-1] for _ in range(chance.randint(1, 4))]
    people = [Member(seat, f"P{seat}", "guest") for seat in range(1, 31)]
    return [Record(tuple(people[: len(game.roles)]), Settings(), game, (), ()) for game in games]


def recount(merit, game, seat):
    """A plainer count, straight from the history, of the merits that allow one."""
    dawns = [event for event in game.history if isinstance(event, ev.Dawned)]
    votes = [event for event in game.history if isinstance(event, ev.Voted)]
    return {
        "guest": 1,
        "faithful": 1,
        "survivor": seat in game.alive,
        "lucky": sum(seat in dawn.saved for dawn in dawns),
        "answers": sum(finding.seat == seat for dawn in dawns for finding in dawn.findings),
        "spotlight": sum(dict(voted.counts).get(seat, 0) > 0 for voted in votes),
        **dict.fromkeys(("wins", "champion", "unbeaten"), seat in game.winners),
    }.get(merit)


def test_random_evenings_give_everyone_a_true_title_of_their_own():
    recounted = Counter()
    for seed in range(80):
        records = random_evening(seed)
        diplomas = diplomas_of(records).diplomas
        assert sorted(one.member for one in diplomas) == [*range(1, max(len(r.players) for r in records) + 1)]
        assert len({(one.merit, one.wording) for one in diplomas}) == len(diplomas), seed
        for one in diplomas:
            assert 0 < one.n <= one.of, (seed, one)
            games = [record.game for record in records if one.member in record.game.seats]
            counts = [recount(one.merit, game, one.member) for game in games]
            if None not in counts:
                assert one.n == sum(counts), (seed, one)
                recounted[one.merit] += 1
        *others, last = diplomas
        assert (last.merit == "champion") == all(last.wins > one.wins for one in others), seed
    assert recounted.keys() >= {"champion", "lucky", "survivor", "wins"}


def test_titles_repeat_only_when_no_sharing_avoids_it():
    chance, single = Random(1), [merit for merit in MERITS[1:] if WORDINGS[merit] == 1][:5]
    for _ in range(150):
        guests = [
            {merit: Figure(chance.randint(1, 3), 3) for merit in chance.sample(single, chance.randint(1, 3))}
            for _ in range(5)
        ]
        titles = share_out(guests)
        assert all(title.merit in guest for title, guest in zip(titles, guests, strict=True))
        assert len(set(titles)) == max(len(set(choice)) for choice in product(*guests))


def test_the_best_figure_takes_the_title():
    guests = [{"lucky": Figure(n, n), "guest": Figure(1, 1)} for n in (1, 3, 2)]
    assert share_out(guests) == [Title("guest", 0), Title("lucky", 0), Title("guest", 1)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_title_has_words_of_its_own_and_a_figure(language):
    titles = [words(language, f"diploma-{m}", wording=at) for m in MERITS for at in range(WORDINGS[m])]
    assert len(set(titles)) == len(titles)
    assert all("7" in words(language, f"diploma-{merit}.why", n=7, of=9) for merit in MERITS)
