// What all the reviewed boards come to.

import { callLabel } from "../../common/calls.js";
import { SEATS } from "../../common/cards.js";
import { capital, counted, h, panel, sentence } from "../../common/dom.js";

const EXAMPLES = 5;
const COUNTED_AS = {
  agrees: ["agrees", "agree"],
  alternative: ["sound alternative", "sound alternatives"],
  close: ["close decision", "close decisions"],
  misdescribes: ["misdescribes the hand", "misdescribe the hand"],
  unjudged: ["cannot be judged", "cannot be judged"],
};

/** Boards may be scored in different ways, and costs compare only within one. */
const costliestFirst = (one, other) => !one.loss - !other.loss || one.loss?.scoring.localeCompare(other.loss.scoring) || other.cost - one.cost;

/** For each board, a `short` name that no other in its file has, and a `label` that names the file if need be. */
export function labelsOf(boards) {
  const hasSeveralFiles = new Set(boards.map(({ file }) => file)).size > 1;
  const met = new Map();
  return boards.map(({ board, place, room, file }) => {
    const name = `${board ?? place + 1} ${room.toLowerCase()}`.trim();
    const times = (met.get(`${name}/${file}`) ?? 0) + 1;
    met.set(`${name}/${file}`, times);
    const short = times > 1 ? `${name} (${times})` : name;
    return { short, label: hasSeveralFiles ? `${short} in ${file}` : short };
  });
}

/** `report` has the `boards` so far, what was learnt of each of the `files`, and whether it `isWhole`. */
export function summaryPanel({ boards, files, isWhole }, { usesTags, turnTo }) {
  const labels = labelsOf(boards);
  const calls = boards.flatMap((board, at) => board.calls.map((call) => ({ ...call, at })));
  const counts = Object.entries(COUNTED_AS).map(([kind, nouns]) => [calls.filter(({ verdict }) => verdict === kind).length, nouns]);
  const parts = counts.filter(([number]) => number).map(([number, nouns]) => `${number} ${nouns[Number(number > 1)]}`);
  const mistakes = calls.filter(({ mistake }) => mistake).sort(costliestFirst);
  const costly = mistakes.filter(({ loss }) => loss).slice(0, EXAMPLES);
  const kinds = [...new Set(mistakes.map(({ mistake }) => mistake))].map((kind) => mistakes.filter(({ mistake }) => mistake === kind));
  const example = ({ seat, call, at, index }) => h("button.plain", { onclick: () => turnTo(at, index) }, `${SEATS[seat]}’s `, callLabel(call), ` on board ${labels[at].label}`);
  const kindView = (found) => h("li", `${capital(found[0].mistake)} (${found.length}): `, found.slice(0, EXAMPLES).map(example), found.length > EXAMPLES && "…");
  const unseen = calls.filter(({ robot }) => !robot);
  const unknownSeats = [...new Set(unseen.map(({ seat }) => SEATS[seat]))].join(", ");
  const isAnyJudged = calls.some(({ verdict }) => verdict !== "unjudged");
  const total = files.reduce((sum, file) => sum + (file.total ?? 0), 0);
  return panel(files.map(({ name }) => name).join(", "), [
    !isWhole && h("p.caution", "Not all the boards are reviewed yet. ", h("progress", { max: total, value: files.reduce((sum, file) => sum + file.done, 0) })),
    boards.length > 0 && h("p.lead", `${counted(calls.length, "call")} on ${counted(boards.length, "board")}${parts.length ? ": " : ""}${parts.join(", ")}.`),
    unseen.length > 0 && h("p.caution", `${counted(unseen.length, "call")} cannot be judged, because the cards are not given for ${unknownSeats}.`),
    costly.length > 0 && [h("h3", "The costliest mistakes"), h("ol.mistakes", costly.map((each) => h("li", example(each), `about ${each.loss.words}`)))],
    kinds.length > 0
      ? [h("h3", "The commonest kinds of mistake"), h("ul.mistakes", kinds.sort((one, other) => other.length - one.length).map(kindView))]
      : isWhole && isAnyJudged && h("p", `No mistakes were found${calls.some(({ verdict }) => verdict === "unjudged") ? " in the calls that could be judged" : ""}.`),
    files.some((file) => file.names_systems) && !usesTags && h("p.caution", "The file names the pairs’ systems. To use those, change “Judge by” above."),
    files.map((file) => fileView(file, files.length > 1 ? ` of ${file.name}` : "")),
  ]);
}

function fileView({ name, refused, unbid, damage }, ofFile) {
  return [
    refused && h("p.caution", `Nothing was reviewed in ${name}. ${sentence(refused)}`),
    unbid > 0 && h("p.quiet", `Left out ${counted(unbid, "board")}${ofFile} with no auction.`),
    damage.length > 0 && h("details", { key: `damage-${name}` }, h("summary.caution", `Some boards${ofFile} are damaged, and were left out`), h("ul", damage.map((line) => h("li", line)))),
  ];
}
