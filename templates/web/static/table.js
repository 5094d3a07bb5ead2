// Turns clicks on things into answers. The server says which things each answer is made of.

const page = document.getElementById("page");
const all = (selector) => [...page.querySelectorAll(selector)];
const pointsOf = (option) => JSON.parse(option.dataset.points);
const DOUBLE_TAP = 350; // milliseconds
let picked = [];
let stamp = page.dataset.stamp;
let lastTap = -Infinity;

function fitting(things) {
  const keys = things.map((thing) => thing.dataset.point);
  return all("[data-points]").filter((each) => keys.every((key) => pointsOf(each).includes(key)));
}

function point(thing) {
  if (picked.includes(thing)) picked = picked.filter((each) => each !== thing);
  else {
    const kept = picked.filter((each) => each.dataset.point !== thing.dataset.point);
    picked = fitting([...kept, thing]).length ? [...kept, thing] : [thing];
  }
  const [only, ...others] = fitting(picked);
  if (picked.length && !others.length && pointsOf(only).length === picked.length) {
    picked = [];
    only.form.requestSubmit(only);
  }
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
  }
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
  narrow();
  for (const lines of all(".latest")) lines.scrollTop = lines.scrollHeight;
  for (const spot of all(".spot:has(.active)")) {
    spot.closest(".scroll").scrollLeft = spot.offsetLeft - spot.offsetWidth;
  }
  if (isAnswer) document.getElementById("prompt")?.focus({ preventScroll: true });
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
page.addEventListener("input", ({ target }) => target.matches(".sieve") && narrow());
document.addEventListener("keydown", (event) => {
  const ask = document.getElementById("ask");
  if (!ask || event.target.closest("input, select, dialog")) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (event.repeat) return;
  const options = all("#options .option:not([hidden])");
  const numbers = options.filter((each) => each.matches(".number"));
  if (event.key === "Escape") {
    picked = [];
    narrow();
  } else if (event.key === "Enter" && event.target.id === "prompt") {
    ask.querySelector(".option.main")?.click();
  } else if (/^[1-9]$/.test(event.key)) {
    const named = numbers.find((each) => each.textContent.trim() === event.key);
    (numbers.length ? named : options[event.key - 1])?.click();
  } else if (/^[uh]$/.test(event.key)) {
    ask.querySelector(`[aria-keyshortcuts="${event.key}"]`)?.click();
  }
});
document.addEventListener("shown", ({ detail }) => settle(detail));
settle();
