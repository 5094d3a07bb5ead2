// Shows a face large enough to read while the mouse rests on it.

const peek = document.getElementById("peek");
const REST = 350; // milliseconds
const SCALE = 4.2; // pixels to a millimetre
const GAP = 12;
let face = null;
let timer;

function faceUnder(target) {
  const arranged = target.closest?.("body:not(.dragging) #groups .face");
  if (arranged) return arranged;
  const holder = target.closest?.("#board :is(.thing, .mat), #turned-up, .answer");
  return holder?.querySelector(":scope > .portrait .face, :scope > .stand .face") ?? null;
}

function show() {
  const small = face.getBoundingClientRect();
  const shape = small.height / small.width;
  const wanted = SCALE * face.style.getPropertyValue("--mm");
  const width = Math.min(Math.max(wanted, 260), innerWidth / 2.5, (innerHeight - 2 * GAP) / shape);
  if (!(width > 1.2 * small.width)) return;
  const fitsRight = small.right + width + 2 * GAP < innerWidth && face.closest("#board, #groups");
  const top = Math.min(small.top, innerHeight - width * shape - GAP);
  peek.src = `${face.getAttribute("src")}?large`;
  peek.style.width = `${width}px`;
  peek.style.left = `${fitsRight ? small.right + GAP : Math.max(0, small.left - width - GAP)}px`;
  peek.style.top = `${Math.max(GAP, top)}px`;
  const shown = face;
  peek.decode().then(() => (peek.hidden = face !== shown), () => {});
}

function rest(next) {
  if (next === face) return;
  face = next;
  peek.hidden = true;
  clearTimeout(timer);
  if (face) timer = setTimeout(show, REST);
}

document.addEventListener("pointermove", ({ target, pointerType }) => {
  rest(pointerType === "mouse" ? faceUnder(target) : null);
});
for (const type of ["pointerdown", "keydown", "scroll", "shown"]) {
  document.addEventListener(type, () => rest(null));
}
document.documentElement.addEventListener("pointerleave", () => rest(null));
