// Turns a drag, or the arrow keys, into a pull. The table says where it lands and what that means.

const page = document.getElementById("page");
const LONGEST = 88; // in the pad's units, as are all pulls
const SHORTEST = 8; // Anything less is a tap, or a change of mind.
const FIRST = { x: -40, y: 0 };
const STEP = 2;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const FLIGHT = 650; // milliseconds
const REST = 450; // milliseconds
const pad = () => document.getElementById("pad");
let grip = null; // The pointer that is pulling, and where it went down.
let pull = null;
let last = null;
let sent = null; // The pad as it was let go, on which the flight is shown.

function hold(wanted) {
  const scale = wanted && Math.min(1, LONGEST / Math.hypot(wanted.x, wanted.y));
  pull = wanted && { x: wanted.x * scale, y: wanted.y * scale };
  if (!pull) grip = null;
  if (!pad()) return;
  const { x, y } = pull ?? { x: 0, y: 0 };
  pad().classList.toggle("pulling", Boolean(pull));
  pad().querySelector(".held").style.transform = `translate(${x}px, ${y}px)`;
  pad().querySelector(".band").setAttribute("d", pull ? `M0 0L${x} ${y}` : "");
  pad().querySelector(".last-pull").setAttribute("d", last ? `M0 0L${last.x} ${last.y}` : "");
}

function letGo() {
  if (!pull || Math.hypot(pull.x, pull.y) < SHORTEST) return hold(null);
  const form = document.getElementById("flick");
  form.elements["pull.x"].value = pull.x.toFixed(2);
  form.elements["pull.y"].value = pull.y.toFixed(2);
  sent = { copy: pad().cloneNode(true), box: pad().getBoundingClientRect(), from: pull };
  last = pull;
  hold(null);
  form.requestSubmit();
}

async function showFlight({ copy, box, from }, { bounce, rest }) {
  copy.removeAttribute("id");
  copy.removeAttribute("tabindex");
  copy.setAttribute("aria-hidden", "true");
  copy.setAttribute("class", "pad flight");
  for (const side of ["left", "top", "width", "height"]) copy.style[side] = `${box[side]}px`;
  document.body.append(copy);
  const held = copy.querySelector(".held");
  const timing = { duration: FLIGHT, fill: "forwards" };
  const way = [`${from.x}px, ${from.y}px`, bounce, rest];
  const easings = ["linear", "ease-out", "linear"];
  held.animate(way.map((at, n) => ({ transform: `translate(${at})`, easing: easings[n] })), timing);
  const hops = held.firstElementChild.animate({ scale: [1, 1.7, 1, 1.3, 1, 1] }, { ...timing, endDelay: REST });
  await hops.finished.finally(() => copy.remove());
}

page.addEventListener("pointerdown", (event) => {
  if (!event.target.closest("#pad") || event.button || grip || page.ariaBusy) return;
  pad().setPointerCapture(event.pointerId);
  grip = { id: event.pointerId, x: event.clientX, y: event.clientY };
  hold({ x: 0, y: 0 });
});
page.addEventListener("pointermove", (event) => {
  if (grip?.id !== event.pointerId) return;
  const scale = pad().getScreenCTM().a;
  hold({ x: (event.clientX - grip.x) / scale, y: (event.clientY - grip.y) / scale });
});
page.addEventListener("pointerup", (event) => grip?.id === event.pointerId && letGo());
page.addEventListener("pointercancel", () => hold(null));
page.addEventListener("focusout", ({ target }) => target === pad() && !grip && hold(null));
page.addEventListener("keydown", (event) => {
  if (!pad() || !event.target.matches("#pad, #prompt")) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key in ARROWS) {
    const [x, y] = ARROWS[event.key];
    pad().focus();
    hold(pull ? { x: pull.x + x * STEP, y: pull.y + y * STEP } : (last ?? FIRST));
    const aside = `${Math.round(Math.abs(pull.y))} ${pull.y > 0 ? "down" : "up"}`;
    document.getElementById("announcer").textContent = `Pulled ${Math.round(-pull.x)} back and ${aside}.`;
  } else if (event.key === "Escape") hold(null);
  else if (event.target === pad() && ["Enter", " "].includes(event.key)) letGo();
  else return;
  event.preventDefault();
});
document.addEventListener("shown", () => {
  const landing = document.getElementById("landing");
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (sent && landing && !isStill) showFlight(sent, landing.dataset);
  sent = null;
  hold(null);
});
