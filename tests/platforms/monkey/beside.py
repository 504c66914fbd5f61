"""The pages beside a game, where the monkey looks only for crashes."""

from tests.browser.kit import make_room
from tests.browser.organising import FIELD, Organiser, do


def _lobby(page):
    make_room(page, "device")
    page.locator("[name=names]").fill("\n".join(FIELD[:7]))
    do(page, "add-guests")


def _tournament(page):
    page.goto("/clubs")
    organiser = Organiser(page)
    organiser.fill(FIELD[:11], 2)
    organiser.seat()
    organiser.type_in(1, 1, don=1, blacks=(2, 3), sheriff=4, winner=0)


def _club(page):
    _tournament(page)
    page.locator("[data-tab=games]").tap()


# How each is prepared, and the buttons that open it from there.
BESIDE = {
    "editor": (_lobby, ("settings", "new-card")),
    "print": (_lobby, ("print-shop",)),
    "club": (_club, ()),
    "tournament": (_tournament, ()),
}


def roam(walk, place, wild):
    prepare, buttons = BESIDE[place]
    chair = walk.open("organiser")
    prepare(chair.page)
    chair.url = chair.page.url
    do(chair.page, *buttons)
    walk.await_screen(chair, place)
    for _ in range(wild):
        walk.fool(chair)
        if place not in chair.sight["screens"] and walk.chance.random() < 0.2:
            walk.go_back(chair)
            for name in buttons:
                walk.tap(chair, name)
