// The start page: a dropped spreadsheet is sent, and its preview follows each choice.

import { showPage } from "./show.js";
import { onFile, tell, upload } from "./uploads.js";

let latest = 0;

onFile(async (zone, file) => {
  const answer = await upload(zone, "/start/sheet", file);
  if (!answer) return;
  tell(zone, "");
  location.assign(answer.address);
});

document.addEventListener("change", async ({ target }) => {
  if (!target.matches("[data-follows] select")) return;
  const asked = new URLSearchParams([...new FormData(target.form)].filter(([, value]) => value));
  // Another game has other kinds, and another sheet may be of any.
  if (["game", "tab"].includes(target.name)) asked.delete("kind");
  history.replaceState(null, "", `?${asked}`);
  const [mine, page] = [++latest, document.getElementById("page")];
  page.setAttribute("aria-busy", "true");
  const html = await (await fetch(location.href)).text();
  if (mine === latest) showPage(html, {});
});

// A second click would begin a second set.
document.addEventListener("submit", (event) => {
  const page = document.getElementById("page");
  if ("sent" in page.dataset) event.preventDefault();
  page.dataset.sent = "";
  page.setAttribute("aria-busy", "true");
});
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
