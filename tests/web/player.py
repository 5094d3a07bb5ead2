"""Playing in a browser as a person does."""

from contextlib import contextmanager
from urllib.parse import urlencode, urljoin

PHONE = {"viewport": {"width": 375, "height": 720}, "has_touch": True, "is_mobile": True}
SIZES = [{"width": 1280, "height": 800}, {"width": 390, "height": 720}]
# What lies outside the screen, or is cut off by a box. A list with a search may scroll.
_OUT_OF_SIGHT = """() => {
    dispatchEvent(new Event('resize'));
    const isSearched = document.querySelector('.sieve')?.checkVisibility();
    const answers = isSearched ? '.sieve, .answer:first-child' : '.option';
    const wanted = '#prompt, #said, #news, #facts, #reasons, #summary, #undo, .unlisted,' + answers;
    const isCut = each => {
        const box = each.getBoundingClientRect();
        const frames = [each.parentNode.closest('#options'), each.closest('#ask')].filter(Boolean);
        const screen = {top: 0, left: 0, bottom: innerHeight, right: innerWidth};
        return !box.height || [screen, ...frames.map(f => f.getBoundingClientRect())].some(f =>
            box.top < f.top - 1 || box.bottom > f.bottom + 1 || box.left < f.left - 1
            || box.right > f.right + 1);
    };
    const cut = [...document.querySelectorAll(wanted)].filter(isCut).map(each => each.innerText);
    if (isSearched && document.querySelectorAll('.option').length <= 12) cut.push('a short list');
    if (document.documentElement.scrollWidth > innerWidth) cut.push('the right of the page');
    return cut;
}"""
# Resizing is slow, so every question is kept as it was sent, and all are shown again at each size.
_EACH_OUT_OF_SIGHT = f"""() => window.kept.flatMap(html => {{
    document.getElementById('page').innerHTML = html;
    return ({_OUT_OF_SIGHT})().map(cut => [document.getElementById('prompt').innerText, cut]);
}})"""
_KEEP = """() => {
    window.kept = [page.innerHTML];
    document.addEventListener('shown', () => kept.push(page.innerHTML));
}"""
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


def out_of_sight(page):
    return page.evaluate(_OUT_OF_SIGHT)


def keep_questions(page):
    page.evaluate(_KEEP)


def ever_out_of_sight(page, size):
    page.set_viewport_size(size)
    return page.evaluate(_EACH_OUT_OF_SIGHT)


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
