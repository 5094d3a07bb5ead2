// Placing a piece's art in its frame. It moves at once here, and the form is told as it goes.

import { send, settled } from "./form.js";

const DOUBLING = 50; // of the slider
const LEAST = 0.1;
const MOST = 10;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const states = new WeakMap(); // By `.w-placing`: {file, faces, shape, shares, zoom, unsent}
let drag = null;

const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

function written(widget) {
  const shares = (widget.dataset.focusAt.match(/[\d.]+/g) ?? []).map((each) => clamp(each / 100 || 0, 0, 1));
  return { shares: shares.length === 2 ? shares : [0.5, 0.5], zoom: clamp(Number(widget.dataset.zoomed) || 1, LEAST, MOST) };
}

// The picture's width and height when it just fills the frame, each in the frame's own.
function filling(placing) {
  const { naturalWidth, naturalHeight } = placing.querySelector("img");
  const wider = naturalWidth / naturalHeight / states.get(placing).shape || 1;
  return [Math.max(1, wider), Math.max(1, 1 / wider)];
}

const sidesOf = (placing) => filling(placing).map((side) => side * states.get(placing).zoom);

// As the press does it: the focus goes as near the middle as it can without baring an edge.
const offsetOf = (side, share) => (side > 1 ? clamp(0.5 - side * share, 1 - side, 0) : (1 - side) * share);

function shareOf(side, offset) {
  return side > 1 ? (0.5 - clamp(offset, 1 - side, 0)) / side : clamp(offset / (1 - side), 0, 1);
}

function draw(placing) {
  const { shares, zoom, shape } = states.get(placing);
  const sides = sidesOf(placing);
  const [width, height, left, top] = [...sides, ...sides.map((side, axis) => offsetOf(side, shares[axis]))].map((each) => `${each * 100}%`);
  Object.assign(placing.querySelector("img").style, { width, height, left, top });
  placing.querySelector(".w-window").style.setProperty("--shape", shape);
  const slider = placing.querySelector("input");
  slider.value = Math.log2(zoom) * DOUBLING;
  slider.setAttribute("aria-valuetext", `${Math.round(zoom * 100)}%`);
}

async function follow(placing) {
  const widget = placing.closest(".w-art");
  const image = placing.querySelector("img");
  if (!states.has(placing)) states.set(placing, { shape: 1, unsent: 0 });
  const state = states.get(placing);
  if (!state.unsent && drag?.placing !== placing) Object.assign(state, written(widget));
  const { file } = widget.dataset;
  if (state.file !== file) {
    state.file = file;
    image.onload = () => draw(placing);
    image.src = `/design/art/picture?${new URLSearchParams({ file })}`;
  }
  draw(placing);
  const faces = [...document.querySelectorAll("img.face")].filter((face) => !face.closest(".stale")).slice(0, 4);
  const query = `${new URLSearchParams([["file", file], ...faces.map(({ src }) => ["face", src.match(/(\w+)\.png/)?.[1]])])}`;
  if (state.query === query) return;
  state.query = query;
  const answer = await fetch(`/design/art/window?${query}`).then((each) => each.json()).catch(() => null);
  if (!answer || state.query !== query) return;
  state.shape = answer.shape ?? state.shape;
  placing.hidden = !answer.is_picture;
  placing.querySelector(".w-unshown").hidden = Boolean(answer.shape) || !faces.length;
  draw(placing);
}

function tellForm(widget, key, text) {
  const path = [...JSON.parse(widget.dataset.path).slice(0, -1), key];
  const action = text ? { op: "set", path, text } : { op: "remove", path };
  send(widget.closest("[data-form]"), action, `${widget.id}-${key}`);
}

// Another picture begins in the middle.
export function forgetPlace(widget) {
  if (widget?.dataset.focusAt) tellForm(widget, "focus", "");
  if (widget?.dataset.zoomed) tellForm(widget, "art_zoom", "");
}

async function place(placing, { shares, zoom }) {
  const [state, widget] = [states.get(placing), placing.closest(".w-art")];
  if (shares) {
    state.shares = shares.map((share) => Math.round(share * 1000) / 1000);
    const text = state.shares.map((share) => `${Number((share * 100).toFixed(1))}%`).join(" ");
    tellForm(widget, "focus", text === "50% 50%" ? "" : text);
  }
  if (zoom) {
    state.zoom = Number(clamp(zoom, LEAST, MOST).toFixed(2));
    tellForm(widget, "art_zoom", state.zoom === 1 ? "" : String(state.zoom));
  }
  draw(placing);
  state.unsent++;
  await settled();
  if (--state.unsent || drag) return;
  const [across, down, size] = [...state.shares, state.zoom].map((each) => Math.round(each * 100));
  placing.querySelector(".w-where").textContent = `Centred ${across}% across and ${down}% down, at ${size}% of its size.`;
}

// `by` is in the frame's own width and height. A side that fits exactly cannot move.
function move(placing, from, by) {
  const moved = (side, axis) => shareOf(side, offsetOf(side, from[axis]) + by[axis]);
  const shares = sidesOf(placing).map((side, axis) => (by[axis] && Math.abs(side - 1) > 0.002 ? moved(side, axis) : from[axis]));
  if (shares.some((share, axis) => share !== states.get(placing).shares[axis])) place(placing, { shares });
}

document.addEventListener("pointerdown", (event) => {
  const stage = event.target.closest?.(".w-stage");
  if (!stage || event.button) return;
  const placing = stage.closest(".w-placing");
  stage.setPointerCapture(event.pointerId);
  drag = { placing, x: event.clientX, y: event.clientY, from: states.get(placing).shares };
});
document.addEventListener("pointermove", ({ clientX, clientY }) => {
  if (!drag) return;
  const { width, height } = drag.placing.querySelector(".w-window").getBoundingClientRect();
  move(drag.placing, drag.from, [(clientX - drag.x) / width, (clientY - drag.y) / height]);
});
for (const name of ["pointerup", "pointercancel"]) document.addEventListener(name, () => (drag = null));

document.addEventListener("keydown", (event) => {
  if (!event.target.matches?.(".w-stage") || event.ctrlKey || event.metaKey || event.altKey) return;
  const placing = event.target.closest(".w-placing");
  const { shares, zoom } = states.get(placing);
  const growth = { "+": 1.1, "=": 1.1, "-": 1 / 1.1 }[event.key];
  if (growth) place(placing, { zoom: zoom * growth });
  else if (ARROWS[event.key]) move(placing, shares, ARROWS[event.key].map((way) => way * (event.shiftKey ? 0.15 : 0.03)));
  else return;
  event.preventDefault();
});

document.addEventListener("input", ({ target }) => {
  if (target.matches(".w-zoom input")) place(target.closest(".w-placing"), { zoom: 2 ** (target.value / DOUBLING) });
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest?.("[data-fits]");
  if (!button) return;
  const placing = button.closest(".w-placing");
  const whole = Math.floor(100 / Math.max(...filling(placing))) / 100;
  place(placing, { shares: [0.5, 0.5], zoom: button.dataset.fits === "fill" ? 1 : whole || LEAST });
});

const followAll = () => document.querySelectorAll(".w-placing").forEach(follow);
for (const name of ["form:changed", "shown"]) document.addEventListener(name, followAll);
followAll();
