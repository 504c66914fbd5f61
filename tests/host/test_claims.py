"""A place in the room moves to another device only with the say of someone who gains nothing by it."""

import pytest

from mafia.host import commands as cmd
from mafia.rules import Role
from tests.host.kit import Evening, Stacked

SIX = "cMcccc"


def owner_plays(way="online", players=6):
    """The owner holds seat 1, and seat 2 is the mafia's."""
    evening = Evening(way).do("owner", cmd.Join("Аня"))
    for seat in range(2, players + 1):
        evening.online.add(str(seat))
        evening.do(seat, cmd.Join(f"Игрок{seat}"))
    evening.do("owner", cmd.Configure(cards={Role.MAFIA: 1}))
    evening.chance = Stacked([Role.CITIZEN, Role.MAFIA, *[Role.CITIZEN] * (players - 2)])
    return evening.do("owner", cmd.Start(evening.step)).until("discussion")


def lost_phone(evening, key, seat):
    evening.online.discard(str(key))
    return evening.do("new", cmd.Claim(evening.member(seat)))


def approve(evening, *keys):
    """Whether the new device has a place after these have approved."""
    for key in keys:
        evening.do(key, cmd.Approve(evening.me(key).claims[0].claim))
    return evening.me("new").member is not None


def to_answer(me):
    return [claim for claim in me.claims if me.member not in claim.backers]


def asked(evening):
    return [key for key in evening.room.keys if key in evening.online and to_answer(evening.me(key))]


def test_a_connected_seat_cannot_be_claimed():
    evening = owner_plays()
    assert evening.send("new", cmd.Claim(evening.member(2))) == "seat-in-use"
    lost_phone(evening, 2, 2).online.add("2")
    assert evening.send("owner", cmd.Approve(evening.room.claims[0].id)) == "still-here"


def test_7_a_claim_on_a_called_night_does_not_tell_whose_phone_is_awake():
    evening = Evening.at_night(SIX, "table", settings={"night": "called"}).until("call")
    assert evening.send("new", cmd.Claim(evening.member(2))) is None
    assert (asked(evening), evening.send("owner", cmd.Approve(evening.room.claims[0].id))) == (
        [],
        "pause-first",
    )
    assert evening.send("owner", cmd.HandOver(evening.member(2))) == "pause-first"


def test_an_owner_who_plays_needs_a_second_player():
    evening = lost_phone(owner_plays(), 2, 2)
    assert (asked(evening), approve(evening, "owner"), asked(evening)) == (["owner"], False, list("3456"))
    assert evening.send("owner", cmd.Approve(evening.room.claims[0].id)) == "no-such-claim"
    assert (approve(evening, 3), evening.me("new").role) == (True, Role.MAFIA)


def test_a_second_tab_is_no_second_player_even_with_the_controls():
    evening = owner_plays().do("tab", cmd.Join("Вкладка"))
    evening.online.add("tab")
    lost_phone(evening, 2, 2).do("owner", cmd.HandOver(evening.room.keys["tab"]))
    evening.do("tab", cmd.Remove(evening.room.keys["tab"]))
    assert (approve(evening, "tab", "owner"), approve(evening, 3)) == (False, True)


def test_any_player_who_is_asked_may_decline():
    evening = lost_phone(owner_plays(), 2, 2)
    approve(evening, "owner")
    assert evening.do(4, cmd.Approve(evening.room.claims[0].id, approved=False)).me("new").claims == ()


def test_two_players_answer_a_claim_while_the_owner_is_away():
    evening = lost_phone(owner_plays(), "owner", 1)
    assert (asked(evening), approve(evening, 2), approve(evening, 3)) == (list("23456"), False, True)
    assert evening.me("new").owner


def test_a_repeated_claim_changes_nothing_and_a_heap_of_claims_keeps_nobody_out():
    evening = lost_phone(owner_plays(), 2, 2)
    assert evening.send("new", cmd.Claim(evening.member(2))) == "already-asked"
    for stranger in range(100):
        evening.do(f"stranger {stranger}", cmd.Claim(evening.member(2)))
    assert approve(lost_phone(evening, 2, 2), "owner", 3)


@pytest.mark.parametrize(
    "back", [(2, cmd.Claim(2)), (2, cmd.Join("игрок2")), ("owner", cmd.Reseat(2, "phone"))]
)
def test_a_player_has_her_seat_back_from_a_bot_at_once(back):
    evening = owner_plays().do("owner", cmd.Lock())
    evening.online.remove("2")
    evening.do("owner", cmd.Reseat(2, "bot"))
    assert (evening.me("bot:2").role, evening.me(2).role, evening.me(2).displaced) == (Role.MAFIA, None, 2)
    assert (evening.table.players[1].stand_in, evening.room.admits("2")) == (True, True)
    evening.do(*back)
    assert (evening.me("bot:2").role, evening.me(2).role, len(evening.room.next_players)) == (
        None,
        Role.MAFIA,
        6,
    )


def test_her_name_alone_does_not_get_the_seat_from_the_bot():
    evening = owner_plays()
    evening.online.remove("2")
    assert evening.do("owner", cmd.Reseat(2, "bot")).send("new", cmd.Join("Игрок2")) == "name-taken"
    assert (approve(lost_phone(evening, 2, 2), "owner"), approve(evening, 3)) == (False, True)


def test_the_controls_go_only_to_a_phone_that_is_connected():
    evening = owner_plays()
    evening.online -= {"2", "3"}
    assert evening.send("owner", cmd.HandOver(evening.member(2))) == "not-here"
    assert evening.do("owner", cmd.Reseat(1, "bot")).table.owner == evening.member(4)


def test_a_human_host_who_returns_has_the_controls_back():
    evening = Evening.by_day(SIX, "console")
    evening.online.remove("owner")
    evening.owner_away = True
    assert evening.do(3, cmd.TakeControls()).me(3).owner
    evening.online.add("owner")
    evening.owner_away = False
    assert (evening.notice().table.owner, evening.send(3, cmd.Next(evening.step))) == (1, "not-allowed")


def test_one_player_cannot_move_the_console_and_its_host_can_take_it_back():
    evening = Evening.by_day(SIX, "console")
    evening.online.remove("owner")
    evening.owner_away = True
    evening.do(3, cmd.TakeControls()).do("new", cmd.Claim(1))
    assert (approve(evening, 3), approve(evening, 4), evening.me("new").console) == (False, True, True)
    assert (evening.do("owner", cmd.Claim(1)).me("owner").console, evening.me("new").cards) == (True, {})


def dead_console(evening):
    """The device "new" has asked for it, and a minute has gone by."""
    evening.online.remove("owner")
    evening.do("new", cmd.Claim(1))
    assert evening.send("new", cmd.TakeControls()) == "not-allowed"
    evening.owner_away = True
    return evening


def named(*mafia):
    return cmd.TakeControls({seat: Role.MAFIA if seat in mafia else Role.CITIZEN for seat in range(1, 7)})


@pytest.mark.parametrize("member", [1, 3])
@pytest.mark.parametrize("guests", ["all", (2, 3, 4, 5, 6)])
def test_nobody_gets_a_card_alone_by_standing_in_for_a_human_host(guests, member):
    evening = Evening.by_day(SIX, "console", guests=guests)
    evening.online.remove("owner")
    evening.owner_away = True
    stand_in = "tab" if guests == "all" else "1"
    evening.send("tab", cmd.Join("Вкладка"))
    evening.do(stand_in, cmd.TakeControls()).do("new", cmd.Claim(member))
    assert not approve(evening, stand_in)


def test_a_console_goes_on_only_for_someone_who_names_its_cards():
    evening = dead_console(Evening.by_day(SIX, "console", guests="all"))
    assert evening.send("stranger", named(2)) == "not-allowed"
    for wrong in named(3), named(2, 3), cmd.TakeControls({}):
        assert (evening.do("new", wrong).me("new").member, evening.me("new").cards) == (None, {})
    assert (evening.do("new", named(2)).me("new").cards[2], evening.phase) == (Role.MAFIA, "discussion")
    assert evening.do("owner", cmd.Claim(1)).me("owner").console


def test_a_host_who_cannot_name_the_cards_deals_again():
    evening = dead_console(Evening.by_day(SIX, "console", guests="all")).do("new", cmd.TakeControls())
    me = evening.me("new")
    assert (me.console, me.cards, evening.phase, len(evening.table.players)) == (True, {}, "lobby", 6)


def test_a_roll_call_that_has_lost_its_console_begins_again():
    evening = Evening.dealt(SIX, "console", guests="all", settings={"real_cards": True}).until("roll-call")
    assert (dead_console(evening).do("new", named(2)).phase, evening.me("new").cards) == ("lobby", {})


def test_nobody_guesses_at_the_cards_where_two_players_can_vouch():
    assert dead_console(Evening.by_day(SIX, "console")).send("new", named(2)) == "not-allowed"


def test_a_host_takes_the_console_back_even_if_it_was_passed_on_since():
    evening = dead_console(Evening.by_day(SIX, "console", guests="all")).do("new", named(2))
    evening.do("tab", cmd.Claim(1)).do("new", cmd.Approve(evening.room.claims[0].id))
    assert evening.me("tab").console
    assert evening.do("owner", cmd.Claim(1)).me("owner").console


def dead_device(phase):
    evening = Evening.dealt(SIX, "device", first_night="full").until(phase)
    evening.online = {"new"}
    assert evening.notice().send("new", cmd.TakeControls()) == "not-allowed"
    evening.owner_away = True
    evening.do("new", cmd.TakeControls()).owner_away = False
    return evening


@pytest.mark.parametrize("phase", ["call", "discussion"])
def test_a_one_device_game_goes_on_from_another_phone_that_shows_no_card(phase):
    evening = dead_device(phase)
    me = evening.me("new")
    assert (me.owner, me.shared, me.speaker, evening.phase) == (True, True, True, phase)
    assert evening.table.holds == (("eyes",) if phase == "call" else ())
    assert evening.send("new", cmd.Peek(2)) == "not-allowed"


def test_the_first_device_takes_its_game_back():
    evening = dead_device("discussion").do("owner", cmd.Claim(1))
    assert (evening.do("owner", cmd.Peek(2)).me("owner").peek.role, evening.me("new").member) == (
        Role.MAFIA,
        None,
    )


def test_a_device_that_dies_in_the_deal_is_followed_by_a_new_deal():
    evening = dead_device("deal")
    assert (evening.phase, len(evening.table.players)) == ("lobby", 6)
    assert evening.do("new", cmd.Start(evening.step)).do("new", cmd.Peek(1)).me("owner").displaced is None


def test_a_locked_room_admits_only_those_who_were_in_it():
    evening = owner_plays("table")
    evening.online.add("tv")
    evening.do("owner", cmd.Lock()).do("owner", cmd.Reopen(evening.step)).remove(3)
    assert [key for key in ("owner", "2", "3", "tv", "stranger") if evening.room.admits(key)] == [
        "owner",
        "2",
        "tv",
    ]


def test_a_stand_in_gets_no_card_through_a_second_device():
    evening = dead_device("discussion").do("tab", cmd.Claim(3))
    assert evening.send("new", cmd.Approve(evening.room.claims[0].id)) == "no-such-claim"
    evening.do("new", cmd.Speak(False)).do("tab", cmd.Speak()).do("new", cmd.Share(speaker=True))
    assert evening.send("tab", cmd.Peek(2)) == "not-allowed"


def test_an_owner_gets_no_card_by_moving_an_absent_player_to_the_shared_device():
    evening = owner_plays("table")
    evening.online.remove("2")
    assert evening.do("owner", cmd.Reseat(2, "guest")).send("owner", cmd.Peek(2)) == "card-on-phone"


def guest_is_mafia(phase):
    """Seat 2 has no phone, and the cards were dealt with the owner's laptop as the shared device."""
    return Evening.dealt(SIX, "table", guests=(2,)).until(phase)


@pytest.mark.parametrize("phase", ["deal", "discussion"])
def test_a_player_with_the_controls_gets_no_card_by_taking_over_the_shared_device(phase):
    evening = guest_is_mafia(phase)
    evening.do("owner", cmd.HandOver(evening.member(1))).do(1, cmd.Share())
    assert (evening.me(1).shared, evening.send(1, cmd.Peek(2))) == (True, "not-allowed")
    evening.do(3, cmd.Speak()).do(1, cmd.Share(speaker=True))
    assert evening.send(3, cmd.Peek(2)) == "not-allowed"
    evening.do("owner", cmd.Speak()).do(1, cmd.Share(speaker=True))
    assert evening.do("owner", cmd.Peek(2)).me("owner").peek.role == Role.MAFIA


def shared_phone():
    """The cards are dealt again, with the phone of seat 1 as the shared device."""
    evening = guest_is_mafia("discussion")
    evening.do("owner", cmd.HandOver(evening.member(1))).do(1, cmd.Share()).do(1, cmd.Reopen(evening.step))
    evening.do(1, cmd.Start(evening.step)).do(1, cmd.Peek(2)).do(1, cmd.HandOver(1))
    return evening.until("discussion")


def test_a_host_who_holds_no_card_takes_over_the_shared_device_with_its_cards():
    assert shared_phone().do("owner", cmd.Share()).do("owner", cmd.Peek(2)).me("owner").peek


def test_a_shared_phone_whose_replacement_is_vouched_for_goes_on_showing_cards():
    evening = lost_phone(shared_phone(), 1, 1)
    assert approve(evening, "owner")
    assert evening.do("new", cmd.Peek(2)).me("new").peek


def test_the_only_other_player_vouches_for_an_owner_who_has_been_away_a_minute():
    evening = owner_plays(players=4)
    evening.online -= {"3", "4"}
    evening.do("owner", cmd.Reseat(3, "bot")).do("owner", cmd.Reseat(4, "bot"))
    assert not approve(lost_phone(evening, "owner", 1), 2)
    evening.owner_away = True
    assert evening.notice().me("new").owner


def test_a_claim_lapses_when_the_seat_comes_back():
    evening = lost_phone(owner_plays(), 2, 2)
    approve(evening, "owner")
    evening.online.add("2")
    assert evening.notice().room.claims == ()


def test_an_owner_who_plays_is_offered_no_absent_players_card_in_the_deal():
    evening = owner_plays("table")
    evening.do("owner", cmd.Reopen(evening.step)).do("owner", cmd.Start(evening.step)).online.remove("2")
    assert evening.send("owner", cmd.Reseat(2, "guest")) == "deal-again"


def test_a_removed_player_does_not_get_back_into_a_locked_room():
    evening = owner_plays().do("owner", cmd.Lock())
    evening.online.remove("3")
    evening.do("owner", cmd.Reseat(3, "bot")).remove(3).remove(2)
    assert evening.send(2, cmd.Join("Игрок2")) == evening.send(3, cmd.Claim(3)) == "room-locked"


def test_nobody_stands_in_for_an_owner_who_holds_a_card():
    evening = Evening.by_day(SIX, "device").do("phone", cmd.Claim(3))
    evening.do("owner", cmd.Approve(evening.room.claims[0].id)).owner_away = True
    assert evening.do("phone", cmd.TakeControls()).send("new", cmd.TakeControls()) == "not-allowed"


def test_the_owners_say_is_enough_once_the_clock_has_ended_the_game():
    evening = owner_plays().until("vote")
    evening.pick(dict.fromkeys(range(2, 7), 2)).pick({1: 2}, by="owner")
    assert not approve(lost_phone(evening, 3, 3), "owner")
    assert (evening.wait(5).phase, evening.me("new").seat) == ("over", 3)
