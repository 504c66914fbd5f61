"""A game played through its pages, from the home page to a rematch, with the monkey between the moves."""

from typing import NamedTuple

from mafia.host import wake_at
from mafia.host.state.grant import web_key
from mafia.rules import HOUSE_RULE_VALUES, PRESETS
from tests.browser.kit import Puppet
from tests.browser.organising import do
from tests.browser.party import NAMES
from tests.host.monkey import random_cards

CLEARING = (
    "unhide", "drop", "resume", "eyes-closed", "take-controls", "share-here", "speak", "hurry",
    "finale-leave",
)  # fmt: skip
PICKS = ("seat", "key", "aye", "nay")
MOVES = (PICKS, PICKS, ("confirm", "cast", "seen", "ready", "tidings", "next-move", "back"))
ONWARD = ("close-step", "no-hands", "miss", "close-vote", "onward", "start", "again")
STUCK = 40
"""Rounds of moves on every page that leave the game in one step."""


class Cast(NamedTuple):
    way: str
    """The button on the home page."""
    plays: bool = False
    """Whether whoever makes the room takes a seat."""
    phones: int = 0
    sockets: int = 0
    guests: int = 0
    bots: int = 0
    screen: bool = False
    settings: dict = {}  # noqa: RUF012

    @property
    def players(self):
        return self.plays + self.phones + self.sockets + self.guests + self.bots


def shuffled(cast, chance):
    """Any cards and house rules that leave it the same way of playing."""
    if cast.settings.get("preset"):
        rules = {key: chance.choice(values) for key, values in PRESETS["sport"].choices.items()}
        return {"rules": rules, "real_cards": chance.random() < 0.5}
    rules = {key: chance.choice(values) for key, values in HOUSE_RULE_VALUES.items() if chance.random() < 0.5}
    rules["ballot"] = chance.choice(["nominated", "open"])
    return {"rules": rules, "cards": random_cards(chance, cast.players), "real_cards": chance.random() < 0.5}


class Evening:
    def __init__(self, walk, cast, settings):
        self.walk, self.cast, self.chance, self.server = walk, cast, walk.chance, walk.server
        self.settings = {"preset": "classic", **cast.settings, **settings}
        maker = walk.open("maker")
        for _ in range(3):
            walk.fool(maker)
        maker.load("/")
        maker.page.locator(f"[data-way={cast.way}], [data-do={cast.way}]").tap()
        maker.page.wait_for_selector("[data-phase]")
        walk.did(maker, f"taps {cast.way}")
        self.code, maker.url = maker.sight["code"], maker.page.url
        self.onlooker = Puppet(self.server, self.code)
        self.sockets = [Puppet(self.server, self.code) for _ in range(cast.sockets)]
        self.phones = [maker] * cast.plays + [walk.open(f"phone{n}", maker.url) for n in range(cast.phones)]
        if cast.screen:
            walk.open("screen", f"/{self.code}/screen", wide=True)
        if self.room.in_lobby:
            self._lay_table()
        if self.room.settings.rules.in_turn:
            walk.open("overlay", f"/{self.code}/overlay", wide=True)
            do(maker.page, "broadcast", "share-cards")
            link = maker.page.locator("[data-overlay=secret] [data-link]").text_content()
            walk.did(maker, "shares the cards")
            walk.open("stream", f"/{self.code}/overlay#{link.partition('#')[2]}", wide=True)
        self._moves, self._wild = self._play(), 0

    @property
    def room(self):
        return self.server.states(self.code)[-1]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for puppet in self.onlooker, *self.sockets:
            puppet.close()

    def play(self, wild):
        """To the end, the story and the next deal."""
        walk, maker = self.walk, self.walk.chairs[0]
        self._reach("over", wild)
        maker.load(maker.url)
        walk.did(maker, "reloads")
        if "ending" in maker.sight["screens"]:
            do(maker.page, "story")
            walk.await_screen(maker, "story")
        for _ in range(wild // 5):
            walk.fool(maker)
        self._reach("deal", wild // 5)

    def _reach(self, phase, wild):
        """Make moves, with up to `wild` random actions among them."""
        walk, self._wild = self.walk, wild
        while self.room.step.kind != phase:
            if self._wild > 0 and self.chance.random() < 0.2:
                chair = self.chance.choice([walk.chairs[0], self.chance.choice(walk.chairs)])
                for _ in range(self.chance.randint(1, 6)):
                    walk.fool(chair)
                    self._wild -= 1
            else:
                next(self._moves)

    def _play(self):
        """What people who want to play would do. It yields after each action, for the monkey to cut in."""
        walk, step, rounds = self.walk, None, 0
        while True:
            rounds, step = (rounds + 1) * (step == self.room.step.id), self.room.step.id
            assert rounds < STUCK, f"the game is stuck in {self.room.step}, held by {self.room.holds}"
            yield from self._clear()
            if self.room.in_lobby:
                self._lay_table()
            self._answer_on_sockets()
            for chair in walk.chairs:
                looks = self.room.step.kind == "deal" or self.chance.random() < 0.2
                for names in [("hold",)] * looks + [*MOVES]:
                    if self.room.step.id == step and self.room.in_game and self._tap(chair, *names):
                        yield
                        # At times the finger stays on the card while the game moves on.
                        if self.chance.random() < 0.7:
                            walk.let_go(chair)
            yield from self._clear()
            if self.room.step.id == step:
                self._move_on(rounds)
            yield

    def _tap(self, chair, *names):
        tapped = self.walk.tap(chair, *names)
        if tapped:
            self.walk.tap(chair, "yes")
        return tapped

    def _clear(self):
        walk = self.walk
        for chair in walk.chairs:
            # The game moves on under an open sheet, too, and past a page that is cut off.
            if self._wild > 0 and self.chance.random() < 0.5:
                continue
            walk.go_back(chair)
            for name in CLEARING:
                if self._tap(chair, name):
                    yield

    def _move_on(self, rounds):
        walk = self.walk
        if any(self._tap(chair, *ONWARD) for chair in walk.chairs):
            return
        if (due := wake_at(self.room)) or self.room.holds or rounds % 10 < 9:
            self.server.set_clock(due or self.server.now + 10_000)
            # A room reads the clock when somebody comes.
            Puppet(self.server, self.code, token=self.onlooker.token).close()
            walk.did(None, "time passes")
            for chair in walk.chairs * (not due):
                walk.check(chair)
            return
        for chair in walk.chairs:
            if walk.tap(chair, "next") or (walk.tap(chair, "menu") and walk.tap(chair, "next")):
                walk.tap(chair, "yes")

    def _answer_on_sockets(self):
        """Those with no page answer at random, and give the controls back to those who have one."""
        for puppet in self.sockets:
            step, me = puppet.look().table["step"], puppet.me
            for question in me["questions"]:
                if question["picked"] is None and question["options"]:
                    picks = [self.chance.choice(question["options"])]
                    puppet.send(
                        "answer", step=step, seat=me["seat"], picks=picks, ability=question["ability"]
                    )
            if me["may_ready"] and puppet.table["phase"] == "deal":
                puppet.send("ready", step=step, seat=me["seat"])
            if me["owner"]:
                for chair in self.phones:
                    puppet.send("hand-over", member=self.room.keys.get(web_key(self.code, chair.token), 0))
        if self.sockets:
            self.walk.did(None, "the others answer")

    def _lay_table(self):
        """Seat the cast again, whoever the monkey has sent away or called in."""
        walk, room, cast = self.walk, self.room, self.cast
        keys = {web_key(self.code, one.token): one.token for one in (*walk.chairs, *self.sockets)}
        owner = room.members.get(room.console or room.owner)
        boss = Puppet(self.server, self.code, token=keys.get(owner and owner.key))
        boss.send("lock", on=False)
        for member in room.next_players:
            if member.key not in keys:
                boss.send("remove", member=member.id)
        names = iter(NAMES)
        for chair, name in zip(self.phones, names, strict=False):
            if chair.offers("name") and chair.offers("join"):
                chair.page.locator("input[name=name]").fill(name)
                walk.tap(chair, "join")
        for puppet, name in zip(self.sockets, names, strict=False):
            puppet.send("join", name=name)
        if cast.guests:
            boss.send("add-guests", names="\n".join(NAMES[-cast.guests :]))
        if cast.bots:
            boss.send("add-bots", count=cast.bots)
        boss.send("configure", **self.settings)
        boss.close()
        walk.did(None, "the table is laid")
