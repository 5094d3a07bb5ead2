// Puts a newer page in the place of this one, and tells the other scripts and a screen reader.

import { morph } from "./morph.js";

const page = document.getElementById("page");

// False if the text is no page.
export function showPage(html, detail) {
  const next = new DOMParser().parseFromString(html, "text/html");
  const fresh = next.getElementById("page");
  if (!fresh) return false;
  const before = new Set(announcements());
  morph(page, fresh);
  document.title = next.title;
  const news = announcements().filter((words) => !before.has(words));
  if (news.length) document.getElementById("announcer").textContent = news.join(" ");
  document.dispatchEvent(new CustomEvent("shown", { detail }));
  return true;
}

function announcements() {
  return [...page.querySelectorAll("[data-announce]")].map((each) => each.innerText);
}

document.addEventListener("shown", ({ detail }) => {
  if (!detail.isAnswer) return;
  document.querySelector("#notice, [data-reveal]")?.scrollIntoView({ block: "nearest" });
});
