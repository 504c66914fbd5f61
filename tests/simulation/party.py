"""The people of one room: how they gather, what they get up to, and how they finish the game."""

from types import SimpleNamespace

from mafia.host import commands as cmd
from mafia.rules import HOUSE_RULE_VALUES, PRESETS
from tests.host.monkey import any_commands, random_cards
from tests.rules.own import random_own
from tests.simulation.phone import Phone, duty


class Party:
    def __init__(self, way, ledger, dial, chance):
        self.way, self.ledger, self._dial, self._chance = way, ledger, dial, chance
        self.phones = []
        self.owner = self._phone("owner")
        self._phone("stranger")

    @staticmethod
    def key(way, name):
        return f"tg:{name}" if way == "telegram" else str(name)

    def _phone(self, name):
        self.phones.append(Phone(self.key(self.way, name), self.ledger, self._dial))
        return self.phones[-1]

    def preparations(self):
        """The (phone, command) pairs that make a table ready to start, in any order."""
        way, chance, owner = self.way, self._chance, self.owner
        players = chance.choice([3, 4, 5, 5, 6, 6, 7, 7, 8, 10])
        sport = chance.random() < 0.15
        players = 10 if sport else players
        bots = chance.choice([1, 2]) if chance.random() < 0.15 else 0
        if bots:
            yield owner, cmd.AddBots(bots)
        guests = []
        for seat in range(1, players - bots + 1):
            if way == "device" or (way in ("table", "console") and chance.random() < 0.15):
                guests.append(f"Гость{seat}")
            else:
                plays = seat == 1 and way in ("table", "online") and chance.random() < 0.5
                yield owner if plays else self._phone(seat), cmd.Join(f"Игрок{seat}")
        if guests:
            yield owner, cmd.AddGuests(", ".join(guests))
        if sport:
            options = {key: chance.choice(values) for key, values in PRESETS["sport"].choices.items()}
            night, real_cards = chance.choice(["together", "called"]), chance.random() < 0.5
            yield owner, cmd.Configure("sport", options, night=night, real_cards=real_cards)
            return
        own = random_own(chance, 4) if players > 5 and chance.random() < 0.2 else ()
        yield (
            owner,
            cmd.Configure(
                rules={key: chance.choice(values) for key, values in HOUSE_RULE_VALUES.items()},
                cards=random_cards(chance, players, own) if players > 5 else None,
                own=own,
                timers={"last_word": chance.choice([0, 30]), "call": chance.choice([0, 30])},
                night=chance.choice(["together", "called"]),
                real_cards=chance.random() < 0.5,
            ),
        )

    def _boss(self):
        bosses = [phone for phone in self.phones if phone.me and (phone.me.owner or phone.me.console)]
        return next((phone for phone in bosses if phone.me.console), bosses[0] if bosses else self.owner)

    def _do_duties(self, share):
        """Whether anyone had one. Those who act do so in the same instant."""
        busy = False
        for phone in self.phones:
            if phone.me and not phone.unanswered and (command := duty(phone, self._chance)):
                busy = True
                if self._chance.random() < share:
                    phone.send(command)
        return busy

    def stir(self):
        """Play, with some of every other command, each from what its sender happens to see."""
        chance, boss = self._chance, self._boss()
        phone, roll = chance.choice(self.phones), chance.random()
        if not (phone.me and boss.me):
            return
        if roll < 0.15:
            talkers = [phone for phone in self.phones if phone.me and phone.me.channel]
            phone = chance.choice(talkers) if talkers else phone
            phone.send(phone.remark())
        elif roll < 0.4:
            phone = chance.choice([phone, boss])
            seen = SimpleNamespace(step=phone.table.step, table=phone.table, room=self.ledger.room)
            command = chance.choice(any_commands(seen, chance))
            if not isinstance(command, (cmd.Shut, cmd.Reopen, cmd.Say)):
                phone.send(command)
        elif roll < 0.5 or not self._do_duties(share=0.5):
            ending = {"lobby": cmd.Start, "over": cmd.Reopen}.get(boss.table.phase, cmd.Next)
            boss.send(ending(boss.table.step))

    def finish(self):
        """Do what the screens ask and no more: only a human host closes a step. Whether anyone acted."""
        boss, room = self._boss(), self.ledger.room
        if room.locked:
            keyholder = next(p for p in self.phones if p.key == room.members[room.console or room.owner].key)
            if not keyholder.unanswered:
                keyholder.send(cmd.Lock(False))
        if any(phone.unanswered or not phone.greeted for phone in self.phones):
            return True
        table = boss.table
        if holds := [hold for hold in table.holds if hold != "eyes"] or table.holds * (self.way == "console"):
            self._lift(holds[0], boss)
        elif not table.holds and not self._do_duties(share=1):
            if self.way != "console":
                return False
            boss.send(cmd.Next(table.step))
        return True

    def _lift(self, hold, boss):
        if boss.table.owner is None and boss.table.console is None:
            self._phone(f"heir{len(self.phones)}").send(cmd.Join(f"Новичок{len(self.phones)}"))
        else:
            boss.send(
                {"speaker": cmd.Speak(), "shared": cmd.Share(), "delay": cmd.Delay(False)}.get(
                    hold, cmd.Pause(False)
                )
            )
