// A dialog that searches the server's choices, and gives the value of the one that is taken.

const dialog = document.createElement("dialog");
dialog.id = "picker";
dialog.setAttribute("aria-labelledby", "picker-title");
dialog.innerHTML = `
  <header><h2 id="picker-title"></h2><button type="button" data-close>Close</button></header>
  <input type="search" aria-label="Search by name" autocomplete="off" autofocus>
  <p class="quiet" role="status"></p>
  <div class="w-scroll"><div class="w-choices"></div><button type="button" data-more hidden>Show more</button></div>`;
const [search, count, grid, more] = ["input", "[role=status]", ".w-choices", "[data-more]"].map((each) => dialog.querySelector(each));
let asked = null;
let latest = 0;
let loading = null;

export function pick(sort, { address, title, hint }, current) {
  asked = { address, current };
  document.body.append(dialog);
  dialog.className = sort;
  dialog.querySelector("h2").textContent = title;
  Object.assign(search, { value: "", placeholder: hint });
  grid.replaceChildren();
  dialog.returnValue = count.textContent = "";
  dialog.showModal();
  loading = load(0);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

async function load(from) {
  const mine = ++latest;
  let found = null;
  try {
    const response = await fetch(`${asked.address}?${new URLSearchParams({ q: search.value, from })}`);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    found = page.querySelector("[data-count]");
    if (!found) count.textContent = page.getElementById("notice").textContent;
  } catch {
    count.textContent = "The workbench is not answering.";
  }
  if (mine !== latest || !found) return;
  const buttons = [...found.children];
  for (const button of buttons) {
    button.tabIndex = -1;
    if (button.value === asked.current) button.setAttribute("aria-current", "true");
  }
  if (from) grid.append(...buttons);
  else grid.replaceChildren(...buttons);
  count.textContent = found.dataset.count;
  more.value = found.dataset.more;
  more.hidden = !Number(more.value);
  if (from) return reach(buttons[0]);
  grid.parentElement.scrollTop = 0;
  if (buttons.length) buttons[0].tabIndex = 0;
}

// Tab passes the whole grid in one step, and the arrows move within it.
function reach(button) {
  if (!button) return;
  for (const each of grid.children) each.tabIndex = each === button ? 0 : -1;
  button.focus();
}

search.addEventListener("input", () => (loading = load(0)));

dialog.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button === more) load(Number(more.value));
  else if (button) dialog.close(button.value);
});

dialog.addEventListener("keydown", async (event) => {
  const { target, key } = event;
  if (key === "Escape") {
    event.preventDefault(); // A search box would only be emptied.
    dialog.close("");
  } else if (target === search && (key === "Enter" || key === "ArrowDown")) {
    event.preventDefault();
    await loading;
    if (key === "Enter") grid.firstElementChild?.click();
    else reach(grid.firstElementChild);
  } else if (target.parentElement === grid) {
    const all = [...grid.children];
    const across = all.filter((each) => each.offsetTop === all[0].offsetTop).length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[key];
    if (!step) return;
    event.preventDefault();
    const to = all.indexOf(target) + step;
    if (to < 0) search.focus();
    else reach(all[Math.min(to, all.length - 1)]);
  }
});
