"""Whole games at a table with phones and closed eyes, by what the speaker really plays."""

import pytest
from playwright.sync_api import expect

from mafia.host.steps.clock import CALLING
from tests.browser.aloud import NO_TIMERS, Aloud

OPENING = ["manners", "deal"]


@pytest.fixture
def server(lasting_server):
    return lasting_server


def choose(phone, seat, confirm=False):
    phone.locator(f'[data-question=power] [data-seat="{seat}"]').click()
    if confirm:
        phone.locator("[data-do=confirm]").click()


def await_choice(party, actor):
    player = party.puppets[actor].look()
    while any(asked["picked"] is None for asked in player.me["questions"]):
        player.wait()


def act(party, phones, actor, seat, confirm=False):
    """The woken role chooses on its phone, while no other phone asks anything."""
    choose(phones[actor], seat, confirm)
    await_choice(party, actor)
    for other in phones.keys() - {actor}:
        expect(phones[other].locator("[data-question]")).to_have_count(0)


def reload_both(party, phone):
    party.voice.reload()
    phone.reload()
    expect(phone.locator("[data-question=power]")).to_be_visible()
    assert party.news() == ["night-goes-on", f"wake-{party.table['awake']}"]
    assert party.table["holds"] == []


def listed(*seats):
    return [*(f"list-item {seat}" for seat in seats[:-1]), f"list-last {seats[-1]}"]


def test_a_classic_game(devices):
    with Aloud(devices, 10) as party:
        seat = party.deal()
        first, second, maniac, commissar = (
            seat[card] for card in ("mafia1", "mafia2", "maniac", "commissar")
        )
        doctor, mistress = seat["doctor"], seat["mistress"]
        victim, patient, guest, bystander = (seat[f"citizen{n}"] for n in (1, 2, 3, 4))
        phones = {actor: party.phone(actor) for actor in (second, commissar, doctor)}
        assert party.news() == OPENING
        quiet_night = ["dusk", "quiet-night", "meet-mafia", "sleep-mafia"]
        assert party.go("discussion") == [*quiet_night, "morning", "discussion-nominate"]
        party.answer({commissar: first, first: commissar})
        assert party.go("vote") == [
            "vote",
            "candidates",
            *listed(first, commissar),
            f"vote-default {commissar}",
        ]
        party.vote(first)

        assert party.go("call", "mafia") == [f"jailed {first}", "card-mafia", "dusk", "wake-mafia"]
        act(party, phones, second, victim)
        assert party.go("call", "maniac") == ["sleep-mafia", "wake-maniac"]
        party.answer({maniac: patient})
        assert party.go("call", "commissar") == ["sleep-maniac", "wake-commissar"]
        reload_both(party, phones[commissar])
        act(party, phones, commissar, second, confirm=True)
        assert party.puppets[commissar].me["checks"][-1]["mafia"]
        assert party.go("call", "doctor") == ["sleep-commissar", "wake-doctor"]
        act(party, phones, doctor, patient)
        assert party.go("call", "mistress") == ["sleep-doctor", "wake-mistress"]
        party.answer({mistress: guest})
        news = [f"killed {victim}", "card-citizen", f"silenced-1 {guest}"]
        assert party.go("discussion") == ["sleep-mistress", "morning", *news, "discussion-nominate"]

        party.answer({doctor: maniac, maniac: guest})
        ballot = ["candidates", *listed(maniac, guest), f"vote-default {guest}"]
        assert party.go("vote") == ["vote", *ballot]
        split = dict.fromkeys((second, maniac, mistress, bystander), guest)
        split |= dict.fromkeys((commissar, doctor, patient, guest), maniac)
        party.answer(split)
        defences = [f"defence {maniac}", f"no-defence {guest}"]
        assert party.go("revote") == ["tie", *listed(maniac, guest), *defences, "revote", *ballot]
        party.answer(split)
        assert party.go("arbiter") == ["second-tie", *listed(maniac, guest), f"arbiter {victim}"]
        party.answer({victim: maniac})

        # With open cards a role that is out is not called.
        assert party.go("discussion") == [
            *(f"jailed {maniac}", "card-maniac", "dusk", f"eyes-arbiter {victim}"),
            *("wake-mafia", "sleep-mafia", "wake-commissar", "sleep-commissar"),
            *("wake-doctor", "sleep-doctor", "wake-mistress", "sleep-mistress"),
            *("morning", "nobody-killed", "discussion-nominate"),
        ]
        party.answer({commissar: second})
        assert party.go("poll") == ["poll"]
        party.answer({second: doctor})
        assert party.go("vote") == ["vote", "candidates", *listed(second, doctor), f"vote-default {doctor}"]
        party.vote(second)
        assert party.go("over") == [f"jailed {second}", "card-mafia", "winner-town"]
        expect(phones[doctor].locator("[data-winner=town]")).to_be_visible()
        dusks = {file for file in party.voice.files() if file.startswith("ru/dusk.")}
        assert len(dusks) == 3, "each night has a wording of its own"
        assert {"dusk", "night", "dawn", "vote"} == set(party.voice.effects())


def test_a_gangster_game_in_english(devices):
    with Aloud(devices, 12, "en", preset="gangster") as party:
        seat = party.deal()
        gangster, mistress, doctor = seat["gangster"], seat["mistress"], seat["doctor"]
        patient, guest, lover, last = (seat[f"citizen{n}"] for n in (1, 2, 3, 4))
        phones = {actor: party.phone(actor) for actor in (gangster, mistress)}
        calls = ["sleep-mafia", "wake-commissar", "sleep-commissar", "wake-doctor"]
        ballot = ["vote", "all-candidates"]

        assert party.go("call", "mafia") == [*OPENING, "dusk", "wake-mafia"]
        party.answer({seat["mafia1"]: last})
        reload_both(party, phones[gangster])
        act(party, phones, gangster, patient)
        assert party.go("call", "doctor") == calls
        party.answer({doctor: patient})
        assert party.go("call", "mistress") == ["sleep-doctor", "wake-mistress"]
        act(party, phones, mistress, guest)
        news = [f"saved {patient}", "nobody-killed"]
        assert party.go("vote") == ["sleep-mistress", "morning", *news, "discussion", *ballot]
        party.vote(guest)

        assert party.go("call", "mafia") == [f"spared-alibi {guest}", "dusk", "wake-mafia"]
        act(party, phones, gangster, mistress)
        assert party.go("call", "mistress") == [*calls, "sleep-doctor", "wake-mistress"]
        act(party, phones, mistress, lover)
        cards = sorted({mistress: "card-mistress", lover: "card-citizen"}.items())
        news = [line for dead, card in cards for line in (f"killed {dead}", card)]
        assert party.go("vote") == ["sleep-mistress", "morning", *news, "discussion", *ballot]
        party.vote(patient)

        assert party.go("call", "mafia") == [
            f"jailed {patient}",
            "card-citizen",
            "dusk",
            "eyes-dead",
            "wake-mafia",
        ]
        act(party, phones, gangster, last)
        news = [f"killed {last}", "card-citizen", "winner-mafia"]
        assert party.go("over") == [*calls, "sleep-doctor", "morning", *news]
        expect(phones[gangster].locator("[data-winner=mafia]")).to_be_visible()
        assert all(file.startswith("en/") for file in party.voice.files())


def jail_and_go_to_sleep(party, seat):
    party.vote(seat)
    party.skip_to("call")


def second_night(commissar):
    """Its steps as they come down the commissar's socket. If he is asked, he answers at once."""
    steps, ends_at = [], 0
    while ((table := commissar.table)["round"], table["phase"]) != (2, "morning"):
        timer = table["timer"]
        if table["round"] == 2 and table["phase"] in ("call", "rest"):
            assert timer["closes_at"] is None
            if timer["ends_at"] != ends_at:
                assert timer["ends_at"] - timer["total"] >= ends_at, "a step ended before its time"
                steps.append((table["phase"], table["awake"], table["lines"], timer["total"]))
                ends_at = timer["ends_at"]
            if asked := next(iter(commissar.me["questions"]), None):
                commissar.send("answer", step=table["step"], seat=asked["seat"], picks=asked["options"][:1])
                continue
        commissar.wait()
    assert table["timer"]["ends_at"] - table["timer"]["total"] >= ends_at
    return steps


def test_with_closed_cards_a_night_sounds_the_same_whether_or_not_the_commissar_is_alive(devices):
    rules = {"reveal": False, "ballot": "open", "abstain": True}
    closed = {"rules": rules, "timers": {**NO_TIMERS, "call": 1}}
    with Aloud(devices, 5, **closed) as alive, Aloud(devices, 5, **closed) as out:
        seats = {party: party.deal() for party in (alive, out)}
        commissars = [party.puppets[seat["commissar"]] for party, seat in seats.items()]
        for party in seats:
            party.go("vote")
        jail_and_go_to_sleep(out, seats[out]["commissar"])
        jail_and_go_to_sleep(alive, seats[alive]["citizen1"])

        # From here to the morning, the nights run by their own clocks.
        steps = [second_night(commissar) for commissar in commissars]
        assert [len(commissar.me["checks"]) for commissar in commissars] == [1, 0]
        assert steps[0] == steps[1]
        assert [(phase, awake, length) for phase, awake, _, length in steps[0]] == [
            ("call", "mafia", 1_000 + CALLING),
            ("rest", "mafia", 6_000),
            ("call", "commissar", 1_000 + CALLING),
            ("rest", "commissar", 6_000),
        ]
        calls = ["wake-mafia", "sleep-mafia", "wake-commissar", "sleep-commissar"]
        for party in seats:
            assert party.go("discussion")[1:] == [
                "dusk",
                "eyes-dead",
                *calls,
                "morning",
                "nobody-killed",
                "discussion",
            ]
        files = [[file for file in party.voice.files() if "/jailed." not in file] for party in seats]
        assert files[0] == files[1]
        assert sorted(alive.voice.effects()) == sorted(out.voice.effects())
