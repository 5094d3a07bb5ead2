// No module, so that it still runs, and can say what is wrong, in a page that is opened as a file.

function cannotLoad(why, detail = "") {
  const notice = Object.assign(document.createElement("p"), { id: "failed", className: "notice" });
  notice.setAttribute("role", "alert");
  notice.append(`The game cannot be loaded. ${why} `);
  notice.append(Object.assign(document.createElement("small"), { textContent: detail }));
  document.getElementById("fetched")?.remove();
  document.getElementById("stage")?.replaceWith(notice);
}

if (location.protocol === "file:") {
  cannotLoad("A browser runs it only from a web site, and this page was opened as a file.");
} else if (!(window.WebAssembly && window.Worker)) {
  cannotLoad("It needs WebAssembly, which this browser lacks or has turned off.");
} else {
  import("./player.js")
    .then((player) => player.start())
    .catch((error) => cannotLoad("Check your connection and reload, or try a newer browser.", error.message));
}
