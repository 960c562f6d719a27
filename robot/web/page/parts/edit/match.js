// A match between a draft and the system that it extends.

import { link } from "../../common/address.js";
import { post } from "../../common/api.js";
import { callLabel } from "../../common/calls.js";
import { handsOf } from "../../common/cards.js";
import { counted, field, fill, h, select, words } from "../../common/dom.js";
import { requests, troubleSlot } from "../../common/requests.js";

const LENGTHS = ["200", "1000", "4000"];
const BOARDS_A_REQUEST = 100;
const WORST_SHOWN = 5;
const Z95 = 1.96;

/** `question` gives the draft as it now is. A match keeps to the text that it began with. */
export default function matchPanel(question) {
  const length = select("length", LENGTHS.map((each) => [each, Number(each).toLocaleString("en")]), "1000", () => {});
  const stop = h("button", { hidden: true, onclick: halt }, "Stop");
  const [results, trouble] = [h("div"), troubleSlot()];
  const root = h("section.panel.match", [
    h("h2", "Match against its parent"),
    h("div.settings", field("Boards", length), h("button", { onclick: play }, "Play the match"), stop),
    trouble,
    results,
  ]);
  const run = requests(root, { slot: trouble });
  let match;

  function play() {
    match = { asked: question(), wanted: Number(length.value), boards: [] };
    run(async (signal) => {
      stop.hidden = false;
      draw();
      while (match.boards.length < match.wanted) {
        const { parent, boards } = await post("match", { ...match.asked, first: match.boards.length, count: BOARDS_A_REQUEST }, signal);
        Object.assign(match, { parent, boards: [...match.boards, ...boards], ...(!boards.length && { wanted: match.boards.length }) });
        draw();
      }
      halt();
    }, rest);
  }

  function rest() {
    stop.hidden = true;
    draw();
  }

  function halt() {
    run(rest);
  }

  function draw() {
    if (!match) return fill(results);
    const { boards, wanted, parent, asked } = match;
    const parted = boards.filter(({ parting }) => parting);
    const worst = parted.filter(({ imps }) => imps < 0).sort((one, other) => one.imps - other.imps).slice(0, WORST_SHOWN);
    fill(results, [
      JSON.stringify(asked) !== JSON.stringify(question()) && h("p.caution", "The draft has changed since this match began."),
      !stop.hidden && h("p", h("progress", { max: wanted, value: boards.length }), ` ${boards.length} of ${counted(wanted, "board")}`),
      boards.length > 0 && [
        h("p.lead", parted.length ? figure(boards) : "The two bid every board alike."),
        h("p.quiet", `${counted(boards.length, "board")} against ${parent}, by the book and double dummy. The auctions parted on ${parted.length}.`),
      ],
      worst.length > 0 && [h("h3", "The worst boards"), h("ul", worst.map((board) => boardLine(board, asked.system)))],
    ]);
  }

  function clear() {
    match = null;
    halt();
  }

  return { root, draw, clear };
}

function figure(boards) {
  const mean = boards.reduce((sum, { imps }) => sum + imps, 0) / boards.length;
  const variance = boards.reduce((sum, { imps }) => sum + (imps - mean) ** 2, 0) / (boards.length - 1);
  const margin = Z95 * Math.sqrt(variance / boards.length);
  const verdict = Math.abs(mean) > margin ? `the draft is ${mean > 0 ? "better" : "worse"}` : "too close to tell";
  return `${mean < 0 ? "−" : "+"}${Math.abs(mean).toFixed(2)} ±${margin.toFixed(2)} IMPs a board: ${verdict}.`;
}

function boardLine({ board, imps, deal, dealer, vul, tables, parting }, system) {
  const hands = Object.fromEntries(Object.entries(handsOf(deal)).map(([seat, { cards }]) => [seat, cards]));
  const href = link("ask", { system, ...hands, dealer, vul, me: parting.seat, auction: tables[parting.table].auction, at: String(parting.index), example: "1" });
  const choice = ({ call, meaning }) => [callLabel(call), words(` (${meaning})`)];
  return h("li", h("a", { href }, `Board ${board}`), `, ${counted(-imps, "IMP")} lost: `, choice(parting.ours), " in place of ", choice(parting.parents));
}
