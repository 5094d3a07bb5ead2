// Turns clicks on things into answers. The server says which things each answer is made of.

const page = document.getElementById("page");
const all = (selector) => [...page.querySelectorAll(selector)];
const pointsOf = (option) => JSON.parse(option.dataset.points);
const MARGIN = 40; // pixels
const DOUBLE_TAP = 350; // milliseconds
const NEXT_DIGIT = 700; // milliseconds
const TIGHTNESS = [
  "",
  "close",
  "close tight",
  "close tight full",
  "close tight full whole",
  "close tight full packed",
  "close tight full whole packed",
  "close tight full long",
];
let picked = [];
let die = null; // One that has been picked up, to be put on a slot.
let dragged = null;
const question = () => document.getElementById("ask")?.dataset.question.concat(all("#prompt")[0].textContent);
let asked = question();
let typed = "";
let typing;
let lastTap = -Infinity;
let isFolded = false;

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
    thing.title = meant.slice(0, 4).map((option) => option.lastElementChild.textContent.trim()).join("\n");
  }
  for (const each of all("[data-die]")) each.setAttribute("aria-pressed", each === die);
  const sought = page.querySelector(".sieve")?.value.trim().toLowerCase() ?? "";
  for (const option of all("[data-points]")) {
    const isSought = option.textContent.toLowerCase().includes(sought);
    option.hidden = option.parentNode.hidden = !(options.includes(option) && isSought);
  }
}

function settle({ isAnswer } = {}) {
  const hasMoved = question() !== asked;
  asked = question();
  picked = hasMoved ? [] : picked.filter((thing) => thing.matches("#page [data-point]"));
  if (hasMoved || !die?.matches("#page [data-die]")) die = null;
  narrow();
  if (!asked) return;
  fold(isFolded && !hasMoved);
  if (hasMoved) {
    typed = "";
    for (const each of all("#ask, #options, #summary, #chores, #side")) each.scrollTop = 0;
    scrollTo(0, 0);
  }
  for (const spot of all(".spot:has(.active)")) {
    spot.closest(".scroll").scrollLeft = spot.offsetLeft - spot.offsetWidth;
  }
  if (isAnswer) document.getElementById("prompt")?.focus({ preventScroll: true });
  if (isAnswer !== undefined || hasMoved) reveal();
}

// On a phone the question lies over the board, so it can be folded away until it is answered.
function fold(isWanted) {
  isFolded = isWanted;
  document.documentElement.toggleAttribute("data-folded", isFolded);
  document.getElementById("fold")?.setAttribute("aria-pressed", isFolded);
  fit();
}

// Draws the question ever tighter until all of it is in sight. At the last, the answers scroll.
function fit() {
  const boxes = all("#ask, #options, #summary");
  for (const tightness of TIGHTNESS) {
    document.documentElement.dataset.fit = tightness;
    if (boxes.every((box) => box.scrollHeight <= box.clientHeight + 1)) break;
  }
  for (const lines of all(".latest")) lines.scrollTop = lines.scrollHeight;
}

// 1 waits a moment where 12 is an answer too.
function keyIn(digit) {
  clearTimeout(typing);
  const keyed = all("#options .option:not([hidden])");
  const starting = (start) => keyed.filter((each) => each.dataset.key?.startsWith(start));
  typed = starting(typed + digit).length ? typed + digit : "";
  const exact = keyed.find((each) => typed && each.dataset.key === typed);
  const give = () => {
    typed = "";
    exact?.click();
  };
  if (starting(typed).some((each) => each !== exact)) typing = setTimeout(give, NEXT_DIGIT);
  else give();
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
    if (!event.target.closest("#ask button:not([type=button]), #ask a, [data-point]")) return;
    const isTap = event.pointerType === "touch";
    if (event.detail > 1 || (isTap && event.timeStamp - lastTap < DOUBLE_TAP)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (isTap) lastTap = event.timeStamp;
  },
  { capture: true },
);
page.addEventListener("click", ({ target }) => {
  const thing = target.closest("[data-point]");
  if (thing) point(thing);
});
page.addEventListener("click", ({ target }) => {
  if (target.matches("[data-die]")) pickUp(target === die ? null : target);
  else if (target.id === "fold") fold(!isFolded);
});
page.addEventListener("dragstart", ({ target, dataTransfer }) => {
  dragged = target.matches?.(".die > .pick") ? target : null;
  if (!dragged) return;
  dataTransfer.setData("application/x-die", target.dataset.die ?? target.dataset.point);
  dataTransfer.setDragImage(target.parentNode, 24, 24);
  if (target.dataset.die) pickUp(target);
});
for (const type of ["dragover", "drop"]) {
  page.addEventListener(type, (event) => {
    // A slot that is being filled has been chosen already, so then the die is the answer.
    const isFilled = dragged?.dataset.point && event.target.closest?.(".slot.active");
    if (!isFilled && !(die && event.target.matches(".slot > [data-point]"))) return;
    event.preventDefault();
    if (type === "drop") point(isFilled ? dragged : event.target);
  });
}
page.addEventListener("input", ({ target }) => target.matches(".sieve") && narrow());
page.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches(".sieve")) return;
  const [only, ...others] = all("#options .option:not([hidden])");
  if (!others.length) only?.click();
});
addEventListener("resize", () => asked && fit());
document.fonts.ready.then(() => asked && fit());
document.addEventListener("keydown", (event) => {
  const ask = document.getElementById("ask");
  if (!ask || event.target.closest("input, select, dialog")) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (event.repeat) return;
  if (event.key === "Escape") pickUp(null);
  else if (event.key === "Enter" && event.target.id === "prompt") {
    ask.querySelector(".option.main")?.click();
  } else if (/^[0-9]$/.test(event.key)) {
    keyIn(event.key);
  } else if (/^[uhs]$/.test(event.key)) {
    ask.querySelector(`[aria-keyshortcuts="${event.key}"]`)?.click();
  }
});
document.addEventListener("shown", ({ detail }) => settle(detail));
settle({ isAnswer: false });
