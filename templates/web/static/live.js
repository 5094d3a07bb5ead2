// Keeps the page current, and sends its forms without leaving it. The server draws everything.

import { showPage } from "./show.js";

const page = document.getElementById("page");
const offline = document.getElementById("offline");
const zoom = document.getElementById("zoom");
let latest = 0; // Only the newest request may change the page.
let isSending = false;
let heard = null;
let stream = null;

function show(html, detail) {
  const watched = page.dataset.watch;
  if (!showPage(html, detail)) lose(html);
  else if (page.dataset.watch !== watched) listen();
}

function lose(words) {
  if (words) offline.textContent = words;
  offline.hidden = false;
}

async function refresh(detail = {}) {
  if (isSending) return;
  // A page with a draft on it asks for itself.
  if (!document.dispatchEvent(new Event("outdated", { cancelable: true }))) return;
  const mine = ++latest;
  try {
    const html = await (await fetch(location.href)).text();
    if (mine === latest) show(html, detail);
  } catch {
    lose();
  }
}

function listen() {
  stream?.close();
  heard = null;
  // A browser allows a server only a few connections, so hidden tabs let go of theirs.
  if (document.hidden) return;
  stream = new EventSource(`/changes?of=${encodeURIComponent(page.dataset.watch)}`);
  stream.onmessage = ({ data }) => {
    // A workbench that has been restarted knows the faces by new names.
    const wasLost = !offline.hidden;
    offline.hidden = true;
    heard = data;
    if (data !== page.dataset.stamp || wasLost) refresh();
  };
  stream.onerror = () => {
    const isRefused = stream.readyState === EventSource.CLOSED;
    lose(isRefused && "The workbench has a new link. Open the one that it printed.");
  };
}

async function send(form, submitter) {
  if (isSending) return;
  isSending = true;
  latest++;
  heard = null;
  page.setAttribute("aria-busy", "true");
  const body = new URLSearchParams(new FormData(form, submitter));
  let isRefused = false;
  try {
    const response = await fetch(form.getAttribute("action"), { method: "POST", body });
    isRefused = !response.ok;
    if (response.headers.has("Content-Disposition")) await save(response);
    // It stays busy, or it would ask for a page that may have gone with its piece.
    else if (response.redirected && "leaves" in form.dataset) return location.assign(response.url);
    else if (response.redirected && "stays" in form.dataset) {
      show(await (await fetch(location.href)).text(), { isAnswer: true });
    } else {
      if (response.redirected) history.replaceState(null, "", response.url);
      show(await response.text(), { isAnswer: true });
    }
  } catch {
    lose();
  }
  isSending = false;
  page.removeAttribute("aria-busy");
  if (heard && heard !== page.dataset.stamp && !isRefused) refresh();
}

async function save(response) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  document.getElementById("notice")?.remove();
  document.getElementById("advice").textContent = response.headers.get("Delvekit-Advice");
  const warnings = decodeURIComponent(response.headers.get("Delvekit-Warnings"));
  document.getElementById("warnings").textContent = warnings;
}

function follow(form) {
  const filled = [...new FormData(form)].filter(([, value]) => value);
  history.replaceState(null, "", `${location.pathname}?${new URLSearchParams(filled)}`);
  refresh();
}

// A sheet that would fit the window only by shrinking is shown large, and scrolls.
function enlarge(button) {
  const face = button.querySelector("img");
  const shape = face.getAttribute("width") / face.getAttribute("height");
  const fitting = Math.min(innerWidth - 76, 0.68 * innerHeight * shape);
  const isSheet = face.style.getPropertyValue("--mm") > 130;
  const image = zoom.querySelector("img");
  image.src = `${face.getAttribute("src")}?large`;
  image.style.width = `${Math.max(fitting, (isSheet ? 1.75 : 1) * face.clientWidth)}px`;
  image.style.aspectRatio = shape;
  zoom.querySelector("p").textContent = button.dataset.words;
  zoom.dataset.of = button.id;
  if (!zoom.open) zoom.showModal();
}

page.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.target.method === "post") send(event.target, event.submitter);
  else follow(event.target);
});
page.addEventListener("input", ({ target }) => {
  if (target.closest("[data-live], #setup select, #print select")) follow(target.form);
});
page.addEventListener("click", (event) => {
  const button = event.target.closest("[data-zoom]");
  if (button) enlarge(button);
  // No entry in the history, so that Back never shows the last player's view.
  const link = event.target.closest("a[data-passes]");
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    history.replaceState(null, "", link.href);
    refresh({ isAnswer: true });
  }
});
zoom.addEventListener("click", () => zoom.close());
document.addEventListener("shown", () => {
  if (!zoom.open) return;
  const button = document.getElementById(zoom.dataset.of);
  if (button) enlarge(button);
  else zoom.close();
});
addEventListener("pageshow", ({ persisted }) => persisted && isSending && location.reload());
document.addEventListener("visibilitychange", listen);
listen();
