// Saved games, in the browser's database. Where that refuses, they last as long as the page.

const STORES = ["entries", "saves"];
const kept = { entries: new Map(), saves: new Map() };
let database = null;

const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });

async function opened(name, stores) {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => stores.forEach((store) => request.result.createObjectStore(store));
  return done(request);
}

// By the set and not by the address, which itch.io changes at each upload.
export async function open({ game, id, language }) {
  database = await opened(`delvekit/${game}/${id}/${language}`, STORES).catch(() => null);
}

export const isLasting = () => database !== null;

// Gives `use` every entry, the latest first, and the named game's save. What it returns may hold an
// `entry` and `save` to keep, or a name to `remove`. It is one transaction, so tabs take turns.
export async function held(name, use) {
  let change = null;
  try {
    change = database?.transaction(STORES, "readwrite", { durability: "relaxed" });
    if (change) {
      const [entries, saves] = STORES.map((store) => change.objectStore(store));
      const [listed, save] = await Promise.all([done(entries.getAll()), done(saves.get(name))]);
      kept.entries = new Map(listed.map((entry) => [entry.name, entry]));
      kept.saves = new Map([[name, save]]);
    }
  } catch {
    change = database = null;
  }
  const listed = [...kept.entries.values()].sort((one, other) => other.written - one.written);
  const result = use(listed, kept.saves.get(name) ?? "");
  const { entry, save, remove } = result;
  if (entry) {
    entry.written = Date.now();
    kept.entries.set(entry.name, entry);
    kept.saves.set(entry.name, save);
  }
  if (remove) STORES.forEach((store) => kept[store].delete(remove));
  if (!change) return result;
  try {
    for (const store of STORES) {
      if (entry) change.objectStore(store).put(kept[store].get(entry.name), entry.name);
      if (remove) change.objectStore(store).delete(remove);
    }
    await done(change);
  } catch {
    database = null;
    for (const name of kept.entries.keys()) if (!kept.saves.get(name)) kept.entries.delete(name);
  }
  return result;
}

// What Python compiled on an earlier visit, for any set. It only saves time, so no failure matters.
async function compiled(mode, use) {
  try {
    const store = (await opened("delvekit/bytecode", ["bytecode"])).transaction("bytecode", mode);
    return await done(use(store.objectStore("bytecode")));
  } catch {
    return undefined;
  }
}

export const bytecode = (version) => compiled("readonly", (store) => store.get(version));
export const keepBytecode = (version, bytes) =>
  compiled("readwrite", (store) => store.clear() && store.put(bytes, version));
