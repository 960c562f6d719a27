// Drawing calls: one call, an auction, and the bidding box. The server says which calls are legal.

import { SEATS, isVulnerable } from "./cards.js";
import { SUIT_NAMES, h, suit, withArrowKeys } from "./dom.js";

const NAMES = { P: "Pass", X: "Double", XX: "Redouble" };
const SHORT_NAMES = { P: "Pass", X: "Dbl", XX: "Rdbl" };
const STRAINS = ["C", "D", "H", "S", "NT"];
const LEVELS = [..."1234567"];

const partsOf = (call) => /^(\d?)(NT|[CDHS])(X*)$/.exec(call).slice(1);

export const isCall = (text) => /^(P|XX?|[1-7]?(NT|[CDHS]))$/.test(text);
export const isBid = (call) => !(call in NAMES);
export const shortLabel = (call) => callLabel(call, SHORT_NAMES);

/** A call, or a contract such as 4SX. */
export function callLabel(call, names = NAMES) {
  if (call in names) return h("span.call", names[call]);
  const [level, strain, doubles] = partsOf(call);
  return h("span.call", level, strain === "NT" ? "NT" : suit(strain), doubles);
}

export function spokenCall(call) {
  if (call in NAMES) return NAMES[call];
  const [level, strain] = partsOf(call);
  const name = SUIT_NAMES[strain] ?? "notrump";
  return `${level} ${level === "1" ? name.replace(/s$/, "") : name}`.trim();
}

/**
 * `marks` has a verdict's kind by the call's index. Without `onPick` the calls are not buttons.
 * `rounds` keeps room for calls to come, so that what is below stays still.
 */
export function auctionDiagram(table, { vul, onPick, picked, marks = {}, you, name = "call", rounds = 0 } = {}) {
  const order = Object.keys(SEATS);
  const cells = [];
  const put = (seat, content) => {
    while (order[cells.length % order.length] !== seat) cells.push(null);
    cells.push(content);
  };
  table.calls.forEach(({ seat, call, alert }, index) => {
    const content = [shortLabel(call), alert && h("sup", { "aria-label": "alerted" }, "!")];
    const attributes = onPick && {
      key: `${name}-${index}`,
      "aria-label": `${SEATS[seat]}: ${spokenCall(call)}${alert ? ", alerted" : ""}`,
      "aria-pressed": picked === undefined ? null : String(index === picked),
      onclick: () => onPick(index),
    };
    put(seat, h(`${onPick ? "button" : "span"}.made`, { ...attributes, "data-verdict": marks[index] }, content));
  });
  if (table.turn) put(table.turn, h("span.made.turn", { "aria-label": `${SEATS[table.turn]} to call` }, "?"));
  const rows = Array.from({ length: Math.max(rounds, Math.ceil(cells.length / order.length)) }, (_, row) =>
    h("tr", order.map((_, column) => h("td", cells[row * order.length + column]))),
  );
  const heading = (seat) => {
    const isRed = isVulnerable(seat, vul);
    return h(isRed ? "th.vulnerable" : "th", { scope: "col" }, seat === you ? "You" : SEATS[seat], isRed && h("small", "vul"));
  };
  return h("table.auction", h("thead", h("tr", order.map(heading))), h("tbody", rows));
}

/** Every call keeps its place from turn to turn. */
export function biddingBox(legal, onCall, { name = "bid", label = "Bidding box", isWaiting = false } = {}) {
  const button = (call, selector = "button") => {
    const attributes = { key: `${name}-${call}`, "aria-label": spokenCall(call), "data-first": call === legal[0] };
    // Unlike `disabled`, this leaves the focus where it is.
    const waiting = isWaiting ? { "aria-disabled": "true" } : { onclick: () => onCall(call) };
    return h(selector, { ...attributes, ...waiting, disabled: !legal.includes(call) }, callLabel(call));
  };
  const bids = legal.filter(isBid);
  const levels = bids.some((bid) => partsOf(bid)[0]) ? LEVELS : bids.length ? [""] : [];
  const grid = h("div.box", { role: "group", "aria-label": label }, [
    h("div.others", button("P", "button.pass"), button("X", "button.double"), button("XX", "button.redouble")),
    levels.map((level) => h("div.level", STRAINS.map((strain) => button(level + strain)))),
  ]);
  return withArrowKeys(grid);
}
