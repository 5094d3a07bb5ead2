// A place to drop a file or choose one: `[data-drop]`, with a file input and a `.word` for news.

export function tell(zone, words, isFault = false) {
  const word = zone.querySelector(".word");
  word.textContent = words;
  word.classList.toggle("notice", isFault);
}

// What the server answers, or null once the zone has said why not.
export async function upload(zone, address, file) {
  const { most, tooLarge } = zone.querySelector("input[type=file]").dataset;
  let why = tooLarge;
  if (file.size <= Number(most)) {
    tell(zone, `Reading ${file.name}…`);
    try {
      const query = new URLSearchParams({ name: file.name });
      const headers = { "Content-Type": "application/octet-stream" };
      const response = await fetch(`${address}?${query}`, { method: "POST", body: file, headers });
      if (response.ok) return await response.json();
      const text = await response.text();
      const page = new DOMParser().parseFromString(text, "text/html");
      why = page.getElementById("notice")?.textContent ?? text;
    } catch {
      why = "It could not be sent. Is it a file, and is the workbench still running?";
    }
  }
  tell(zone, why, true);
  return null;
}

// A file that is dropped beside the zone goes to it too, or the browser would leave the page for it.
export function onFile(take) {
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
  const zoneOf = ({ target }) => target.closest?.("[data-drop]") ?? document.querySelector("[data-drop]");
  const mark = (zone) => {
    document.querySelectorAll("[data-drop]").forEach((each) => each.classList.toggle("over", each === zone));
  };
  document.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    mark(zoneOf(event));
  });
  document.addEventListener("dragleave", (event) => event.relatedTarget || mark(null));
  document.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    mark(null);
    const [zone, { files }] = [zoneOf(event), event.dataTransfer];
    if (zone && files.length > 1) tell(zone, "Drop one file at a time.", true);
    else if (zone && files.length) take(zone, files[0]);
  });
  document.addEventListener("change", ({ target }) => {
    if (!target.matches("[data-drop] input[type=file]") || !target.files.length) return;
    take(target.closest("[data-drop]"), target.files[0]);
    target.value = "";
  });
}
