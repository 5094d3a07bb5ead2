// Opens a piece, or the help at a word. Nothing here sends anything to the game.

function read(button) {
  const dialog = document.getElementById("reading");
  const [image, face] = [dialog, button].map((each) => each.querySelector("img"));
  image.hidden = false;
  image.src = face.dataset.large ?? `${face.getAttribute("src")}?large`;
  dialog.querySelector("p").textContent = button.dataset.read;
  dialog.showModal();
}

function explain(place) {
  document.querySelector("#help .sought")?.classList.remove("sought");
  document.getElementById("help").showModal();
  document.getElementById("help-text").scrollTop = 0;
  const term = document.getElementById(`term-${place}`);
  term?.classList.add("sought");
  term?.focus({ preventScroll: true });
  term?.scrollIntoView({ block: "center" });
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-read], [data-help]");
  if (button) "read" in button.dataset ? read(button) : explain(button.dataset.help);
  else if (target.matches("#help") || target.closest("[data-closes], #reading")) {
    target.closest("dialog").close();
  }
});
document.addEventListener("keydown", ({ key, target }) => {
  if (key === "?" && !target.closest("input, dialog")) document.getElementById("ask-help")?.click();
});
