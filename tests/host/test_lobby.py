from mafia.host import commands as cmd
from tests.host.kit import Evening


def test_the_owner_corrects_a_guests_name_and_the_guest_keeps_the_chair():
    evening = Evening("table").do("owner", cmd.AddGuests("Аня, Брис")).do(3, cmd.Join("Вера"))
    guest = evening.member(2)
    assert evening.send("owner", cmd.Rename(guest, "аня")) == "name-taken"
    assert evening.send("owner", cmd.Rename(guest, " ")) == "name-empty"
    assert evening.send(3, cmd.Rename(guest, "Борис")) == "not-allowed"
    assert evening.send("owner", cmd.Rename(evening.member(3), "Верка")) == "no-such-member"
    players = evening.do("owner", cmd.Rename(guest, "Борис")).table.players
    assert [player.name for player in players] == ["Аня", "Борис", "Вера"]
    assert players[1].member == guest


def test_the_table_is_told_which_house_rules_differ_from_the_preset():
    evening = Evening().do("owner", cmd.Configure("gangster", {"reveal": False, "abstain": True}))
    assert evening.table.amended == ("reveal",)
    assert evening.do("owner", cmd.Configure("classic")).table.amended == ()


def test_the_lobby_knows_that_a_small_table_starts_quietly():
    evening = Evening().do("owner", cmd.Configure("gangster")).do("owner", cmd.AddBots(3))
    assert evening.table.quiet_start
    assert not evening.do("owner", cmd.AddBots(2)).table.quiet_start
