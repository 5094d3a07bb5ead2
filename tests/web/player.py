"""Playing in a browser as a person does."""

from contextlib import contextmanager
from urllib.parse import urlencode, urljoin

PHONE = {"viewport": {"width": 375, "height": 720}, "has_touch": True, "is_mobile": True}
_POSITION = "() => page.dataset.stamp + document.getElementById('prompt').innerText"
_OPTIONS = f"""() => [
    ({_POSITION})(),
    [...document.querySelectorAll('.option')].map(o => JSON.parse(o.dataset.points ?? '[]')),
]"""
_MOVED = f"""async before => {{
    for (let waited = 0; ({_POSITION})() === before; waited += 10) {{
        if (waited > 60000) throw Error('The game has not moved on from: ' + before);
        await new Promise(wake => setTimeout(wake, 10));
    }}
}}"""
# Several times quicker than a locator's click, and as sure that nothing lies over the target.
_AIM = """([selector, which]) => {
    const all = [...document.querySelectorAll(selector)];
    const target = all.find((each, at) => at === which || each.dataset.point === which);
    for (const block of [null, 'center', 'start']) {
        if (block) target.scrollIntoView({block, inline: 'center'});
        const {x, y, width, height} = target.getBoundingClientRect();
        for (const spot of [[x + width / 2, y + height / 2], [x + width / 2, y + 8]]) {
            if (target.contains(document.elementFromPoint(...spot))) return spot;
        }
    }
    throw Error('This cannot be clicked: ' + target.outerHTML);
}"""


def start(page, **setup):
    page.goto(urljoin(page.url, f"/play?{urlencode(setup)}"))
    page.get_by_role("button", name="Start the game").click()
    page.wait_for_url("**/play/*")


@contextmanager
def moved(page):
    before = page.evaluate(_POSITION)
    yield
    page.evaluate(_MOVED, before)


def is_over(page):
    return page.locator(".outcome").count() > 0


def step(page, random=None):
    """Give one answer, by clicking things if it has any. Says how many were clicked."""
    before, points = page.evaluate(_OPTIONS)
    at = random.randrange(len(points)) if random else 0
    for key in points[at]:
        page.mouse.click(*page.evaluate(_AIM, ["[data-point]", key]))
    if not points[at] or sum(set(points[at]) <= set(other) for other in points) > 1:
        page.mouse.click(*page.evaluate(_AIM, [".option", at]))
    page.evaluate(_MOVED, before)
    return len(points[at])
