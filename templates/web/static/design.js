// Saves and discards a draft without leaving its page, once all that was typed has been sent.

import { release, send, settled, take } from "./form.js";

const page = document.getElementById("page");
let isSending = false;

// A piece has a new address once it is first saved, or renamed.
function follow() {
  const address = document.getElementById("draft-bar")?.dataset.address;
  if (address && address !== location.pathname) history.replaceState(null, "", address);
  const name = document.querySelector("#draft-bar h1")?.textContent;
  if (name) document.title = document.title.replace(/^.*?(?= · )/, () => name);
}

async function submit(id) {
  if (isSending) return;
  isSending = true;
  page.setAttribute("aria-busy", "true");
  await settled();
  const state = document.getElementById("draft-state");
  if (id === "save") state.textContent = "Saving…";
  try {
    const form = document.getElementById(id);
    release();
    const response = form && (await fetch(form.action, { method: "POST", body: new URLSearchParams({ stay: "yes" }) }));
    const html = await response?.text();
    if (response?.ok && !html.includes('id="draft-bar"')) location.assign(response.url);
    else if (response) take(html);
    follow();
    if (id !== "save") document.querySelector("#restore button, #save button")?.focus();
  } catch {
    state.textContent = "Not saved: the workbench is not answering";
  }
  page.removeAttribute("aria-busy");
  isSending = false;
}

function onSubmit(event) {
  if (!event.target.matches("#save, #discard, #restore")) return;
  event.preventDefault();
  event.stopPropagation();
  submit(event.target.id);
}

page.addEventListener("submit", onSubmit, { capture: true });
document.addEventListener("keydown", (event) => {
  const isSave = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase() === "s";
  if (!isSave || !document.getElementById("save")) return;
  event.preventDefault();
  submit("save");
});
// News of a file is asked for in turn with the keystrokes, so that it cannot overtake one.
document.addEventListener("outdated", async (event) => {
  const form = document.querySelector("#draft-fields [data-form]");
  if (!form) return;
  event.preventDefault();
  if (!document.getElementById("discard")) release();
  const menu = form.querySelector("[data-menu]");
  send(form, { op: "open", at: menu?.dataset.menu ?? "", text: menu?.querySelector("input")?.value ?? "" });
  await settled();
  if (document.getElementById("discard")) return;
  // With no draft to lose, the page may give way to word that its piece has gone.
  if (form.querySelector(".f-trouble")) take(await fetch(location.href).then((answer) => answer.text(), () => ""));
});
// Another tab or window may have been working on the same draft.
addEventListener("focus", () => isSending || document.dispatchEvent(new Event("outdated", { cancelable: true })));
// After an undo, the boxes must show the new values too.
document.addEventListener("shown", () => {
  take("");
  follow();
});
document.addEventListener("form:changed", follow);
// A link must not outrun the last letters that were typed.
page.addEventListener("click", async (event) => {
  const link = event.target.closest("a[href^='/']");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || link.target) return;
  event.preventDefault();
  await settled();
  location.assign(link.href);
});
follow();

const name = document.querySelector("#draft-bar[data-fresh] ~ #draft-fields input[data-type]");
name?.focus({ preventScroll: true });
name?.select();
