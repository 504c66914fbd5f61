"""Random cards of one's own: any mix of parts that the rules accept."""

from typing import get_args

from mafia.rules import TEAMS, Ability, Card, Face, Refusal, Role, Showing, own_cards
from mafia.rules.effects import Attack, Block, Disguise, Guard, Learn, Mark, MarkKind, Note


def _mark(chance):
    marks = chance.sample(get_args(MarkKind), chance.randint(1, 2))
    return Mark(tuple(marks), chance.choice(["day", "day", "game"]))


def _ability(chance, id, ids):
    what = chance.choice(["side", "same_side", "is", "team", "card", "visitors"])
    tag = {"is": chance.choice(["detective", *ids]), "team": chance.choice(list(TEAMS))}.get(what, "")
    becomes = chance.choice(ids) if chance.random() < 0.2 else None
    effect = chance.choice(
        [
            Attack(),
            Guard(chance.choice(["heal", "take"]), chance.choice(["any", "one_attack", "gang"])),
            Block(),
            *[Learn(what, tag, chance.random() < 0.3, becomes)] * 2,
            Disguise(chance.choice(list(TEAMS))),
            _mark(chance),
            Note(),
        ]
    )
    return Ability(
        id,
        effect,
        wakes=chance.randint(0, 100),
        oneself=chance.choice(["never", "once", "unlimited"]),
        repeat=chance.random() < 0.7,
        uses=chance.choice([None, None, 1, 2]),
        first_night=chance.random() < 0.8,
        nights=chance.choice(["all", "all", "odd", "even"]),
        targets=chance.choice([1, 1, 2]),
    )


def _card(chance, id, ids):
    def rarely(*values, usual=None):
        return chance.choice(values) if chance.random() < 0.15 else usual

    effect = chance.choice([Attack(), _mark(chance)])
    return Card(
        id,
        chance.choice(["town", "town", *TEAMS]),
        tuple(_ability(chance, name, ids) for name in ("a", "b", "c")[: chance.choice([0, 1, 1, 2, 3])]),
        either=chance.random() < 0.3,
        last_say=rarely(True, usual=False),
        survives=rarely(1, 2, "always", usual=0),
        looks=rarely(*TEAMS),
        wins=rarely("jailed", "never", usual="team"),
        knows=rarely(*ids, usual=""),
        hears=rarely(*ids, usual=""),
        succeeds=rarely(*ids, usual=""),
        turns=rarely(*ids),
        shows=rarely(Showing(chance.choice(["discussion", "jailed", "out"]), effect, chance.random() < 0.3)),
        face=Face(
            chance.choice(["Ведьма", "<b>{ $x }", "Шут"]) + id[-1], chance.choice(["", 'Встаём! "*[x]'])
        ),
    )


def random_own(chance, count=12):
    cards = ()
    while len(cards) < count:
        ids = [*map(Role, ("mafia", "yakuza", "hitman", "doctor", "spy")), *(card.id for card in cards)]
        more = own_cards((*cards, _card(chance, Role(f"own_{len(cards)}"), ids)))
        cards = cards if isinstance(more, Refusal) else more
    return cards
