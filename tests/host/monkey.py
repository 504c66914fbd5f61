"""Random evenings: sensible answers mixed with every other command, from every kind of viewer."""

from collections import Counter
from decimal import Decimal
from random import Random
from typing import get_args

from mafia.host import commands as cmd
from mafia.host.grades import Grade
from mafia.host.items import Reason
from mafia.rules import HOUSE_RULE_VALUES, PRESETS, Role, fill_deck, refuse_deck
from mafia.rules.moves import DecreeKind
from tests.host.kit import Evening
from tests.rules.own import random_own

WAYS = ["table", "device", "console", "online", "telegram"]
TEXTS = ["Аня", "аня", "<b>", "", "\u200b", "Б" * 600, "Оля, Петя", "{ $x }", "Z\n1. Y"]


def random_cards(chance, players, own=()):
    """A legal deck for so many players, from the whole library, with some cards twice."""
    while True:
        picked = chance.choices([*Role, *(card.id for card in own)], k=chance.randint(1, players - 2))
        cards = {Role.MAFIA: int(chance.random() < 0.8)} | Counter(picked + picked[: chance.randint(0, 1)])
        deck = fill_deck(cards, players)
        if sum(deck.values()) == players and not refuse_deck(deck, own):
            return cards


def open_evening(chance):
    evening = Evening(way := chance.choice(WAYS))
    evening.chance = Random(chance.random())
    players = chance.randint(3, 11)
    for seat in range(1, players + 1):
        if chance.random() < 0.1:
            evening.do("owner", cmd.AddBots())
        elif way == "device" or (way in ("table", "console") and chance.random() < 0.15):
            evening.do("owner", cmd.AddGuests(f"Гость{seat}"))
        else:
            key = "owner" if seat == 1 and way != "console" and chance.random() < 0.5 else str(seat)
            evening.online.add(key)
            evening.do(key, cmd.Join(f"Игрок{seat}"))
    rules = {key: chance.choice(values) for key, values in HOUSE_RULE_VALUES.items()}
    timers = {
        "free_sitting": chance.choice([0, 9]),
        "signal": chance.choice([0, 5]),
        "last_word": chance.choice([0, 30]),
        "call": chance.choice([0, 30]),
    }
    night, real = chance.choice(["together", "called"]), chance.random() < 0.5
    evening.do("owner", cmd.Configure(rules=rules, timers=timers, night=night, real_cards=real))
    if players == 10:
        options = {key: rules[key] for key in PRESETS["sport"].options}
        evening.do("owner", cmd.Configure("sport", options))
    elif players > 6:
        own = random_own(chance) if chance.random() < 0.3 else ()
        evening.do("owner", cmd.Configure(cards=random_cards(chance, players, own), own=own))
    return evening.do("owner", cmd.Start(evening.step))


def viewers(evening):
    return sorted({*evening.room.keys, "owner", "stranger", "newcomer"})


def boss(evening):
    room = evening.room
    member = room.members.get(room.console or room.owner)
    return member.key if member else "owner"


def sensible_move(evening, chance):
    """(key, command) that a viewer's own screen offers, or None."""
    key = chance.choice(viewers(evening))
    me = evening.me(key)
    if me.shows and chance.random() < 0.5:
        return key, cmd.Show(evening.step, me.shows[0].seat, chance.choice(me.shows[0].options))
    if me.questions:
        question = chance.choice(me.questions)
        count = question.most if question.kind == "identify" else chance.randint(1, question.most)
        # Few targets, so that attacks meet heals and votes tie.
        options = question.options[: max(3, count)] if chance.random() < 0.6 else question.options
        picks = tuple(chance.sample(options, min(count, len(options))))
        passes = (
            question.kind in ("power", "confirm", "lift", "blast")
            and not question.fixed
            and not question.picked
            and chance.random() < 0.2
        )
        return key, cmd.Answer(evening.step, question.seat, () if passes else picks, question.ability)
    if me.may_ready:
        return key, cmd.Ready(evening.step, chance.choice(me.may_ready))
    return None


def any_commands(evening, chance):
    """One of every command, with arguments that may or may not make sense."""

    def seat():
        return chance.randint(-1, 12)

    def flip():
        return chance.random() < 0.5

    def swap():
        (one, first), (other, second) = chance.sample(list(enumerate(evening.room.game.roles, 1)), 2)
        return (one, second), (other, first)

    step, text, role = (
        evening.step - (chance.random() < 0.05),
        chance.choice(TEXTS),
        chance.choice(list(Role)),
    )
    claims = [claim.id for claim in evening.room.claims]
    order = [member.id for member in evening.room.next_players]
    return [
        cmd.Join(text),
        cmd.Upload(chance.choice([3, 10**6]), chance.choice([0, 1]), b"\xff\xd8\xff"),
        cmd.Portray(seat(), photo=chance.choice(["", text])),
        cmd.PlayMusic(flip()),
        cmd.Mute(seat(), flip()),
        cmd.LinkCall(text),
        cmd.Leave(),
        cmd.AddGuests(text),
        cmd.Rename(seat(), text),
        cmd.AddBots(chance.choice([1, 30])),
        cmd.Remove(seat()),
        cmd.Reorder(tuple(chance.sample(order, len(order)))),
        cmd.Claim(seat()),
        cmd.HandOver(seat()),
        cmd.PassConsole("p" * 32),
        cmd.Reseat(seat(), chance.choice(["phone", "guest", "bot"])),
        cmd.Approve(chance.choice([0, *claims])),
        cmd.TakeControls(),
        cmd.Speak(flip()),
        cmd.Share(flip()),
        cmd.Lock(chance.random() < 0.2),
        cmd.Configure(night=chance.choice(["together", "called"]), rules={text: True} if flip() else {}),
        cmd.Start(step),
        cmd.Reopen(step),
        cmd.Finale(step, chance.choice([None, 0, 3])),
        cmd.Shut(),
        cmd.Pause(flip()),
        cmd.Delay(flip()),
        cmd.AddTime(step),
        cmd.Next(step),
        cmd.Hurry(),
        cmd.Answer(step, seat(), tuple(seat() for _ in range(chance.randint(0, 3)))),
        cmd.Answer(step, chance.choice([0, seat()])),
        cmd.Ready(step, seat(), flip()),
        cmd.Peek(seat()),
        cmd.Affirm(chance.randint(-1, 3)),
        cmd.Say(text, chance.choice(["all", "mafia", "dead"])),
        cmd.State(
            chance.choice(["claim", "check", "suspect"]),
            seat(),
            role,
            flip(),
            Reason("x") if flip() else None,
            seat=chance.choice([0, seat()]),
        ),
        cmd.GiveTotals(step, tuple((s, chance.randint(0, 2)) for s in evening.table.candidates[:2])),
        cmd.NameVerdict(step, chance.choice([None, seat()])),
        cmd.Correct(step, swap() if evening.room.play.game and flip() else ((seat(), role),)),
        cmd.Undo(step, chance.choice([1, 1, 2, 5, 99])),
        cmd.Redo(step),
        cmd.Show(step, seat(), chance.choice([None, seat()])),
        cmd.Foul(fouler := seat(), min(4, evening.room.play.fouls.get(fouler, 0) + chance.randint(0, 1))),
        cmd.TechFouls(seat(), ("minor", "major")[: chance.randint(0, 2)]),
        cmd.Forfeit(step - (chance.random() < 0.9), seat()),
        cmd.Disqualify(seat()),
        cmd.GiveGrades(chance.randint(0, 2), {seat(): Grade(Decimal(chance.randint(-1, 8)) / 10)}, flip()),
        cmd.ShareCards(chance.choice("st") * 32),
        cmd.RevokeCards(),
        cmd.Decree(step, chance.choice(get_args(DecreeKind)), seat()),
    ]


def stir(evening, chance):
    """Make one thing happen."""
    roll = chance.random()
    if roll < 0.62:
        if move := sensible_move(evening, chance):
            refusal = evening.send(*move)
            # Only the device in the middle offers what the rules may refuse.
            assert refusal is None or (move[1].seat == 0 and evening.room.night_form == "device"), refusal
    elif roll < 0.68:
        evening.wait(chance.choice([1, 6, 50]))
    elif roll < 0.76:
        evening.send(boss(evening), cmd.Next(evening.step))
    elif roll < 0.78:
        evening.online ^= {chance.choice([key for key in viewers(evening) if not key.startswith("bot:")])}
        evening.owner_away = boss(evening) not in evening.online
        evening.notice()
    else:
        command = chance.choice(any_commands(evening, chance))
        key = boss(evening) if chance.random() < 0.5 else chance.choice(viewers(evening))
        ends_it = isinstance(command, cmd.Shut) or (isinstance(command, cmd.Reopen) and evening.room.in_game)
        if not ends_it:
            evening.send(key, command)


def finish(evening, chance):
    for _ in range(3000):
        if not evening.room.in_game:
            return
        if evening.room.owner is None and evening.room.console is None:
            evening.send("newcomer", cmd.Join("Новичок"))
            for key in viewers(evening):
                evening.send(key, cmd.TakeControls())
            if evening.room.owner is None:
                return
        if evening.send(boss(evening), cmd.Next(evening.step)) and (move := sensible_move(evening, chance)):
            evening.send(*move)
    raise AssertionError("the game never ended")
