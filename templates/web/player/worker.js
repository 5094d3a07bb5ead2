// Runs the game's Python beside the page, so that a bot's thinking never stills it.

import * as shelf from "./shelf.js";

const FOLDER = "/game";
let python;
let player;

// Pyodide tells of no progress, and would wait for ever for WebAssembly that it cannot start.
function watchLoading(size, fail) {
  const { fetch: plain } = self;
  let fetched = 0;
  const percent = () => Math.min(100, Math.floor((100 * fetched) / size));
  self.fetch = async (address, options) => {
    const file = String(address.url ?? address);
    const response = await plain(address, options).catch(() => null);
    if (!response?.ok) {
      fail(new Error(`${file} could not be fetched.`));
      return new Promise(() => {});
    }
    (async () => {
      const reader = response.clone().body.getReader();
      for (let part; !(part = await reader.read()).done; ) {
        const before = percent();
        fetched += part.value.length;
        if (percent() > before) postMessage({ fetched: percent() / 100 });
      }
    })().catch(fail);
    return response;
  };
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (coming, imports) => {
    const response = await coming;
    // Some hosts do not know the type of a .wasm file.
    const started =
      response.headers.get("Content-Type") === "application/wasm"
        ? instantiateStreaming(response, imports)
        : response.arrayBuffer().then((bytes) => WebAssembly.instantiate(bytes, imports));
    started.catch(fail);
    return started;
  };
}

async function load(settings, base) {
  const indexURL = new URL(settings.runtime, base).href;
  const bytesOf = async (name) => new Uint8Array(await (await fetch(new URL(name, base))).arrayBuffer());
  const fetching = Promise.all([shelf.bytecode(settings.version), ...settings.archives.map(bytesOf)]);
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  // Python finds the program's sitecustomize as it starts, and that reads /bytecode.
  async function fsInit(FS) {
    const [bytecode, program] = await fetching;
    FS.writeFile("/bytecode", bytecode ?? new Uint8Array());
    FS.writeFile("/program.zip", program);
  }
  python = await loadPyodide({ indexURL, packages: ["msgspec"], env: { PYTHONPATH: "/program.zip" }, fsInit });
  await shelf.open(settings);
  for (const archive of (await fetching).slice(1)) python.unpackArchive(archive, "zip", { extractDir: FOLDER });
  player = python.runPython(`
import gc, sys
from sitecustomize import memory
sys.path[sys.path.index("/program.zip")] = "${FOLDER}"
gc.disable()  # Nearly all that is made now lasts.
from delvekit.player import host
host.remember_templates(memory)
player = host.Player("${FOLDER}")
gc.freeze()
gc.enable()
player`);
}

async function remember({ settings }) {
  const news = python.runPython("host.compile_templates(); memory.news()");
  if (news) await shelf.keepBytecode(settings.version, news.toJs());
  news?.destroy();
}

const DEEDS = {
  load: ({ settings, base }) =>
    new Promise((resolve, reject) => {
      watchLoading(settings.size, reject);
      load(settings, base).then(resolve, reject);
    }),
  remember,
  async visit({ query, body }) {
    const page = await shelf.held(new URLSearchParams(query).get("game") ?? "", (entries, save) => {
      const when = (entry) => new Date(entry.written).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
      const games = entries.map((entry) => ({ ...entry, when: when(entry) }));
      return JSON.parse(player.answer(JSON.stringify({ query, body, games, save })));
    });
    return { html: page.html, query: page.query, isUnsaved: !shelf.isLasting() };
  },
  async read({ name }) {
    const { save } = await shelf.held(name, (entries, save) => ({ save }));
    if (!save) throw new Error("That game is not saved in this browser.");
    return save;
  },
  remove: ({ name }) => shelf.held(name, () => ({ remove: name })),
};

let turn = Promise.resolve();
onmessage = ({ data }) => {
  turn = turn
    .then(() => DEEDS[data.deed](data))
    .then(
      (reply) => postMessage({ reply }),
      (error) => {
        console.error(error);
        postMessage({ error: String(error?.message ?? error).trim().split("\n").at(-1) });
      },
    );
};
