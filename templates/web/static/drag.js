// Dragging a `data-drag` to a `data-drop` of its `data-family`. A mouse takes hold anywhere, and a
// finger by a `data-grip`, so that the page still scrolls.

const SLACK = 6; // pixels
const EDGE = 70;
const MARKS = ["drop-before", "drop-after", "drop-onto"];

// `dropped` gets the thing, where it fell, and its place in that list (null if that is no list).
export function onDrop(root, dropped) {
  let held = null;

  root.addEventListener("pointerdown", (event) => {
    const { target } = event;
    const thing = target.closest("[data-drag]");
    const isControl = target.closest("input, select, label, a, button:not(.arr-piece), :disabled");
    const mayHold = target.closest("[data-grip]") || (event.pointerType === "mouse" && !isControl);
    if (!thing || !mayHold || event.button || root.hasAttribute("aria-busy")) return;
    const family = thing.closest("[data-family]").dataset.family;
    held = { thing, family, x: event.pageX, y: event.pageY, pointer: null, landing: null };
  });

  document.addEventListener("pointermove", (event) => {
    if (!held) return;
    const isLifted = held.pointer !== null;
    if (!isLifted && Math.hypot(event.pageX - held.x, event.pageY - held.y) < SLACK) return;
    held.pointer = { x: event.clientX, y: event.clientY };
    if (isLifted) return;
    held.thing.classList.add("lifted");
    document.body.classList.add("dragging");
    getSelection().removeAllRanges();
    follow(held);
  });

  function follow(mine) {
    if (held !== mine) return;
    const { x, y } = held.pointer;
    scrollBy(0, (Math.min(0, y - EDGE) + Math.max(0, y - innerHeight + EDGE)) / 4);
    held.thing.style.translate = `${x + scrollX - held.x}px ${y + scrollY - held.y}px`;
    unmark();
    const landing = landingOf(held);
    landing?.beside.classList.add(landing.mark);
    requestAnimationFrame(() => follow(mine));
  }

  function unmark() {
    for (const each of root.querySelectorAll(MARKS.map((mark) => `.${mark}`).join())) {
      each.classList.remove(...MARKS);
    }
  }

  function release(isDropped) {
    const was = held;
    held = null;
    if (!was?.pointer) return;
    const landing = isDropped && was.thing.isConnected && landingOf(was);
    unmark();
    was.thing.classList.remove("lifted");
    was.thing.style.translate = "";
    document.body.classList.remove("dragging");
    // The click that ends a drag opens nothing.
    const swallow = (event) => event.stopPropagation();
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true));
    if (landing) dropped(was.thing, landing.to, landing.place);
  }

  document.addEventListener("pointerup", () => release(true));
  document.addEventListener("pointercancel", () => release(false));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && release(false));
  root.addEventListener("dragstart", (event) => event.target.closest?.("[data-drag]") && event.preventDefault());
}

function landingOf({ thing, family, pointer }) {
  const away = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return Math.hypot(Math.max(left - pointer.x, 0, pointer.x - right), Math.max(top - pointer.y, 0, pointer.y - bottom));
  };
  const nearest = (elements) => elements.reduce((best, each) => (away(each) <= away(best) ? each : best), elements[0]);
  const drops = [...document.querySelectorAll("[data-drop]")];
  const to = nearest(drops.filter((each) => each.dataset.family === family && !thing.contains(each)));
  const isList = "index" in thing.dataset;
  if (!to || away(to) > (isList ? EDGE : 0)) return null;
  if (!isList) return { to, place: null, beside: to, mark: "drop-onto" };
  const others = [...to.children].filter((each) => "drag" in each.dataset && each !== thing);
  const beside = nearest(others);
  if (!beside) return to === thing.parentElement ? null : { to, place: 0, beside: to, mark: "drop-onto" };
  const box = beside.getBoundingClientRect();
  const isAfter = to.matches("ol") ? pointer.y > box.top + box.height / 2 : pointer.x > box.left + box.width / 2;
  const place = others.indexOf(beside) + isAfter;
  if (to === thing.parentElement && place === Number(thing.dataset.index)) return null;
  return { to, place, beside, mark: isAfter ? "drop-after" : "drop-before" };
}
