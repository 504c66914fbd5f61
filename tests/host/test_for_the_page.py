"""What the views say so that a page need work nothing out."""

from mafia.host import commands as cmd
from mafia.host.items import Ballot
from mafia.host.views.guide import guide_of
from tests.host.kit import Evening


def test_the_guide_says_whether_a_deck_has_unasked_news_or_a_card_to_show():
    def guide(card):
        made = guide_of(Evening.dealt(f"{card} commissar mafia citizen citizen citizen").table)
        return made.tidings, made.showing

    assert [guide(card) for card in ("sergeant", "turncoat", "two_face", "spy")] == [(True, ())] * 4
    assert [guide(card) for card in ("doctor", "kamikaze", "tramp")] == [(False, ())] * 3
    assert guide("mayor") == (False, ("mayor",))


def test_a_ballot_says_who_had_two_votes():
    evening = Evening.by_day("mayor mafia citizen citizen citizen", ballot="open")
    evening.do(1, cmd.Show(evening.step, 1, 1)).until("vote").pick(dict.fromkeys(range(1, 6), 3)).next()
    [ballot] = evening.items(kind=Ballot)
    assert (ballot.doubled, dict(ballot.counts)[3]) == ((1,), 6)


def test_a_changed_card_is_told_with_its_number_and_the_console_knows_each():
    evening = Evening.at_night(
        "two_face hitman mafia citizen citizen citizen citizen", "console", guests="all"
    )
    evening.until("call", "two_face").pick({0: 3}, by="owner").until("tell", "two_face")
    assert (evening.me("owner").tidings.copy, evening.me("owner").copies) == (2, {2: 1})
    assert evening.until("discussion").me("owner").copies == {1: 2, 2: 1}
