// Drawing cards, hands and deals. A hand comes as text, spades first: KQ73.A84.AJ5.T62.

import { SUIT_NAMES, h, openDialog, suit, withArrowKeys } from "./dom.js";

export const SUITS = ["S", "H", "D", "C"];
export const SEATS = { W: "West", N: "North", E: "East", S: "South" };
export const VULNERABILITIES = { none: "Nobody", ns: "North–South", ew: "East–West", both: "Both sides" };

const RANKS = [..."AKQJT98765432"];
const RANK_NAMES = { A: "ace", K: "king", Q: "queen", J: "jack" };
const HAND_SIZE = 13;

const holdings = (hand) => hand.split(".").map((ranks, index) => [SUITS[index], [...ranks]]);
const printed = (rank) => (rank === "T" ? "10" : rank);
const spoken = (rank) => RANK_NAMES[rank] ?? printed(rank);
const face = (letter, rank) => [h("b", printed(rank)), suit(letter)];

export const isVulnerable = (seat, vul) => vul === "both" || (["ns", "ew"].includes(vul) && vul.includes(seat.toLowerCase()));
export const isHand = (text) => /^([AKQJT2-9]*\.){3}[AKQJT2-9]*$/.test(text);
export const cardsIn = (hand) => holdings(hand).flatMap(([letter, ranks]) => ranks.map((rank) => letter + rank));
export const sideOf = (seat) => (["E", "W"].includes(seat) ? "ew" : "ns");
export const leftOf = (seat) => "NESWN"["NESW".indexOf(seat) + 1];
export const cardLabel = (card) => [suit(card[0]), printed(card[1])];

/** As a player holds it. */
export function fan(hand) {
  const suits = holdings(hand);
  const label = suits.map(([letter, ranks]) => `${SUIT_NAMES[letter]}: ${ranks.map(spoken).join(" ") || "none"}`);
  const cards = suits.map(([letter, ranks]) => ranks.length > 0 && h("span", ranks.map((rank) => h(`span.card.suit-${letter}`, face(letter, rank)))));
  return h("div.fan", { role: "img", "aria-label": label.join("; "), "data-hand": hand }, cards);
}

/** As a newspaper prints it: on one line, or with `.stacked` on four. */
export function handText(hand, selector = "span.hand") {
  const holding = ([letter, ranks]) => h("span", suit(letter), h("span", ranks.map(printed).join("\u2009") || "—"));
  return h(selector, holdings(hand).map(holding));
}

/** `hands` has {cards, hcp} for each seat that is known. */
export function dealDiagram(hands, { players = {}, centre } = {}) {
  const place = (seat) =>
    h(
      `div.place.at-${seat}`,
      h("h4", SEATS[seat], hands[seat]?.hcp !== undefined && h("small", ` ${hands[seat].hcp} HCP`)),
      players[seat] && h("div.player", players[seat]),
      hands[seat] ? handText(hands[seat].cards, "div.hand.stacked") : h("div.quiet", "Not known"),
    );
  return h("div.deal", ["N", "W", "E", "S"].map(place), h("div.centre", centre));
}

/** A deal in PBN, from North. */
export function handsOf(deal) {
  return Object.fromEntries(deal.slice(2).split(" ").map((cards, index) => ["NESW"[index], { cards }]));
}

/** The cards in `taken` are in other hands. */
export function pickCards(title, hand, taken, done) {
  const picked = new Set(hand ? cardsIn(hand) : []);
  const count = h("p.count", { role: "status" });
  const refresh = () => {
    const over = picked.size - HAND_SIZE;
    for (const button of pack.querySelectorAll("button")) button.ariaPressed = String(picked.has(button.dataset.key));
    count.textContent = over > 0 ? `${picked.size} cards: put ${over} back` : `${picked.size} of ${HAND_SIZE} cards`;
    accept.disabled = over !== 0;
  };
  const toggle = (card) => {
    if (!picked.delete(card)) picked.add(card);
    refresh();
  };
  const card = (letter, rank) => {
    const attributes = { key: letter + rank, "aria-label": `${spoken(rank)} of ${SUIT_NAMES[letter]}` };
    const disabled = taken.includes(letter + rank) && !picked.has(letter + rank);
    return h(`button.card.suit-${letter}`, { ...attributes, disabled, onclick: () => toggle(letter + rank) }, face(letter, rank));
  };
  const pack = withArrowKeys(h("div.pack", SUITS.map((letter) => h("div", RANKS.map((rank) => card(letter, rank))))));
  const finish = () => {
    dialog.close();
    done(SUITS.map((letter) => RANKS.filter((rank) => picked.has(letter + rank)).join("")).join("."));
  };
  const clear = () => {
    picked.clear();
    refresh();
  };
  const accept = h("button.primary", { onclick: finish }, "Use this hand");
  const cancel = h("button", { onclick: () => dialog.close() }, "Cancel");
  const dialog = openDialog(title, pack, [count, accept, h("button", { onclick: clear }, "Clear"), cancel]);
  refresh();
}
