// Asks for the figures of the games in the background: often while they grow, and seldom after.

import { morph } from "./morph.js";

const BUSY = 200; // milliseconds
const IDLE = 3000;
let timer;
let latest = 0; // An answer that was asked for before a change is of the set before it.
let told = null;

async function ask() {
  const mine = ++latest;
  const address = document.querySelector("[data-figures]")?.dataset.figures;
  if (!address || document.hidden) return;
  const response = await fetch(address).catch(() => null);
  const html = response?.ok ? await response.text().catch(() => "") : "";
  if (mine !== latest) return;
  for (const fresh of [...new DOMParser().parseFromString(html, "text/html").body.children]) {
    const old = document.getElementById(fresh.id);
    if (old) morph(old, fresh);
  }
  tell();
  askIn(html && document.querySelector("[data-busy]") ? BUSY : IDLE);
}

function askIn(delay) {
  latest++;
  clearTimeout(timer);
  timer = setTimeout(ask, delay);
}

// A screen reader hears a figure once it is settled, and not each time that it grows.
function tell() {
  const now = [...document.querySelectorAll("[data-tell]")].map((each) => each.innerText);
  const news = now.filter((words) => !told?.includes(words));
  if (news.length && told) document.getElementById("announcer").textContent = news.join(" ");
  told = now;
}

for (const type of ["shown", "form:changed", "visibilitychange"]) {
  document.addEventListener(type, () => askIn(BUSY));
}
tell();
askIn(0);
