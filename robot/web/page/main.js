// Shows the part that the address names.

import { current, link, onChange, ownKeys, systemKeys } from "./common/address.js";
import { loadCatalogue } from "./common/api.js";
import { requests } from "./common/requests.js";
import { completeAddress } from "./common/settings.js";
import { preferences, visits } from "./common/storage.js";
import { ignoreSecondTaps } from "./common/taps.js";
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
  const visited = { ...visits.read().parts, [name]: ownKeys(params) };
  visits.update({ parts: visited });
  for (const tab of document.querySelectorAll("nav a")) {
    const isShown = tab.dataset.part === name;
    tab.ariaCurrent = isShown ? "page" : null;
    tab.href = link(tab.dataset.part, { ...systemKeys(params), ...visited[tab.dataset.part] });
    if (isShown) document.title = `${tab.textContent} · Bridge Robot`;
  }
  part.show(params);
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

ignoreSecondTaps();
requests(main)(async (signal) => {
  await loadCatalogue(signal);
  onChange(show);
  show();
});
