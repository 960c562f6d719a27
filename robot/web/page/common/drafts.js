// The drafts in this browser, by name. As a system, one is "draft:NAME"; as a file, NAME.yaml.

import { draft } from "./storage.js";

export const FIRST_DRAFT = "draft";

// These two have fields of their own in the stored record, as they had before drafts were named.
const FIELDS = new Map([[FIRST_DRAFT, "text"], ["earlier-draft", "replaced"]]);

export const systemOf = (name) => (name === FIRST_DRAFT ? name : `draft:${name}`);
export const draftIn = (system) => (system === FIRST_DRAFT ? system : /^draft:(.+)/.exec(system ?? "")?.[1]);
export const draftTitle = (name) => (name === FIRST_DRAFT ? "My draft" : `Draft: ${name}`);

export function drafts() {
  const kept = draft.read();
  const fixed = [...FIELDS].map(([name, field]) => [name, kept[field]]).filter(([, text]) => text);
  return new Map([...fixed, ...Object.entries(kept.named)]);
}

/** Says whether the browser kept it. With no text, the draft is deleted. */
export function saveDraft(name, text) {
  if (FIELDS.has(name)) return draft.update({ [FIELDS.get(name)]: text ?? "" });
  const named = { ...draft.read().named, [name]: text };
  if (text === undefined) delete named[name];
  return draft.update({ named });
}

export function freeName(wanted) {
  const taken = drafts();
  let name = wanted;
  for (let number = 2; taken.has(name); number += 1) name = `${wanted}-${number}`;
  return name;
}

/** The texts that these systems need: their own, and those of any draft that one of them mentions. */
export function draftsFor(...systems) {
  const all = drafts();
  const needed = new Set(systems.map(draftIn).filter((name) => all.has(name)));
  for (const name of needed) {
    for (const other of all.keys()) if (all.get(name).includes(other.split("/").at(-1))) needed.add(other);
  }
  return Object.fromEntries([...needed].map((name) => [name, all.get(name)]));
}
