"""The built page needs nothing that iOS 16.0 lacks."""

import pytest

from mafia.server.web.files import PAGE
from tests.platforms.too_new import in_script, in_styles

# Without these the page only looks a little plainer, or they are for a mouse.
STYLES_IT_DOES_WITHOUT = {
    "@page",
    "break-after: avoid",
    "text-wrap",
    "scrollbar-color",
    "resize",
    "cursor: default",
    "cursor: pointer",
    "cursor: progress",
}
# Each is looked for before it is used.
CALLS_IT_DOES_WITHOUT = {
    "navigator.userActivation",
    "navigator.vibrate",
    "navigator.wakeLock",
    "moveBefore",
    "Symbol.dispose",
}


def built(kind):
    return "\n".join(file.read_text(encoding="utf-8") for file in PAGE.rglob(f"*.{kind}"))


def test_the_styles():
    assert in_styles(built("css")) - STYLES_IT_DOES_WITHOUT == set()


def test_the_scripts():
    assert in_script(built("js")) - CALLS_IT_DOES_WITHOUT == set()


@pytest.mark.parametrize(
    ("css", "found"),
    [
        ("@media (hover:hover){a{justify-content:safe center}}", "justify-content: safe"),
        ("a{display:grid}p{align-content:center}", "align-content on the block p"),
        ("dialog::backdrop{background:var(--bg)}", "var() in dialog::backdrop"),
        ("a{color:color-mix(in srgb,red,blue)}", "color-mix()"),
        ("a{height:calc(2lh + 1px)}", "lh"),
        ("a{field-sizing:content}", "field-sizing"),
        ("a:user-invalid{color:red}", ":user-invalid"),
        ("@starting-style{a{opacity:0}}", "@starting-style"),
        ("@media (scripting:none){a{opacity:0}}", "@media (scripting)"),
    ],
)
def test_the_check_finds_a_newer_style(css, found):
    assert in_styles(css) == {found}


@pytest.mark.parametrize(
    ("script", "found"),
    [
        ("e.checkVisibility()", "checkVisibility"),
        ("URL.parse(e)", "URL.parse"),
        ("AbortSignal.any([e,t])", "AbortSignal.any"),
        ("e=new OffscreenCanvas(1,1)", "OffscreenCanvas"),
        ("requestIdleCallback(e)", "requestIdleCallback"),
        ("RegExp(`(?<=a)b`)", "(?<="),
    ],
)
def test_the_check_finds_a_newer_call(script, found):
    assert in_script(script) == {found}
