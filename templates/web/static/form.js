// Carries a form's actions to the server in order, and morphs its answers in. It knows no field.

import { morph } from "./morph.js";

const RETRY_MS = 1500;
const queue = []; // Each is {form, action, from}, where `from` is the id of the box that was typed in.
let flying = [];
let work = null;
let typedIn = null;

export function send(form, action, from = null) {
  const last = queue.at(-1);
  if (from && last?.from === from) last.action = action;
  else queue.push({ form: form.id, action, from });
  work ??= drain().finally(() => (work = null));
}

export async function settled() {
  while (work) await work;
}

// The box that was typed in takes the server's value again, once its keystrokes have been sent.
export function release() {
  typedIn = null;
}

async function drain() {
  while (queue.length) {
    const id = queue[0].form;
    const others = queue.findIndex((each) => each.form !== id);
    flying = queue.splice(0, others < 0 ? queue.length : others);
    const form = document.getElementById(id);
    const answer = form && (await post(form));
    const sent = flying;
    flying = [];
    if (!answer) continue;
    take(answer);
    placeFocus(document.getElementById(id), sent);
    document.dispatchEvent(new CustomEvent("form:changed", { detail: { form: id } }));
  }
}

// What was typed is kept until the workbench answers, however long that takes.
async function post(form) {
  const blanks = [...form.querySelectorAll("[data-blank]")].map((each) => JSON.parse(each.dataset.blank));
  const actions = flying.map(({ action }, at) => (at ? action : { ...action, blanks }));
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify({ actions }) };
  form.classList.toggle("waiting", flying.some(({ from }) => !from));
  for (;;) {
    try {
      const response = await fetch(form.dataset.form, request);
      const html = await response.text();
      form.classList.remove("waiting");
      complain(form, response.ok ? "" : `That change was refused. ${reasonIn(html)}`);
      return response.ok ? html : null;
    } catch {
      complain(form, "The workbench is not answering. What you type is kept here until it does.");
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

function reasonIn(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  return (page.querySelector("main p") ?? page.body).textContent.trim().slice(0, 300);
}

function complain(form, text) {
  form.querySelector(".f-trouble")?.remove();
  if (!text) return;
  const line = Object.assign(document.createElement("p"), { className: "f-trouble notice", textContent: text });
  line.setAttribute("role", "alert");
  form.prepend(line);
}

export function take(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const whole = page.getElementById("page");
  const unsent = new Set([...queue, ...flying].map(({ from }) => from));
  const focused = document.activeElement;
  if (focused?.id && focused.id === typedIn) unsent.add(typedIn);
  const kept = [...unsent].map((id) => document.getElementById(id)).filter(Boolean).map((box) => [box, box.value]);
  for (const fresh of whole ? [whole] : [...page.body.children]) {
    const old = fresh.id && document.getElementById(fresh.id);
    if (old) morph(old, fresh);
  }
  for (const box of document.querySelectorAll("[data-form] :is(input, textarea)[data-type]")) {
    if (!unsent.has(box.id) && box.value !== box.defaultValue) box.value = box.defaultValue;
  }
  for (const [box, value] of kept) if (box.value !== value) box.value = value;
  if (focused?.id && !focused.isConnected) document.getElementById(focused.id)?.focus();
}

function placeFocus(form, sent) {
  if (!form || queue.length) return;
  const menu = form.querySelector("[data-menu]");
  const last = sent.at(-1);
  if (menu && !menu.contains(document.activeElement)) {
    const places = ["input", ".f-choices > * > [aria-current]", ".f-choices > * > button", "button"];
    const first = places.map((each) => menu.querySelector(each)).find(Boolean);
    first.focus({ preventScroll: true });
    first.setSelectionRange?.(first.value.length, first.value.length);
    menu.scrollIntoView({ block: "nearest" });
  } else if (!menu && !last.from && last.action.op !== "set") {
    const control = document.getElementById(form.dataset.focus ?? "");
    (arrowAfter(form, last.action) ?? control)?.focus();
    if (last.action.op !== "choose") return;
    control?.select?.();
    if ("opens" in form.dataset && control?.matches(".f-chip")) control.click(); // One choice leads to the next.
  }
}

// An entry that has moved keeps the focus on its own arrow, so that it can be moved again.
function arrowAfter(form, { op, path }) {
  if (op !== "up" && op !== "down") return null;
  const to = [...path.slice(0, -1), path.at(-1) + (op === "up" ? -1 : 1)];
  const wanted = JSON.stringify(to);
  const tools = [...form.querySelectorAll(`.f-tool.${op}`)];
  return tools.find((tool) => JSON.stringify(JSON.parse(tool.dataset.do).path) === wanted);
}

function shut(menu, returnsFocus) {
  const opener = document.getElementById(menu.dataset.menu);
  menu.remove();
  opener?.setAttribute("aria-expanded", "false");
  if (returnsFocus) opener?.focus();
}

document.addEventListener("input", ({ target }) => {
  const form = target.closest?.("[data-form]");
  if (!form || !target.dataset.type) return;
  typedIn = target instanceof HTMLSelectElement ? null : target.id;
  send(form, { ...JSON.parse(target.dataset.type), text: target.value }, target.id);
});

// While the workbench is not answering, this page alone has what was typed.
addEventListener("beforeunload", (event) => {
  if (work && document.querySelector(".f-trouble")) event.preventDefault();
});

document.addEventListener("focusout", ({ target }) => {
  if (target.id === typedIn) typedIn = null;
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest?.("[data-form] :is([data-do], [data-shut])");
  const menu = document.querySelector("[data-menu]");
  const closes = button && ("shut" in button.dataset || button.id === menu?.dataset.menu);
  if (menu && (closes || (!button && target.isConnected && !menu.contains(target)))) shut(menu, closes);
  if (!button || closes) return;
  // Until a change of shape is drawn, a second click could hit whatever takes its place.
  const isReshaping = [...queue, ...flying].some(({ from, action }) => !from && action.op !== "open");
  if (!isReshaping) send(button.closest("[data-form]"), JSON.parse(button.dataset.do));
});

document.addEventListener("keydown", async (event) => {
  const { target, key } = event;
  const form = target.closest?.("[data-form]");
  if (!form || event.ctrlKey || event.metaKey || event.altKey) return;
  const menu = form.querySelector("[data-menu]");
  if (menu && key === "Escape") return shut(menu, true);
  if (target.matches(".f-chip[aria-expanded]") && key.length === 1) {
    // Typing on a word searches its menu, and loses no letter while that opens.
    const asked = JSON.parse(target.dataset.do);
    const typed = [...flying, ...queue].findLast(({ action }) => action.at === asked.at)?.action.text ?? "";
    if (key === " " && !typed) return;
    event.preventDefault();
    return send(form, { ...asked, text: typed + key });
  }
  if (!menu?.contains(target)) return;
  const entries = () => [...menu.querySelectorAll(".f-entries button")].filter((each) => !each.closest("details:not([open])"));
  if (key === "Enter" && target.matches("input")) {
    await settled();
    entries()[0]?.click();
  } else if (key === "ArrowDown" || key === "ArrowUp") {
    const all = [...menu.querySelectorAll("input"), ...entries()];
    event.preventDefault();
    all[all.indexOf(target) + (key === "ArrowDown" ? 1 : -1)]?.focus();
  }
});
