// What is said beside the table: the hint, the verdicts, and other auctions on the same deal.

import { callsIn, link } from "../../common/address.js";
import { answerView, list, verdictView } from "../../common/answers.js";
import { callLabel } from "../../common/calls.js";
import { h, panel } from "../../common/dom.js";

export function hintView(hint) {
  if (!hint) return h("p.tip", "Choose from the bidding box. Tap any call in the auction to see what it showed.");
  if (hint.isWhole) return answerView(hint);
  return [h("p", "The robot would notice:"), list("ul", [...hint.context, ...(hint.leaves_book ? ["This one is a matter of judgement."] : hint.reasons)])];
}

export function verdictsPanel(board, table) {
  const hands = Object.fromEntries(Object.entries(table.hands).map(([seat, { cards }]) => [seat, cards]));
  const position = { ...board.system, ...board.conditions, ...hands, me: board.seat ?? "S", auction: table.auction, dummy: table.dummy };
  const verdicts = [...board.verdicts].reverse().map((verdict) => [
    verdictView(verdict, { key: `verdict-${board.deal}-${verdict.index}` }),
    verdict.verdict !== "agrees" && h("p.aside", h("a", { href: link("ask", { ...position, at: String(verdict.index) }) }, "Look at this call in Ask")),
  ]);
  return verdicts.length > 0 && panel("Your calls", verdicts);
}

export function teachersPanel({ source }, table) {
  if (table.turn || !source?.auction) return null;
  const calls = h("p.chips", callsIn(source.auction).map((call) => callLabel(call)));
  return panel("The auction in the file", source.auction === table.auction ? h("p.lead", "It is the same as yours.") : calls);
}

export function sourceLine({ source }) {
  const dealt = source?.isWhole ? "" : " The hands that the file lacks were dealt at random.";
  return source && h("p.tip", `${source.name}: board ${source.place + 1} of ${source.total}.${dealt}`);
}
