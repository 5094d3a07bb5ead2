// Sends the page's links and forms to the worker, as the workbench's go to its server.

import { showPage } from "./show.js";
import "./table.js";
import "./flick.js";
import "./reading.js";
import "./peek.js";

const page = document.getElementById("page");
const trouble = document.getElementById("offline");
const settings = JSON.parse(document.body.dataset.settings);
const UNSAVED = "This browser will not keep your games. Download one before you leave, or it is lost.";
const waiting = []; // The worker answers in turn.
let worker;
let latest = 0; // Only the newest visit may change the page.
let isSending = false;
let isWarned = false;
let shown = null;

const here = () => location.search.slice(1);
const queryOf = (address) => new URL(address, location.href).search.slice(1);

function ask(deed, details) {
  worker.postMessage({ deed, ...details });
  return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
}

function hear({ data }) {
  if ("fetched" in data) return progress(data.fetched);
  const asker = waiting.shift();
  if ("error" in data) asker?.reject(new Error(data.error));
  else asker?.resolve(data.reply);
}

// The bar's last part is Python's start. It stays still, since a moving one would slow that.
function progress(share) {
  const [bar, stage] = ["fetched", "stage"].map((id) => document.getElementById(id));
  if (!bar) return;
  bar.value = 0.8 * Math.min(share, 1);
  if (share >= 1) stage.textContent = "Setting the table. The first visit takes longest…";
}

function warn(words) {
  trouble.textContent = words;
  trouble.hidden = false;
}

// `leaves` gives the new page a place of its own in the history.
async function visit(query, { body = null, leaves = false, isAnswer = body !== null } = {}) {
  const mine = ++latest;
  const reply = await ask("visit", { query, body });
  if (mine !== latest) return;
  const address = location.pathname + (reply.query && `?${reply.query}`);
  const [was, is] = [shown, reply.query].map((each) => new URLSearchParams(each ?? "").get("game"));
  history[leaves && was !== is ? "pushState" : "replaceState"](null, "", address);
  shown = reply.query;
  showPage(reply.html, { isAnswer });
  if (was !== is && !is) document.getElementById("main").focus();
  if (reply.isUnsaved && !isWarned) warn(UNSAVED);
  isWarned ||= reply.isUnsaved;
}

async function busy(work) {
  if (isSending) return;
  isSending = true;
  trouble.hidden = true;
  page.setAttribute("aria-busy", "true");
  await work().catch(fail);
  isSending = false;
  page.removeAttribute("aria-busy");
}

function fail(error) {
  warn(`That could not be done. Reload the page to go on from the last save. (${error.message})`);
}

async function download(name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([await ask("read", { name })], { type: "application/json" }));
  link.download = `${settings.id}-${name}.save.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function remove(name) {
  if (!confirm(`Delete game ${name} from this browser?`)) return;
  await ask("remove", { name });
  await visit(here());
}

function listen() {
  page.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = event.target;
    const body = String(new URLSearchParams(new FormData(form, event.submitter)));
    busy(() => visit(queryOf(form.getAttribute("action")), { body, leaves: "leaves" in form.dataset }));
  });
  page.addEventListener("input", ({ target }) => {
    if (isSending || !target.closest("[data-live], #setup select")) return;
    const filled = [...new FormData(target.form)].filter(([, value]) => value);
    visit(String(new URLSearchParams(filled))).catch(fail);
  });
  page.addEventListener("click", (event) => {
    const { download: wanted, delete: unwanted } = event.target.dataset;
    if (wanted) download(wanted).catch(fail);
    if (unwanted) busy(() => remove(unwanted));
    const link = event.target.closest("a[href^='?']");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // A pass stays in its game, so it leaves no entry by which Back would show the last view.
    busy(() => visit(queryOf(link.href), { leaves: true, isAnswer: "passes" in link.dataset }));
  });
  trouble.addEventListener("click", () => (trouble.hidden = true));
  addEventListener("popstate", () => here() !== shown && visit(here()).catch(fail));
  // Another tab may have played meanwhile.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && !isSending) visit(here()).catch(fail);
  });
}

export async function start() {
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = hear;
  worker.onerror = (event) => hear({ data: { error: event.message ?? "Its worker did not start." } });
  await ask("load", { settings, base: location.href });
  await visit(here());
  listen();
  ask("remember", { settings }).catch(console.error);
}
