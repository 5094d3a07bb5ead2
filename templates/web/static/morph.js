// Makes the page into a newer one by changing only what differs, so that focus, scroll,
// typing and loaded pictures all stay.

export function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  // What the page wrote itself, such as word of a download, is unknown to the server.
  if (old.isEqualNode(fresh) || "kept" in (fresh.dataset ?? {})) return;
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const chosen = fresh instanceof HTMLSelectElement ? fresh.value : null;
  morphChildren(old, fresh);
  // A choice is kept in the page's address as it is made, so the server's is the person's.
  if (chosen !== null) old.value = chosen;
}

function morphChildren(old, fresh) {
  const wanted = new Set([...fresh.children].map(idOf));
  const byId = new Map();
  const others = [];
  for (const child of [...old.childNodes]) {
    if (!idOf(child)) others.push(child);
    else if (wanted.has(idOf(child)) && !byId.has(idOf(child))) byId.set(idOf(child), child);
    else child.remove();
  }
  const pairs = [...fresh.childNodes].map((child) => {
    const isAlike = (node) => node?.nodeName === child.nodeName;
    if (idOf(child)) {
      const same = byId.get(idOf(child));
      byId.delete(idOf(child));
      if (!isAlike(same)) same?.remove();
      return [isAlike(same) ? same : null, child];
    }
    const at = others.findIndex(isAlike);
    return [at < 0 ? null : others.splice(at, 1)[0], child];
  });
  others.forEach((child) => child.remove());
  // Moving an element would take its focus, so text makes way for elements.
  let last = null;
  for (const [kept, child] of pairs) {
    const node = kept ?? child;
    let next = last ? last.nextSibling : old.firstChild;
    while (node.nodeType === Node.ELEMENT_NODE && next?.nodeType === Node.TEXT_NODE) {
      next.remove();
      next = last ? last.nextSibling : old.firstChild;
    }
    if (next !== node) old.insertBefore(node, next);
    if (kept) morph(kept, child);
    last = node;
  }
}

function idOf(node) {
  return node.nodeType === Node.ELEMENT_NODE ? node.getAttribute("id") : null;
}
