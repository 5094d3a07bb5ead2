// Turns clicks on things into answers. The server says which things each answer is made of.

const page = document.getElementById("page");
const all = (selector) => [...page.querySelectorAll(selector)];
const pointsOf = (option) => JSON.parse(option.dataset.points);
const MARGIN = 40; // pixels
const DOUBLE_TAP = 350; // milliseconds
let picked = [];
let die = null; // One that has been picked up, to be put on a slot.
let stamp = page.dataset.stamp;
let lastTap = -Infinity;

function fitting(things) {
  const keys = things.map((thing) => thing.dataset.point);
  return all("[data-points]").filter((each) => keys.every((key) => pointsOf(each).includes(key)));
}

function answer(option, withDie) {
  picked = [];
  die = null;
  option.form.elements.die.value = withDie?.dataset.die ?? "";
  option.form.requestSubmit(option);
  option.form.elements.die.value = "";
}

function pickUp(chosen) {
  die = chosen;
  picked = [];
  narrow();
  if (die) document.getElementById("announcer").textContent = "Now choose where it goes.";
}

function point(thing) {
  const isSlot = thing.parentNode.matches(".slot");
  if (!isSlot) die = null;
  if (picked.includes(thing)) picked = picked.filter((each) => each !== thing);
  else {
    const kept = picked.filter((each) => each.dataset.point !== thing.dataset.point);
    picked = fitting([...kept, thing]).length ? [...kept, thing] : [thing];
  }
  const [only, ...others] = fitting(picked);
  if (picked.length && !others.length && pointsOf(only).length === picked.length) answer(only, die);
  narrow();
  if (picked.length) {
    const count = fitting(picked).length;
    document.getElementById("announcer").textContent = `${count} of the answers fit. Choose on.`;
  }
}

function narrow() {
  const options = fitting(picked);
  const open = new Set(options.flatMap(pointsOf));
  const taken = new Set(picked.map((thing) => thing.dataset.point));
  const hinted = new Set(all(".option.hinted").flatMap(pointsOf));
  for (const thing of all("[data-point]")) {
    const key = thing.dataset.point;
    thing.setAttribute("aria-pressed", picked.includes(thing));
    thing.classList.toggle("idle", !picked.includes(thing) && (!open.has(key) || taken.has(key)));
    thing.classList.toggle("hinted", hinted.has(key));
    const meant = options.filter((option) => pointsOf(option).includes(key));
    thing.title = meant.slice(0, 4).map((option) => option.textContent.trim()).join("\n");
  }
  for (const each of all("[data-die]")) each.setAttribute("aria-pressed", each === die);
  const sought = page.querySelector(".sieve")?.value.trim().toLowerCase() ?? "";
  for (const option of all("[data-points]")) {
    const isSought = option.textContent.toLowerCase().includes(sought);
    option.hidden = !(options.includes(option) && isSought);
  }
  // Once nothing on the table tells the rest apart, they are chosen by their words.
  const ends = options.some((option) => pointsOf(option).length === picked.length);
  for (const every of all(".every")) every.open ||= (picked.length > 0 && ends) || sought !== "";
}

function settle({ isAnswer } = {}) {
  const hasMoved = page.dataset.stamp !== stamp;
  stamp = page.dataset.stamp;
  picked = hasMoved ? [] : picked.filter((thing) => thing.matches("#page [data-point]"));
  if (hasMoved || !die?.matches("#page [data-die]")) die = null;
  narrow();
  for (const lines of all(".latest")) lines.scrollTop = lines.scrollHeight;
  for (const spot of all(".spot:has(.active)")) {
    spot.closest(".scroll").scrollLeft = spot.offsetLeft - spot.offsetWidth;
  }
  if (isAnswer) document.getElementById("prompt")?.focus({ preventScroll: true });
  if (isAnswer !== undefined) reveal();
}

// Scrolls only if less than half of what can be clicked is in sight.
function reveal() {
  const things = all("#board .pick.hinted").length ? all("#board .pick.hinted") : all("[data-point]");
  if (!things.length) return;
  const ask = document.getElementById("ask").getBoundingClientRect();
  const floor = ask.left < 1 ? ask.top : innerHeight;
  const boxes = things.map((thing) => thing.getBoundingClientRect());
  const middles = boxes.map(({ top, bottom }) => (top + bottom) / 2);
  if (2 * middles.filter((y) => y > 0 && y < floor).length >= things.length) return;
  const top = Math.min(...boxes.map((box) => box.top));
  const bottom = Math.max(...boxes.map((box) => box.bottom));
  scrollBy(0, top < 0 ? top - MARGIN : Math.min(top - MARGIN, bottom + MARGIN - floor));
}

// The first click of two may be answered before the second, which would land on the next question.
page.addEventListener(
  "click",
  (event) => {
    if (!event.target.closest("#ask button, #ask a, [data-point]")) return;
    const isTap = event.pointerType === "touch";
    if (event.detail > 1 || (isTap && event.timeStamp - lastTap < DOUBLE_TAP)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (isTap) lastTap = event.timeStamp;
  },
  { capture: true },
);
page.addEventListener("click", ({ target }) => target.matches("[data-point]") && point(target));
page.addEventListener("click", ({ target }) => {
  if (target.matches("[data-die]")) pickUp(target === die ? null : target);
});
page.addEventListener("dragstart", ({ target, dataTransfer }) => {
  if (!target.matches?.("[data-die]")) return;
  dataTransfer.setData("application/x-die", target.dataset.die);
  dataTransfer.setDragImage(target.parentNode, 24, 24);
  pickUp(target);
});
for (const type of ["dragover", "drop"]) {
  page.addEventListener(type, (event) => {
    if (!die || !event.target.matches(".slot > [data-point]")) return;
    event.preventDefault();
    if (type === "drop") point(event.target);
  });
}
page.addEventListener("input", ({ target }) => target.matches(".sieve") && narrow());
document.addEventListener("keydown", (event) => {
  const ask = document.getElementById("ask");
  if (!ask || event.target.closest("input, select, dialog")) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (event.repeat) return;
  const options = all("#options .option:not([hidden])");
  const numbers = options.filter((each) => each.matches(".number"));
  if (event.key === "Escape") pickUp(null);
  else if (event.key === "Enter" && event.target.id === "prompt") {
    ask.querySelector(".option.main")?.click();
  } else if (/^[0-9]$/.test(event.key)) {
    const named = numbers.find((each) => each.dataset.number === event.key);
    (numbers.length ? named : options[event.key - 1])?.click();
  } else if (/^[uh]$/.test(event.key)) {
    ask.querySelector(`[aria-keyshortcuts="${event.key}"]`)?.click();
  }
});
document.addEventListener("shown", ({ detail }) => settle(detail));
settle({ isAnswer: false });
