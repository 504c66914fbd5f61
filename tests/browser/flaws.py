"""What no screen may have: accessibility faults in either theme, spills and small targets."""

from tests.browser.kit import axe_violations

# Anything that a reader would have to scroll sideways to, or that the edge of the display cuts off.
SPILLS = """() => [...document.querySelectorAll("body *")].filter(element => {
    if (element.closest("svg, .unseen") || !element.checkVisibility()) return false;
    const { overflowX, display } = getComputedStyle(element);
    const scrolls = overflowX == "auto" && element.scrollWidth > element.clientWidth;
    const box = element.getBoundingClientRect();
    return scrolls || (display != "inline" && (box.left < -1 || box.right > innerWidth + 1));
}).map(element => element.outerHTML.slice(0, 120))"""
SMALL_TARGETS = """() => [...document.querySelectorAll("button, a")].filter(element => {
    const box = element.getBoundingClientRect();
    return element.checkVisibility() && Math.min(box.width, box.height) < 43;
}).map(element => element.outerHTML.slice(0, 120))"""
TURN_THEME = """() => {
    const root = document.documentElement.dataset;
    root.theme = root.theme == "day" ? "night" : "day";
}"""


def flaws(page):
    found = axe_violations(page)
    page.evaluate(TURN_THEME)
    # A theme changes only colours.
    found += axe_violations(page, only="color-contrast")
    page.evaluate(TURN_THEME)
    return found + page.evaluate(SPILLS) + page.evaluate(SMALL_TARGETS)
