"""A room's pictures and sounds: who may add and see them, what they may be, and that they last."""

import base64
import io
import struct
import wave
import zlib
from random import Random

import pytest

from mafia.host import commands as cmd
from mafia.host.state.media import LARGEST, id_of, type_of
from mafia.rooms.quotas import growth
from mafia.rules import Card, Face, Role
from mafia.server.store import MemoryStore
from tests.runtime.kit import play_to_the_end
from tests.server.web.kit import served, token

PIECE = 9_000


def png(width=2, height=2, padding=0, seed=0):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    head = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    body = chunk(b"IDAT", zlib.compress(bytes(6))) + chunk(b"paDd", Random(seed).randbytes(padding))
    return b"\x89PNG\r\n\x1a\n" + head + body + chunk(b"IEND", b"")


def jpeg(width, height):
    return b"\xff\xd8\xff\xe0\0\4ab\xff\xc0\0\x0b\x08" + struct.pack(">HH", height, width) + bytes(20)


def wav(rate=16_000, channels=1):
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((channels, 2, rate, 0, "NONE", ""))
        sound.writeframes(bytes(4_000))
    return file.getvalue()


async def upload(viewer, data):
    """Its id, or the code of its refusal."""
    for at in range(0, len(data), PIECE):
        if refusal := await viewer.send(cmd.Upload(len(data), at, data[at : at + PIECE])):
            return refusal
    return viewer.me.uploaded


async def lobby(client, count=2):
    code = await client.create("table")
    owner, players = await client.gather(code, count)
    for seat, player in enumerate(players, 1):
        await player.do(cmd.Join(f"Игрок{seat}"))
    return code, owner, players


def test_only_a_small_raster_or_a_plain_recording_has_a_type():
    assert list(map(type_of, (png(), jpeg(1024, 1), wav()))) == ["image/png", "image/jpeg", "audio/wav"]
    scripts = b"<svg xmlns='http://www.w3.org/2000/svg' onload='alert(1)'/>", b"<!doctype html><script>"
    huge = png(30_000, 2), jpeg(2, 1025), jpeg(0, 0), wav(1_000), wav(channels=2), wav() + b"more"
    assert [data[:20] for data in (b"", *scripts, *huge) if type_of(data)] == []


def test_a_cut_or_damaged_file_raises_nothing():
    chance = Random(1)
    for whole in png(), jpeg(9, 9), wav()[:60]:
        for length in range(len(whole)):
            for data in whole[:length], whole[:length] + chance.randbytes(9):
                assert type_of(data) in (None, "image/png", "image/jpeg")


async def test_a_photo_outlives_a_restart_and_a_locked_room_keeps_it_from_strangers():
    store, picture = MemoryStore(), png(padding=40_000)
    async with served(store) as client:
        code, owner, (first, _) = await lobby(client)
        id = await upload(first, picture)
        assert id == id_of(picture)
        await first.do(cmd.Portray(first.me.member, photo=id))
    async with served(store) as client:
        owner = await client.enter(code, "owner")
        assert [player.photo for player in owner.table.players] == [id, ""]
        path = f"/api/rooms/{code}/media/{id}"
        answer = await client.http.get(path)
        assert answer.json() == {"type": "image/png", "data": base64.b64encode(picture).decode()}
        assert answer.headers["content-type"] == "application/json"
        assert answer.headers["x-content-type-options"] == "nosniff"
        elsewhere = await client.http.get(f"/api/rooms/{await client.create()}/media/{id}")
        assert (elsewhere.status_code, elsewhere.json()["code"]) == (404, "no-such-media")
        await owner.do(cmd.Lock())
        posts = [await client.http.post(path, json={"token": token(name)}) for name in (2, "stranger")]
        assert [answer.status_code for answer in (await client.http.get(path), *posts)] == [403, 200, 403]


async def test_a_file_is_given_out_only_while_it_is_in_use():
    async with served() as client:
        code, owner, (first, second) = await lobby(client)
        ids = old, new, name = [await upload(first, data) for data in (png(seed=1, padding=9), png(), wav())]

        async def given():
            return [id for id in ids if (await client.http.get(f"/api/rooms/{code}/media/{id}")).is_success]

        assert await given() == []
        await first.do(cmd.Portray(first.me.member, photo=old, recording=name))
        assert await given() == [old, name]
        await first.do(cmd.Portray(first.me.member, photo=new, recording=""))
        assert await second.send(cmd.Portray(second.me.member, photo=old)) == "media-lost"
        assert await given() == [new]
        await first.do(cmd.Portray(first.me.member, photo=old))
        await owner.do(cmd.Remove(first.me.member))
        assert await given() == []


async def test_a_removed_photo_cannot_come_back_as_the_picture_of_a_card():
    async with served() as client:
        code, owner, (first, _) = await lobby(client)
        id = await upload(first, png())
        await first.do(cmd.Portray(first.me.member, photo=id))
        await first.do(cmd.Portray(first.me.member, photo=""))
        card = Card(Role("own_a"), "town", face=Face("Сосед", picture=f"media/{id}"))
        assert await owner.send(cmd.Configure(own=(card,))) == "media-lost"
        assert (await client.http.get(f"/api/rooms/{code}/media/{id}")).status_code == 404


async def test_a_cards_picture_is_given_out_while_a_finished_game_has_the_card():
    async with served() as client:
        code, owner, players = await lobby(client, 4)
        id = await upload(owner, png())
        card = Card(Role("own_a"), "town", face=Face("Сосед", picture=f"media/{id}"))
        path = f"/api/rooms/{code}/media/{id}"
        for own, status in ((card,), 200), ((), 404), ((card,), 200):
            await owner.do(cmd.Configure(own=own))
            assert (await client.http.get(path)).status_code == status
        await owner.do(cmd.Configure(cards={Role.MAFIA: 1, card.id: 1}))
        await owner.do(cmd.Start(owner.table.step))
        await play_to_the_end(owner, players)
        await owner.do(cmd.Reopen(owner.table.step))
        await owner.do(cmd.Configure(own=()))
        assert (await client.http.get(path)).is_success


async def test_a_bad_upload_is_refused_by_its_cause():
    async with served() as client:
        code, _, (first, _) = await lobby(client)
        assert await upload(await client.enter(code, "stranger"), png()) == "not-allowed"
        assert await upload(first, b"<svg onload='alert(1)'/>") == "media-kind"
        assert await upload(first, png(padding=LARGEST)) == "media-large"
        assert await first.send(cmd.Upload(100, 50, bytes(50))) == "media-lost"
        assert await first.send(cmd.Upload(10, 0, png())) == "media-lost"
        assert (await client.site.rooms.room(code)).media.files == {}


async def test_one_member_cannot_use_up_the_room_and_a_full_room_still_plays(monkeypatch):
    monkeypatch.setattr(growth, "MEDIA_SHARE", 30_000)
    monkeypatch.setattr(growth, "MEDIA_BYTES", 100_000)
    async with served() as client:
        _, owner, (first, second, *_) = await lobby(client, 4)

        async def fill(viewer):
            return [await upload(viewer, png(padding=8_000, seed=seed)) for seed in range(8)][-1]

        assert await fill(first) == "media-spent"
        assert await upload(second, png()) == id_of(png())
        assert await fill(owner) == "media-full"
        await owner.do(cmd.Start(owner.table.step))


async def test_people_set_their_own_and_the_owner_a_guests_and_removes_anyones():
    async with served() as client:
        _, owner, (first, second, _) = await lobby(client, 3)
        await owner.do(cmd.AddGuests("Гость"))
        photo, name = await upload(first, png()), await upload(first, wav())
        own, guest = first.me.member, owner.table.players[-1].member

        async def refusal(viewer, member, **ids):
            return await viewer.send(cmd.Portray(member, **ids))

        assert await refusal(first, own, photo=name) == "media-lost"
        assert await refusal(first, own, photo=photo, recording=name) is None
        assert await refusal(owner, guest, photo=photo) is None
        for viewer, member, id in (second, own, ""), (first, guest, ""), (owner, second.me.member, photo):
            assert await refusal(viewer, member, photo=id) == "not-allowed"
        await owner.do(cmd.Start(owner.table.step))
        assert await upload(second, png()) == "not-allowed"
        assert await refusal(second, second.me.member, photo=photo) == "not-allowed"
        assert await refusal(owner, guest, recording=name) == "not-allowed"
        assert await refusal(owner, own, photo="") is None
        shown = [(player.photo, player.recording) for player in owner.table.players]
        assert shown == [("", name), ("", ""), ("", ""), (photo, "")]


@pytest.mark.parametrize(
    ("typed", "shown"), [(" <b>Юбилей</b>\n\u202e{ $x }", "<b>Юбилей</b> { $x }"), ("", "")]
)
async def test_the_title_is_plain_text_and_may_change_during_a_game(typed, shown):
    async with served() as client:
        _, owner, _ = await client.started()
        await owner.do(cmd.Configure(title="ж" * 60))
        assert await owner.send(cmd.Configure(title="ж" * 61)) == "title-long"
        await owner.do(cmd.Configure(title=typed))
        assert owner.table.settings.title == shown


async def test_one_device_has_the_music_and_never_a_players_phone_that_is_not_the_speaker():
    async with served() as client:
        code, owner, (first, _) = await lobby(client)
        screen = await client.enter(code, "screen")
        assert await first.send(cmd.PlayMusic()) == "not-allowed"
        await owner.do(cmd.PlayMusic())
        await screen.do(cmd.PlayMusic())
        await owner.do(cmd.PlayMusic(False))
        assert (owner.me.music, screen.me.music, owner.table.has_music) == (False, True, True)
        await first.do(cmd.Speak())
        await first.do(cmd.PlayMusic())
        assert first.me.music
        await first.do(cmd.Speak(False))
        assert (first.me.music, first.table.has_music) == (False, False)
