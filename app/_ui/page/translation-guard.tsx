"use client";

// A browser that translates a page swaps its text nodes for <font> elements. React still holds the
// old nodes: it throws when it removes one or inserts before one, and what it writes to one is
// never seen. So just before React touches a translated element, the translator's changes to it are
// undone. The browser then translates the new words. Nothing is patched on an untranslated page.

/** What the translator did to each element's children, oldest first. */
const rewraps = new WeakMap<Node, MutationRecord[]>();
/** The element that each displaced node came from. */
const homes = new WeakMap<Node, Node>();
let observer: MutationObserver;
let patched = false;

const isWrapper = ({ nodeName }: Node): boolean => nodeName === "FONT";

function note(records: MutationRecord[]): void {
  const translated = new Set(
    records
      .filter(({ addedNodes, removedNodes }) => [...addedNodes, ...removedNodes].some(isWrapper))
      .map(({ target }) => target),
  );
  if (translated.size === 0) return;
  if (!patched) patch();
  for (const { target, removedNodes } of records)
    if (translated.has(target)) for (const node of removedNodes) homes.set(node, target);
  for (const record of records) {
    // Neighbouring text nodes may be merged into one first, which changes its words.
    const parent = record.type === "childList" ? record.target : homes.get(record.target);
    if (parent && translated.has(parent))
      rewraps.set(parent, [...(rewraps.get(parent) ?? []), record]);
  }
}

function restore(parent: Node | undefined): void {
  if (!parent || !rewraps.has(parent)) return;
  note(observer.takeRecords());
  const records = rewraps.get(parent) ?? [];
  rewraps.delete(parent);
  for (const { target, oldValue, addedNodes, removedNodes, nextSibling } of records.toReversed()) {
    if (target instanceof Text) target.data = oldValue ?? "";
    for (const node of addedNodes) if (node.parentNode === parent) parent.removeChild(node);
    for (const node of removedNodes)
      parent.insertBefore(node, nextSibling?.parentNode === parent ? nextSibling : null);
  }
  observer.takeRecords();
}

function patch(): void {
  patched = true;
  for (const name of ["appendChild", "insertBefore", "removeChild"] as const) {
    const plain = Node.prototype[name];
    Node.prototype[name] = function (this: Node, ...nodes: unknown[]) {
      restore(this);
      return Reflect.apply(plain, this, nodes);
    };
  }
  for (const name of ["nodeValue", "textContent"]) {
    const plain = Object.getOwnPropertyDescriptor(Node.prototype, name);
    Object.defineProperty(Node.prototype, name, {
      ...plain,
      set(this: Node, text: string) {
        restore(this instanceof Text ? homes.get(this) : this);
        plain?.set?.call(this, text);
      },
    });
  }
}

if (typeof document !== "undefined") {
  observer = new MutationObserver(note);
  observer.observe(document, { subtree: true, childList: true, characterDataOldValue: true });
}

/** It draws nothing. The root layout has it so that this file is loaded with every page. */
export function TranslationGuard(): null {
  return null;
}
