// What the browser keeps. Each record is {"version": 1, …} under its own name.
// A later version may add fields, but never renames or drops one.

const VERSION = 1;

function record(name, empty, area = "localStorage") {
  const key = `bridge-robot.${name}`;
  let unsaved = null;

  function read() {
    if (unsaved) return unsaved;
    let raw = null;
    try {
      raw = window[area].getItem(key);
      const found = { ...empty, ...JSON.parse(raw) };
      for (const [field, blank] of Object.entries(empty)) {
        if (blank !== null && found[field]?.constructor !== blank.constructor) throw new TypeError(field);
      }
      return found;
    } catch {
      if (raw) store(area, `${key}.unreadable`, raw);
      return { ...empty };
    }
  }

  /** Says whether the browser kept it. If not, it lasts as long as the page. */
  function update(changes) {
    const before = read();
    const after = { ...before, ...changes, version: Math.max(VERSION, Number(before.version) || 0) };
    unsaved = store(area, key, JSON.stringify(after)) ? null : after;
    return !unsaved;
  }

  const onChangeElsewhere = (listener) => addEventListener("storage", (event) => event.key === key && listener());
  return { read, update, onChangeElsewhere, isKept: () => !unsaved };
}

function store(area, key, text) {
  try {
    window[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export const draft = record("draft", { text: "", replaced: "", named: {} });
export const preferences = record("preferences", { large: false, system: {} });
export const practice = record("practice", { boards: 0, verdicts: {}, missed: [], board: null, tried: {}, topics: {} });
export const lessons = record("lessons", { sets: {} });

// These last as long as the tab, and have room of their own, so a large file cannot crowd out a draft.
export const visits = record("visits", { parts: {} }, "sessionStorage");
export const reviewed = record("review", { files: [] }, "sessionStorage");
