"""The words that follow from a card's data, as Fluent that picks among the sentences of cards.ftl."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from textwrap import indent
from typing import Any, NamedTuple

from mafia import content
from mafia.locales.sources import Texts, literal
from mafia.rules import TEAMS

Written = Mapping[str, Any]
"""A card or an ability, as its file has it."""

CASES = ("genitive", "dative", "accusative", "instrumental")
CARD_KEYS = (
    *("name", "noun", "short", "shown", "gist", "about", "rules"),
    *("turn", "who", "identify", "meet", "wake", "cue", "tell", "sleep", "yes", "no"),
    *CASES,
)
ABILITY_KEYS = ("ask", "hint", "prompt", "mark")
NOTHING = '{""}'


class Box(NamedTuple):
    """The cards that may speak of each other, and what they are called, in plain text."""

    cards: Mapping[str, Written]
    names: Texts
    nouns: Texts

    def gang_of(self, role: str) -> str | None:
        """The plain card of the gang that this card is in."""
        side = TEAMS[self.cards[role]["team"]]
        return side.card if side.gang else None

    def sought(self, tag: str) -> str | None:
        """The first card that answers to a tag."""
        return next((id for id, card in self.cards.items() if tag in (id, *card.get("tags", ()))), None)

    def about(self, term: str, tag: str) -> str:
        """A sentence about another card."""
        return f"{{ -{term}(card: {literal(self.names.get(self.sought(tag) or '', tag))}) }}"


def message(id: str, text: str) -> str:
    return f"{id} =\n" + "".join(f" {line}\n" for line in text.splitlines())


def choice(argument: str, texts: Mapping[str, str]) -> str:
    """One of `texts`, by an argument's value. The last serves for any other value."""
    *others, (last, usual) = texts.items()
    variants = [f" [{key}]\n{indent(text, '  ')}\n" for key, text in others if text != usual]
    if not variants:
        return usual
    return f"{{ ${argument} ->\n{''.join(variants)} *[{last}]\n{indent(usual, '  ')}\n}}"


def _usual(id: str) -> str:
    return f"{{ usual-{id} }}"


def _text(plain: str) -> str:
    return f"{{{literal(plain)}}}"


def _by_house(abilities: Sequence[Written], say: Callable[[Sequence[Written]], str]) -> str:
    """What `say` makes of the abilities, under whichever house rules patch them."""
    for at, ability in enumerate(abilities):
        for rule, patches in ability.get("house", {}).items():
            rest = {**ability, "house": {key: one for key, one in ability["house"].items() if key != rule}}
            texts = {
                value: _by_house([*abilities[:at], rest | patch, *abilities[at + 1 :]], say)
                for value, patch in {**patches, "other": {}}.items()
            }
            return choice(rule, texts)
    return say(abilities)


def _deed(ability: Written) -> str:
    effect = ability["effect"]
    deed = "shot" if effect.get("gang") else effect.get("how") or effect.get("what") or effect["type"]
    return "is" if deed == "team" else deed


def _looks(team: str) -> str:
    return "guilty" if TEAMS[team].gang else "clean"


def _marks(effect: Written) -> Iterator[str]:
    family = "lasting" if effect.get("lasts") == "game" else "marks"
    return (_usual(f"{family}.{mark}") for mark in dict.fromkeys(effect.get("marks", ())))


def _does(box: Box, ability: Written) -> Iterator[str]:
    effect = ability["effect"]
    yield _usual(_deed(ability))
    yield from _marks(effect)
    if "as" in effect:
        yield _usual(f"disguise.{_looks(effect['as'])}")
    if ability.get("targets") == 2 and effect["type"] != "learn":
        yield _usual("second")
    if effect.get("tells_gang"):
        yield _usual("tells_gang")
    if effect.get("becomes"):
        yield f"{_usual('becomes')} {box.about('takes', effect['becomes'])}"


def _limits(ability: Written) -> Iterator[str]:
    given = {**(ability["effect"] if _deed(ability) == "heal" else {}), **ability}
    usual = {"stops": "any", "oneself": "never", "repeat": True, "first_night": True, "nights": "all"}
    for limit, value in usual.items():
        if given.get(limit, value) != value:
            yield _usual(f"{limit}.{str(given[limit]).lower()}")
    if "uses" in ability:
        yield f"{{ -uses(n: {ability['uses']}) }}"


def _traits(box: Box, card: Written) -> Iterator[str]:
    if card.get("either") and len(card.get("abilities", ())) > 1:
        yield _usual("either")
    if card.get("last_say"):
        yield _usual("last_say")
    if survives := card.get("survives"):
        yield _usual("always") if survives == "always" else f"{{ -survives(n: {survives}) }}"
    if "looks" in card:
        yield _usual(f"looks.{_looks(card['looks'])}")
    yield from (box.about(tie, card[tie]) for tie in ("knows", "hears", "succeeds", "turns") if card.get(tie))
    if shows := card.get("shows"):
        how = "oneself" if shows.get("oneself") else shows["effect"]["type"]
        yield " ".join([_usual(f"shows.{shows['when']}"), _usual(f"showing.{how}"), *_marks(shows["effect"])])


def _answers(box: Box, card: Written) -> Texts:
    for effect in (ability["effect"] for ability in card.get("abilities", ())):
        what, tag = effect.get("what"), effect.get("tag", "")
        if what == "team" or (what == "is" and box.sought(tag)):
            yes = _usual(f"team-{tag}.with") if what == "team" else _text(box.nouns[box.sought(tag) or ""])
            return {"yes": yes, "no": f"{_usual('not')} {yes}"}
        if what in ("is", "same_side"):
            return {"yes": _usual(f"{what}.yes"), "no": _usual(f"{what}.no")}
    return {"yes": _usual("side.yes"), "no": _usual("side.no")}


def of_card(box: Box, role: str, asks: Sequence[str]) -> Texts:
    """Every key but `name`. `asks`: what each of the card's own abilities asks."""
    card, gang = box.cards[role], box.gang_of(role)
    abilities, traits = card.get("abilities", ()), list(_traits(box, card))
    side = f"wins-{card['wins']}" if card.get("wins", "team") != "team" else f"team-{card['team']}"
    rank = "" if gang is None else ".gang" if gang == role else ".member"

    def briefly(abilities: Sequence[Written]) -> str:
        return " ".join(sentence for ability in abilities for sentence in _does(box, ability))

    def in_full(abilities: Sequence[Written]) -> str:
        return "\n".join(" ".join([*_does(box, ability), *_limits(ability)]) for ability in abilities)

    sleeps = [] if gang else [_usual("sleeps")]
    brief, full = ([_by_house(abilities, say)] if abilities else sleeps for say in (briefly, in_full))
    return _answers(box, card) | {
        "noun": _text(box.nouns[role]),
        "short": "{ card-noun }",
        "gist": briefly(abilities[:1]) or next(iter(traits), _usual(side)),
        "about": " ".join([_usual(f"{side}.you"), *brief, *traits]),
        "rules": "\n".join(filter(None, [_usual(side), *full, " ".join(traits)])),
        "wake": " ".join([_usual("wake"), *asks[:1]]),
        "cue": asks[0] if asks else _usual("cue"),
        **{key: _usual(key) for key in ("shown", "turn", "sleep", *CASES)},
        **{key: _usual(key + rank) for key in ("who", "identify")},
        **(
            {"meet": _usual("meet"), "tell": _usual("tell.gang")}
            if gang == role
            else {"tell": _usual("tell")}
        ),
    }


def questions(ability: Written) -> list[str]:
    """The ids under which an ability is asked: a second target is a second question."""
    return [ability["id"], f"{ability['id']}-2"][: ability.get("targets", 1)]


def of_ability(ability: Written) -> dict[str, Texts]:
    """The words of each of its questions. The second has only those that differ."""
    second = "compared" if _deed(ability) == "same_side" else "second"
    texts = (
        {key: _usual(f"{_deed(ability)}.{key}") for key in ABILITY_KEYS},
        {key: _usual(f"{second}.{key}") for key in ("ask", "prompt")},
    )
    return dict(zip(questions(ability), texts, strict=False))


def _call(box: Box, role: str) -> Iterator[tuple[int, str, str]]:
    """The card's name at each place in the night that house rules can give it."""
    card = box.cards[role]
    abilities = card.get("abilities", ())
    dealt = f"team_{card['team']}" if box.gang_of(role) == role else f"n_{role}"
    patches = [
        patch for one in abilities for rule in one.get("house", {}).values() for patch in rule.values()
    ]
    for place in {content.wakes(one) for one in (*abilities, *patches)}:

        def say(patched: Sequence[Written], place: int = place) -> str:
            first = min(content.wakes(one) for one in patched)
            return _text(f"{box.nouns[role]}, ") if first == place else NOTHING

        yield place, role, choice(dealt, {"0": NOTHING, "other": _by_house(abilities, say)})


def calls(box: Box, roles: Iterable[str]) -> str:
    """The cards of the deck in the order in which they wake, each with a comma and a space after it."""
    return "".join(text for *_, text in sorted(one for role in roles for one in _call(box, role)))
