// Her hand, the other known hands, and the ways of giving them.

import { current, go } from "../../common/address.js";
import { post, questionOf } from "../../common/api.js";
import { SEATS, dealDiagram, fan, isHand, pickCards } from "../../common/cards.js";
import { field, fill, h, textInput } from "../../common/dom.js";
import { noteKeys, notesCleared } from "../../common/notes.js";
import { requests, troubleSlot } from "../../common/requests.js";
import { describe } from "../../common/settings.js";
import { boardOf, clashes, noBoard, othersCards } from "./board.js";

export default function handsPanel() {
  const own = h("div");
  const notice = h("p.caution", { role: "status" });
  const trouble = troubleSlot("hand");
  const others = h("section.panel");
  const pasted = textInput("paste", "", null, { placeholder: "KQ73.A84.AJ5.T62", onpaste: () => setTimeout(read) });
  const form = h("form.paste", { onsubmit: read }, field("Or paste a hand, auction or link", pasted), h("button", { type: "submit" }, "Use"));
  const root = h("section.panel", own, form, notice, trouble);
  const run = requests(root, { slot: trouble });
  const counted = new Map();
  const board = () => boardOf(current().params);

  /** The cards can be drawn before the server has counted them. */
  const held = (text) => counted.get(text) ?? (isHand(text) ? { cards: text } : null);

  async function count(signal) {
    const { hands } = board();
    const uncounted = Object.values(hands).filter((hand) => !counted.has(hand));
    for (const hand of uncounted) counted.set(hand, await post("hand", { hand }, signal));
    if (uncounted.length) draw();
  }

  function draw() {
    const { hands, me } = board();
    const mine = held(hands[me]);
    const known = Object.keys(hands);
    notice.textContent = "";
    fill(trouble);
    fill(own, [
      h("div.titled", h("h2", "Your hand", mine?.hcp !== undefined && h("small", ` ${mine.hcp} HCP`)), [
        h("div.buttons", [
          h(mine ? "button" : "button.primary", { key: "pick", onclick: () => pick(me) }, "Pick cards"),
          h("button", { key: "random", onclick: dealOne }, "Deal me one"),
        ]),
      ]),
      mine && fan(mine.cards),
    ]);
    const forget = () => go({ ...Object.fromEntries(known.filter((seat) => seat !== me).map((seat) => [seat, ""])), try: "" });
    fill(others, known.some((seat) => seat !== me) && [
      h("div.titled", h("h2", "The whole board"), h("button", { onclick: forget }, "Keep only my hand")),
      dealDiagram(Object.fromEntries(known.map((seat) => [seat, held(hands[seat])]))),
    ]);
  }

  function pick(seat) {
    const now = board();
    const title = seat === now.me ? "Pick your cards" : `Pick ${SEATS[seat]}’s cards`;
    pickCards(title, held(now.hands[seat])?.cards, othersCards(seat, now), (hand) => go({ [seat]: hand, hand: "", try: "" }));
  }

  function useHand(hand) {
    const lost = clashes(hand, board());
    go({ ...Object.fromEntries(lost.map((seat) => [seat, ""])), [board().me]: hand, hand: "", try: "" });
    if (lost.length) notice.textContent = `Some of these cards were with ${lost.map((seat) => SEATS[seat]).join(" and ")}, so those hands are no longer known. Back restores them.`;
  }

  function ask(route, extras, use) {
    run(async (signal) => {
      const { params } = current();
      const found = await post(route, { ...questionOf(params, await describe(params, signal)), ...extras }, signal);
      if (root.isConnected) use(found);
    });
  }

  function dealOne() {
    ask("deal", { lively: true, seat: "S" }, ({ hands }) => useHand(hands.S));
  }

  function read(event) {
    event?.preventDefault();
    if (!pasted.value.trim()) return;
    ask("read", { text: pasted.value }, ({ hand, hands, notes, ...found }) => {
      pasted.value = "";
      if (hand) return useHand(hand);
      const { params } = current();
      if (!hands) return go({ at: "", try: "", ...found, ...notesCleared(params), ...noteKeys(notes) });
      const me = [board().me, "S", ...Object.keys(hands)].find((seat) => hands[seat]);
      go({ ...noBoard(params), score: "", games: "", ...found, ...noteKeys(notes), ...hands, me, seat: "" });
    });
  }

  return { root, others, draw, count, pick, held };
}
