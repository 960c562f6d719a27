// Shows the part that the address names.

import { current, link, onChange, systemKeys } from "./common/address.js";
import { loadCatalogue } from "./common/api.js";
import { fill, h, problem } from "./common/dom.js";
import { completeAddress } from "./common/settings.js";
import { preferences } from "./common/storage.js";
import ask from "./parts/ask.js";
import edit from "./parts/edit.js";
import explore from "./parts/explore.js";
import practise from "./parts/practise.js";
import review from "./parts/review.js";

const MAKERS = { ask, practise, explore, edit, review };
const main = document.querySelector("main");
const parts = new Map();

function show() {
  const name = Object.hasOwn(MAKERS, current().part) ? current().part : "ask";
  const params = completeAddress(name, current().params);
  if (!parts.has(name)) parts.set(name, MAKERS[name]());
  const part = parts.get(name);
  if (main.firstChild !== part.root) {
    main.replaceChildren(part.root);
    scrollTo(0, 0);
  }
  for (const tab of document.querySelectorAll("nav a")) {
    const isShown = tab.dataset.part === name;
    tab.ariaCurrent = isShown ? "page" : null;
    const earlier = parts.get(tab.dataset.part)?.params;
    const isSameSystem = earlier?.system === params.system;
    tab.href = link(tab.dataset.part, isShown ? params : { ...(isSameSystem && without(earlier)), ...systemKeys(params) });
    if (isShown) document.title = `${tab.textContent} · Bridge Robot`;
  }
  part.params = params;
  part.show(params);
}

/** A part's own keys, less the choice of system, which all parts share. */
function without(params) {
  const shared = systemKeys(params);
  return Object.fromEntries(Object.entries(params).filter(([key]) => !(key in shared)));
}

const sizeButton = document.querySelector("#text-size");

function setTextSize(isLarge) {
  document.documentElement.classList.toggle("large", isLarge);
  sizeButton.ariaPressed = String(isLarge);
}

sizeButton.addEventListener("click", () => {
  const large = sizeButton.ariaPressed !== "true";
  preferences.update({ large });
  setTextSize(large);
});
setTextSize(preferences.read().large === true);

try {
  await loadCatalogue();
  onChange(show);
  show();
} catch (error) {
  fill(main, problem(error, h("button", { onclick: () => location.reload() }, "Try again")));
}
