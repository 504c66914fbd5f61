"""The catalogue chooses the sentences of the rules in force, so it is tested like code."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from mafia.host.settings import Settings
from mafia.host.staging import STAGINGS
from mafia.host.views.guide import guide_for, guide_of
from mafia.locales import LANGUAGES, words
from mafia.rules import CLASSIC, FILLER, HOUSE_RULE_VALUES, HouseRules, Role
from tests.host.kit import Evening

SECTIONS = ["short", "night", "order", "day", "end", "secrets", "host"]


def paragraphs(language, rules, roles=tuple(Role), night="called", sections=None):
    cards = {role: 1 for role in roles if role != FILLER}
    facts = guide_for(Settings(rules=rules, cards=cards, night=night), STAGINGS["table"]).facts
    told = [words(language, f"rules-{name}", **facts) for name in sections or SECTIONS]
    told += [words(language, "card-rules", role=role, **facts) for role in roles if not sections]
    lines = (line for text in told for line in text.splitlines())
    return [line.strip() for line in lines if line.strip()]


def any_table(chance):
    rules = HouseRules(**{key: chance.choice(values) for key, values in HOUSE_RULE_VALUES.items()})
    return rules, [role for role in Role if role in (Role.CITIZEN, Role.MAFIA) or chance.random() < 0.6]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("key", HOUSE_RULE_VALUES)
def test_every_value_of_a_house_rule_is_told_differently(language, key):
    values = HOUSE_RULE_VALUES[key]
    told = {tuple(paragraphs(language, replace(CLASSIC.rules, **{key: value}))) for value in values}
    labels = {words(language, f"rule-{key}.{str(value).lower()}") for value in values}
    assert len(told) == len(labels) == len(values)


@pytest.mark.parametrize(
    ("role", "sentence"),
    [
        ("yakuza", "Выбыли обе банды"),
        ("jester", "побеждает при любом итоге"),
        ("two_face", "его победы не делит"),
        ("turncoat", "Последними меняются карты"),
        ("kamikaze", "а сам он никого не забирает"),
        ("mayor", "Открыть её можно"),
        ("bodyguard", "потом охрану"),
        ("thief", "Сначала помехи"),
        ("lawyer", "две разные маскировки"),
    ],
)
def test_a_ruling_is_told_only_where_a_card_needs_it(role, sentence):
    def told(*more):
        return sentence in " ".join(paragraphs("ru", CLASSIC.rules, ("mafia", *more), sections=SECTIONS))

    assert told(role) and not told("commissar", "doctor", "mistress", "maniac")


def test_only_a_deck_that_needs_them_has_the_order_of_effects_and_the_numbers_of_copies():
    def guide(**cards):
        table = Evening.dealt(" ".join(" ".join([role] * n) for role, n in cards.items())).table
        return guide_of(table)

    plain, twins = guide(mafia=2, doctor=1, citizen=4), guide(mafia=2, bodyguard=2, citizen=3)
    assert ("order" in plain.sections, plain.facts["copies"]) == (False, "false")
    assert ("order" in twins.sections, twins.facts["copies"]) == (True, "true")


def test_any_mix_of_rules_reads_as_whole_sentences_and_alike_in_both_languages():
    chance = Random(1)
    for _ in range(150):
        table = (*any_table(chance), chance.choice(["called", "together"]))
        russian, english = (paragraphs(language, *table) for language in LANGUAGES)
        assert len(russian) == len(english)
        for line in russian + english:
            assert line[0].isupper(), line
            assert line[-1] in ".:", line
            assert not re.search(r"  | [,.:]|[,.:]\w|[,.:]{2}", line), line


@pytest.mark.parametrize("seed", range(12))
def test_the_order_of_calls_that_is_told_is_the_one_that_is_played(seed):
    chance = Random(seed)
    extras = ("KA", "D", "L", "X", "GN")
    cards = "Mcccccc" + "".join(chance.choice(rivals) for rivals in extras if chance.random() < 0.8)
    rules = {key: chance.choice(HOUSE_RULE_VALUES[key]) for key in ("mistress", "call_order")}
    evening = Evening.at_night(cards, "device", **rules).until("morning")
    woken = [words("en", "card-noun", role=line[1]) for line in evening.heard() if line[0] == "wake"]
    order = paragraphs("en", evening.game.rules, evening.game.roles, sections=["night"])[1]
    assert order.endswith(f": {', '.join(woken)}, and in the morning the whole town.")
