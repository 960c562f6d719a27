// Making elements. Text is only ever added as text, never as markup.

export const SUIT_SYMBOLS = { S: "♠", H: "♥", D: "♦", C: "♣" };
export const SUIT_NAMES = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

/** `key` names an element across redrawings, so that it keeps the focus and stays open. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  if (tag === "button") element.type = "button";
  if (attributes?.constructor !== Object) return append(element, [attributes, children]);
  append(element, children);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === null || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name === "key") element.dataset.key = value;
    else if (name === "value") element.value = value;
    else element.setAttribute(name, value === true ? "" : value);
  }
  return element;
}

function append(element, children) {
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export function fill(slot, ...children) {
  const hadFocus = slot.contains(document.activeElement);
  const focusedKey = document.activeElement?.dataset.key;
  const opened = [...slot.querySelectorAll("details[open][data-key]")].map((each) => each.dataset.key);
  const find = (key) => key && slot.querySelector(`[data-key="${CSS.escape(key)}"]:not(:disabled)`);
  slot.replaceChildren();
  append(slot, children);
  for (const key of opened) find(key)?.setAttribute("open", "");
  if (hadFocus) {
    const next = find(focusedKey) || slot.querySelector("[data-first]:not(:disabled)");
    (next || slot.querySelector("button:not(:disabled), a[href]"))?.focus({ preventScroll: true });
  }
}

export function suit(letter) {
  // The variation selector keeps a tablet from drawing the symbol as an emoji.
  return h(`span.suit.suit-${letter}`, { role: "img", "aria-label": SUIT_NAMES[letter] }, `${SUIT_SYMBOLS[letter]}\ufe0e`);
}

/** A sentence with its suit symbols in their colours. Bridge Base's notes write them as !S. */
export function words(text) {
  return String(text ?? "")
    .replace(/!([SHDC])\b/g, (_, letter) => SUIT_SYMBOLS[letter])
    .split(/([♠♥♦♣])/)
    .map((piece, index) => (index % 2 ? suit("SHDC"["♠♥♦♣".indexOf(piece)]) : piece));
}

const FILE_NAME = /^[^\s.]+\.[a-z]{3,4}\b/;

export const capital = (text) => (FILE_NAME.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1));
export const sentence = (text) => (/[.?!”]$/.test(text) ? capital(text) : `${capital(text)}.`);
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
export const panel = (title, ...children) => h("section.panel", title && h("h2", title), children);

export function problem(error, ...remedies) {
  const message = error.line ? h("pre", error.message) : h("p", words(sentence(error.message)));
  return h("div.problem", { role: "alert" }, message, remedies.flat().some(Boolean) && h("div.buttons", remedies));
}

export function announce(text) {
  document.querySelector("#spoken").textContent = text;
}

export function reveal(element) {
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  element.scrollIntoView({ block: "nearest", behavior: isCalm ? "auto" : "smooth" });
}

export const field = (label, control, note) => h("label.field", h("span", label), control, note && h("small", words(note)));

/** Each choice is [value, label], or a group as [label, choices]. */
export function select(key, choices, value, change) {
  const item = ([first, second]) =>
    Array.isArray(second)
      ? second.length > 0 && h("optgroup", { label: first }, second.map(item))
      : h("option", { value: first }, second);
  const element = h("select", { key, onchange: () => change(element.value) }, choices.filter(Boolean).map(item));
  element.value = value;
  if (element.selectedIndex < 0) element.append(new Option(value, value, true, true));
  return element;
}

export function textInput(key, value, change, attributes = {}) {
  const plain = { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  // The change comes while the focus is moving on, and a redrawing must wait until it has arrived.
  const onchange = change && (({ target }) => setTimeout(() => change(target.value.trim())));
  return h("input", { ...plain, key, value: value ?? "", onchange, ...attributes });
}

/** `take` gets a list of files. */
export function fileButton(label, take, selector = "button") {
  const onchange = () => {
    if (input.files.length) take([...input.files]);
    input.value = "";
  };
  const input = h("input", { type: "file", multiple: true, hidden: true, onchange });
  return [h(selector, { onclick: () => input.click() }, label), input];
}

export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function openDialog(title, body, buttons, onclose) {
  const dialog = h("dialog", { "aria-label": title }, h("h2", title), body, h("div.buttons", buttons));
  dialog.addEventListener("close", () => {
    dialog.remove();
    onclose?.();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Gives the label of the button chosen, or nothing for Cancel. `loses` gives up some work, so Enter never chooses it. */
export function confirmation(title, text, { loses, keeps }) {
  return new Promise((resolve) => {
    const button = (selector, label) => h(selector, { onclick: () => dialog.close(label) }, label);
    const cancel = h("button", { autofocus: !keeps, onclick: () => dialog.close() }, "Cancel");
    const buttons = [keeps && button("button.primary", keeps), button("button.danger", loses), cancel];
    const dialog = openDialog(title, h("p.question", text), buttons, () => resolve(dialog.returnValue));
  });
}

/** A grid of buttons is one stop for Tab, and the arrow keys move within it. */
export function withArrowKeys(grid) {
  const buttons = () => [...grid.querySelectorAll("button:not(:disabled, [hidden] *)")];
  const makeTheStop = (stop) => buttons().forEach((button) => (button.tabIndex = button === stop ? 0 : -1));
  makeTheStop(buttons()[0]);
  grid.addEventListener("focusin", ({ target }) => makeTheStop(target));
  grid.addEventListener("keydown", (event) => {
    const all = buttons();
    const at = all.indexOf(event.target);
    const moves = {
      ArrowLeft: () => all[at - 1],
      ArrowRight: () => all[at + 1],
      ArrowUp: () => nearest(all, event.target, -1),
      ArrowDown: () => nearest(all, event.target, 1),
      Home: () => all[0],
      End: () => all.at(-1),
    };
    if (!moves[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    moves[event.key]()?.focus();
  });
  return grid;
}

function nearest(buttons, from, direction) {
  const origin = from.getBoundingClientRect();
  const placed = buttons.map((button) => {
    const box = button.getBoundingClientRect();
    return { button, down: (box.top - origin.top) * direction, across: Math.abs(box.left - origin.left) };
  });
  return placed.filter(({ down }) => down > origin.height / 2).sort((a, b) => a.down - b.down || a.across - b.across)[0]?.button;
}
