// The icon picker and the art of a form. Both work through the field's own text box.

import { pick } from "./picker.js";
import { forgetPlace } from "./placing.js";
import { onFile, tell, upload } from "./uploads.js";

const PICKERS = {
  icons: { address: "/design/icons", title: "Choose an icon", hint: "skull, key, fire…" },
  art: { address: "/design/art", title: "Choose one of the set's pictures", hint: "Search by name" },
};

function fill(id, value) {
  const box = document.getElementById(id);
  if (!box || box.value === value) return;
  box.value = value;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  forgetPlace(document.getElementById(`${id}--art`));
}

document.addEventListener("click", async ({ target }) => {
  const button = target.closest?.("[data-picks]");
  if (!button) return;
  const { picks, for: id } = button.dataset;
  const value = await pick(picks, PICKERS[picks], document.getElementById(id).value);
  if (value) fill(id, value);
});

document.addEventListener("click", ({ target }) => {
  const id = target.dataset?.clears;
  if (!id) return;
  tell(target.closest("[data-drop]"), "");
  fill(id, "");
  document.getElementById(`${id}--art-file`).focus();
});

onFile(async (zone, file) => {
  const answer = await upload(zone, "/design/art", file);
  if (!answer) return;
  tell(zone, `It is kept in the set as ${answer.file}.`);
  fill(zone.dataset.for, answer.file);
});
