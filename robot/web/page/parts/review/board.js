// One reviewed board: its deal, its auction, and the verdicts on its calls.

import { link, systemKeys } from "../../common/address.js";
import { verdictView } from "../../common/answers.js";
import { auctionDiagram } from "../../common/calls.js";
import { SEATS, dealDiagram } from "../../common/cards.js";
import { h, panel, sentence, words } from "../../common/dom.js";
import { noteKeys } from "../../common/notes.js";

/** `steps` and `solving` are controls that the part supplies. */
export function boardView(board, params, { picked, onPick, steps, solving }) {
  const listed = board.calls.filter(({ routine, index }) => !routine || index === picked);
  const marks = Object.fromEntries(listed.map(({ index, verdict }) => [index, verdict]));
  const callView = (verdict) => {
    const { note } = board.table.calls[verdict.index];
    return h(verdict.index === picked ? "div.picked" : "div", [
      verdictView(verdict, { key: `compare-${params.board}-${verdict.index}`, who: `${SEATS[verdict.seat]}’s` }),
      note && !verdict.reason.includes(note) && h("p.aside", words(`The file’s note: ${sentence(note)}`)),
      verdict.robot && verdict.verdict !== "agrees" && h("p.aside", h("a", { href: askAbout(board, verdict, params) }, "Look at this call in Ask")),
    ]);
  };
  const nothing = board.calls.some(({ robot }) => robot) ? "There is nothing to say about them." : "The cards are not given, so the calls cannot be judged.";
  return h("div.columns", [
    panel(null, [
      h("div.titled", h("h2", board.title), steps),
      h("p.quiet", board.circumstances),
      dealDiagram(board.hands, { players: board.players, centre: words(board.table.result?.replace(/\.$/, "")) }),
      auctionDiagram(board.table, { vul: board.vul, marks, onPick, picked }),
      h("dl.pairs", board.results.map(([name, text]) => [h("dt", name), h("dd", words(text))])),
      solving,
    ]),
    panel("The calls", listed.length ? listed.map(callView) : h("p.quiet", nothing)),
  ]);
}

function askAbout(board, { index, seat }, params) {
  const { ns, ew } = board.systems;
  const system = params.tags ? { system: ns, opponents: ew, seat: "S" } : { ...systemKeys(params), seat: params.opponents && !params.who && "S" };
  const hands = Object.fromEntries(Object.entries(board.hands).map(([each, held]) => [each, held?.cards]));
  return link("ask", { ...system, ...hands, ...noteKeys(board.told), me: seat, auction: board.auction, at: String(index), dealer: board.dealer, vul: board.vul });
}
