"""Every sentence and award of a story is borne out by its game, over random games and house rules."""

import re
from random import Random

import pytest

from mafia.locales import words
from mafia.rules import HOUSE_RULE_VALUES, HouseRules
from mafia.rules import events as ev
from mafia.rules.effects import Guard, Learn
from mafia.sheet import Sheet, read_sheet
from mafia.story import write_story
from mafia.story.beats import beats_of
from tests.referee import sport
from tests.referee.writing import to_toml
from tests.rules.random_games import positions
from tests.story.claims import KNOWN, holds
from tests.story.crowded import crowded_game

GAMES = 150
CROWDED = 550
SPORT = 60


@pytest.fixture(scope="module")
def told():
    """Each seed's game and story, and the messages and arguments behind each sentence."""
    sentences, stories = {}, []

    def noted(language, message, **arguments):
        text = words(language, message, **arguments)
        if (message, arguments) not in sentences.setdefault(text, []):
            sentences[text].append((message, arguments))
        return text

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("mafia.sheet.narrator.words", noted)
        for seed in range(GAMES + CROWDED + SPORT):
            chance = Random(f"truth{seed}")
            rules = HouseRules(**{key: chance.choice(values) for key, values in HOUSE_RULE_VALUES.items()})
            if seed < GAMES + CROWDED:
                game = [*positions(rules, chance)][-1] if seed < GAMES else crowded_game(rules, chance)
            else:
                game = read_sheet(to_toml(sport.play(seed)[0]).encode()).game
            sentences = {}
            stories.append((seed, game, write_story(Sheet("classic", None, game), "en"), sentences))
    return stories


def test_every_sentence_is_true_of_its_scene(told):
    met = set()
    for seed, game, story, sentences in told:
        for at, (beat, scene) in enumerate(zip(beats_of(game), story.scenes[:-1], strict=True)):
            # A candidate's count is followed by the voters, which the next test checks.
            texts = [line if line in sentences else line.partition(" (")[0] for line in scene.lines]
            texts += scene.near_misses
            if story.turning_point and story.turning_point.scene == at:
                texts += re.split(r"(?<=\.) ", story.turning_point.text)
            for text in texts:
                # An argument that a sentence does not show may differ between two of its uses.
                true = {one for one, says in sentences[text] if holds(one, says, beat.moments, game)}
                assert true, (seed, scene.title, text)
                met |= true
    assert KNOWN.keys() - met == set()


def test_nothing_that_happened_is_left_untold(told):
    for seed, game, story, sentences in told:
        for beat, scene in zip(beats_of(game), story.scenes, strict=False):
            text = "\n".join(scene.lines)
            changed = [seat for seat in game.seats if beat.before.role(seat) != beat.after.role(seat)]
            for seat in (*changed, *(out.seat for out in beat.outs)):
                assert f"{{{seat}}} (" in text, (seed, scene.title, seat)
            said = [arguments for line in scene.lines for _, arguments in sentences.get(line, ())]
            named = {(one.get("role"), one.get(key)) for one in said for key in ("player", "other")}
            for visit in (visit for visit in beat.visits if not visit.ability.of_gang):
                assert (visit.card.id, f"{{{visit.target}}}") in named, (seed, scene.title, visit)


def test_every_vote_of_a_tally_is_accounted_for(told):
    for seed, game, story, _ in told:
        for beat, scene in zip(beats_of(game), story.scenes, strict=False):
            for voted in (voted for voted in beat.events(ev.Voted) if not voted.by_totals):
                rows = re.findall(r"^\{(\d+)\}: (\d+) votes? \((.*)\)$", "\n".join(scene.lines), re.M)
                assert sum(int(count) for _, count, _ in rows) == sum(dict(voted.counts).values()), seed
                for seat, count, voters in rows:
                    named = [(int(voter), int(seat)) for voter in re.findall(r"\{(\d+)\}", voters)]
                    named += [(int(voter), int(seat)) for voter in re.findall(r"\{(\d+)\} ×2", voters)]
                    unnamed = sum(map(int, re.findall(r"(\d+) by default", voters)))
                    assert set(named) <= set(voted.pairs) and len(named) + unnamed == int(count), seed


def earned(award, seat, game, story):
    moments = [moment for beat in beats_of(game) for moment in beat.moments]
    nights = [(at, dawn) for at, dawn in moments if isinstance(dawn, ev.Dawned)]
    votes = [(at, *pair) for at, event in moments if isinstance(event, ev.Voted) for pair in event.pairs]
    # A card's name may end in a digit.
    numbers = [int(number) for number in re.findall(r"(?<=[ {])\d+", award.reason)]
    peak = max(story.characters[seat - 1].suspicion)

    visits = [
        (at, dawn, whom, at.card(seat).ability(id).effect)
        for at, dawn in nights
        for who, whom, id in dawn.actions
        if who == seat
    ]

    match award.code:
        case "vote":
            hits = [
                at.team(whom) != "town" for at, who, whom in votes if who == seat and at.card(who).of_town
            ]
            return numbers == [sum(hits), len(hits)]
        case "save":
            saves = [
                (at.round, whom)
                for at, dawn, whom, effect in visits
                if isinstance(effect, Guard) and whom in dawn.saved
            ]
            return (numbers[0], [*numbers, seat][1]) in saves
        case "check":
            finds = {
                whom
                for at, dawn, whom, effect in visits
                if isinstance(effect, Learn) and effect.what == "side"
                if ev.Finding(seat, (whom,), True) in dawn.findings
                if at.card(whom).gang and at.card(seat).of_town
            }
            return set(numbers) == finds
        case "shadow":
            named = any(whom == seat != who for _, who, whom in votes)
            unseen = numbers == [peak] if peak else not named
            return seat in game.alive and game.card(seat).gang and peak <= 25 and unseen
        case "best-move":
            ((at, move),) = [
                (at, one) for at, one in moments if isinstance(one, ev.Named) and one.seat == seat
            ]
            hits = sum(at.card(named).gang for named in move.named)
            return numbers == [hits, len(move.named)] and hits > 1 and at.card(seat).of_town
        case "wronged":
            return ev.Jailed(seat) in game.history and game.card(seat).of_town and numbers == [peak]
        case "lone":
            return ev.Jailed(seat) in game.history and game.card(seat).wins == "jailed"


def test_every_award_was_earned(told):
    met = set()
    for seed, game, story, _ in told:
        for award in story.awards:
            assert all(earned(award, seat, game, story) for seat in award.seats), (seed, award)
            met.add(award.code)
    assert met == {"vote", "save", "check", "shadow", "wronged", "lone", "best-move"}
