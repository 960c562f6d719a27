// What the robot would do at one turn of the board, and why not something else.

import { go, optionsIn } from "../../common/address.js";
import { answerView, headline, list, principle } from "../../common/answers.js";
import { post } from "../../common/api.js";
import { biddingBox, callLabel, spokenCall } from "../../common/calls.js";
import { SEATS, cardLabel, handText, sideOf } from "../../common/cards.js";
import { fill, h, reveal, words } from "../../common/dom.js";
import { requests } from "../../common/requests.js";
import { isJudging, systemTitle } from "../../common/settings.js";

/** `turn` has the `seat` to act, the `table` before it, the call that was `made` there, and the `question` asked. */
export function adviceView(answer, turn) {
  const { seat, made, params } = turn;
  const isTrial = Boolean(params.try);
  const hand = (isTrial || seat !== turn.me) && h("p", handText(turn.question.hand));
  const trial = isTrial && h("div.note", h("p", "This hand is a trial. The board is as it was."), h("button", { onclick: () => go({ try: "" }) }, "Back to the real hand"));
  if (answer.card) {
    const title = h("h2", `With this hand, ${SEATS[seat]} ${answer.action}`);
    return [title, hand, headline(cardLabel(answer.card), answer.meaning), answer.principle !== `${answer.meaning}.` && principle(answer), list("ul.reasons", answer.reasons), authority(turn)];
  }
  const actual = made && !isTrial && h("p.actual", made === answer.call ? `${SEATS[seat]} made the same call.` : [`${SEATS[seat]}’s own call was `, callLabel(made), "."]);
  const title = made ? `In ${SEATS[seat]}’s seat, the robot calls` : `With this hand, ${SEATS[seat]} calls`;
  return [h("h2", title), hand, trial, actual, answerView(answer), authority(turn), whyNotView(answer, turn)];
}

function authority({ seat, params, question, system }) {
  const isTheirs = params.opponents && sideOf(seat) !== sideOf(question.seat);
  const options = isTheirs ? [] : Object.entries(optionsIn(params)).map(([name, value]) => `${name.replaceAll("_", " ")} ${value}`);
  const method = !isTheirs && !isJudging(params, system) ? ", by the book alone" : "";
  const name = isTheirs ? `the opponents’ system, ${systemTitle(params.opponents)}` : systemTitle(params.system);
  return h("p.tip.authority", `Answered by ${name}${options.length ? ` (${options.join(", ")})` : ""}${method}.`);
}

function whyNotView(answer, { table, made, question }) {
  const slot = h("div", { "aria-live": "polite" });
  const run = requests(slot, { slot });
  const whyNot = (call) =>
    run(async (signal) => {
      const found = await post("why", { ...question, call }, signal);
      const tryIt = found.change && h("button", { onclick: () => go({ try: found.change.hand }) }, "Try that hand");
      fill(slot, h("div.note", h("p.lead", words(found.verdict)), tryIt && [h("p", words(found.advice)), tryIt]));
      reveal(slot);
    }, () => fill(slot));
  const plausible = new Set([made, ...[...table.available, ...(answer.judgement?.calls ?? [])].map(({ call }) => call)]);
  const others = table.legal.filter((call) => plausible.has(call) && call !== answer.call);
  const chip = (call) => h("button", { key: `why-${call}`, "aria-label": `Why not ${spokenCall(call)}?`, onclick: () => whyNot(call) }, callLabel(call));
  return [
    h("h2.divided", "Why not…?"),
    h("div.chips", others.map(chip)),
    slot,
    h("details", { key: "any-call" }, h("summary", "Any other call"), biddingBox(table.legal, whyNot, { name: "other", label: "Why not" })),
  ];
}

/** With no hand to advise on. `remedies` are buttons that would give one. */
export function noHandView({ seat, table, made }, hasAnyHand, remedies) {
  if (!seat) return [h("h2", "The auction is over"), h("p", "Tap a call to see what it showed, and what the robot would have called there.")];
  const row = (each) => [h("dt", callLabel(each.call)), h("dd", words(each.meaning))];
  const title = made ? `${SEATS[seat]}’s turn` : `${SEATS[seat]} is to ${table.turn ? "call" : "choose a card"}`;
  const onward = !made && table.turn ? " Enter the calls up to your turn." : "";
  return [
    hasAnyHand
      ? [h("h2", title), h("p", `${SEATS[seat]}’s hand is not known.${onward}`), h("div.buttons", remedies)]
      : [h("h2", "The robot’s call"), h("p.lead", "Give the robot a hand and the auction so far. It tells you its call, and why.")],
    table.turn && h("details", { key: "available" }, h("summary", `What ${SEATS[seat]}’s calls would mean`), h("dl.pairs", table.available.map(row))),
  ];
}
