// The dungeon builder: sends what is typed, picked and dropped as acts, and keeps the focus.

import { onDrop } from "./drag.js";
import { morph } from "./morph.js";

const page = document.getElementById("page");
const byId = (id) => document.getElementById(id);
const waiting = []; // What has been asked for while another act was on its way.
const guidance = () => [...page.querySelectorAll("#guidance [data-announce]")].map((each) => each.innerText);
let remarks = guidance();
let sent = null;
let isMissed = false;
let typing = null;
let role = null;
let picking = null;
let latest = 0;

function send(act) {
  byId("arrange-act").value = new URLSearchParams(act);
  byId("arrange").requestSubmit(byId("arrange-act"));
}

// One change is saved at a time, and the rest wait their turn.
function hold(event) {
  const { target: form, submitter } = event;
  const act = form.id === "arrange" ? Object.fromEntries(new URLSearchParams(submitter.value)) : null;
  const asked = { form: form.id, act, name: submitter?.name, value: submitter?.value };
  if (submitter?.closest("#picker")) byId("picker").close();
  else role = submitter?.id === "arrange-act" ? false : submitter?.closest(".arr-tools") && submitter.dataset.role;
  if (!page.hasAttribute("aria-busy")) {
    sent = asked;
    return;
  }
  event.preventDefault();
  event.stopPropagation();
  const isShifting = [sent, ...waiting].some((each) => each && shifts(each));
  if (act && isShifting) isMissed = true;
  else waiting.push({ ...asked, role });
}

// After these, a place's number may mean another place.
function shifts({ form, act }) {
  return act ? ["move", "remove"].includes(act.op) : form.endsWith("-edit");
}

function sendWaiting() {
  if (page.hasAttribute("aria-busy")) return;
  if (byId("notice") && waiting.splice(0).length) isMissed = true; // They counted on one that was refused.
  if (!waiting.length) return tellMissed();
  const { form, act, name, value, role: its } = waiting.shift();
  const isMeant = (each) => each.type === "submit" && each.name === name && each.value === value;
  const button = act ? null : [...(byId(form)?.elements ?? [])].find(isMeant);
  if (act && byId(form)) send(act);
  else if (button) button.form.requestSubmit(button);
  role = its;
  sendWaiting();
}

function tellMissed() {
  if (!isMissed) return;
  isMissed = false;
  if (byId("notice")) return byId("notice").querySelector("button")?.before("What you did next was not saved either. ");
  byId("missed")?.before(Object.assign(byId("missed").content.firstChild.cloneNode(true), { id: "notice" }));
}

page.addEventListener("submit", hold, { capture: true });
page.addEventListener("change", ({ target }) => {
  if (!target.dataset.set || !target.reportValidity()) return;
  typing = null;
  const ticked = target.checked ? "yes" : "";
  send({ op: "set", at: target.dataset.set, text: target.type === "checkbox" ? ticked : target.value });
});
new MutationObserver(sendWaiting).observe(page, { attributeFilter: ["aria-busy"] });

async function offer(number = 1) {
  const picker = byId("picker");
  const all = byId("picker-all")?.checked ? "yes" : "";
  const query = new URLSearchParams({ at: picking, q: byId("picker-q")?.value ?? "", all, page: number });
  const mine = ++latest;
  const html = await (await fetch(`${picker.dataset.address}?${query}`).catch(() => null))?.text();
  const fresh = new DOMParser().parseFromString(html ?? "", "text/html").getElementById("picking");
  if (mine !== latest || !fresh) return;
  if (picker.open) morph(byId("picking"), fresh);
  else {
    picker.replaceChildren(fresh);
    picker.showModal();
    if (matchMedia("(pointer: fine)").matches) byId("picker-q").focus();
  }
  picker.scrollTop = 0;
}

page.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (target.id === "picker" || button?.matches("[data-close]")) byId("picker").close();
  else if (button?.matches("[data-dismiss]")) byId("notice").remove();
  else if (button?.dataset.page) offer(button.dataset.page);
  else if (button?.dataset.pick) {
    picking = button.dataset.pick;
    role = button.dataset.role;
    byId("picker").replaceChildren();
    offer();
  }
});
page.addEventListener("input", ({ target }) => {
  if (target.closest("#picker")) offer();
  else typing = target;
});

// What was moved keeps the focus on the same button, so that it can be moved again.
function focusOn(key) {
  const holder = (role === "remove" && byId(`list-${key}`)) || byId(`at-${key}`) || byId(`list-${key}`);
  if (!holder) return;
  const wanted = role === "remove" ? "add" : role;
  const same = [...holder.querySelectorAll(`[data-role="${wanted}"]:enabled`)].at(-1);
  const first = holder.querySelector(":is(button, input, select):enabled");
  (holder.matches("button, [tabindex]") ? holder : (same ?? first))?.focus();
}

document.addEventListener("shown", ({ detail }) => {
  const form = byId("arrange");
  if (!form) return;
  for (const input of page.querySelectorAll("input[data-set]")) {
    if (waiting.some(({ act }) => act?.at === input.dataset.set) || input === typing) continue;
    input.checked = input.defaultChecked;
    if (input.type !== "checkbox") input.value = input.defaultValue;
  }
  const before = remarks;
  remarks = guidance();
  if (!detail.isAnswer) return;
  const news = [`${form.dataset.did}.`, ...remarks.filter((each) => !before.includes(each))];
  if (form.dataset.did) byId("announcer").textContent = news.join(" ");
  if (role !== false && form.dataset.focus) focusOn(form.dataset.focus);
});

// The buttons for these may be far up the page.
document.addEventListener("keydown", (event) => {
  const isMeant = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
  if (!isMeant || event.target === typing || event.target.closest("dialog")) return;
  event.preventDefault();
  page.querySelector(`#${event.shiftKey ? "redo" : "undo"}-edit button`)?.click();
});

onDrop(page, (from, to, place) => {
  if (place === null) send({ op: "swap", at: from.dataset.at, to: to.dataset.at });
  else {
    const at = from.parentElement.dataset.at;
    send({ op: "move", at, text: from.dataset.index, to: to.dataset.at, place });
  }
});
