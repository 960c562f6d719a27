// The server's explanations, laid out.

import { callLabel } from "./calls.js";
import { SEATS, SUITS, dealDiagram, handsOf } from "./cards.js";
import { SUIT_NAMES, capital, h, sentence, suit, words } from "./dom.js";

const UNITS = { imps: "IMPs", matchpoints: "% of a top", rubber: "points" };
const SCALES = { hcp: 30, suit: 8 };

export const tags = (notices) => notices.map((notice) => h("span.tag", capital(notice)));
export const list = (selector, items) => items.length > 0 && h(selector, items.map((item) => h("li", words(capital(item)))));
export const principle = (source) => source?.principle && h("p.principle", words(source.principle));
export const percent = (share) => `${Math.round(share * 100)}%`;

export function headline(label, meaning, notices = []) {
  return h("div.headline", h("div.big-call", label), h("div", h("h3", words(meaning)), tags(notices)));
}

export function ruleText(key, sources, texts) {
  const summary = h("summary", texts.length > 1 ? "The rules as written" : "The rule as written");
  return texts.length > 0 && h("details", { key }, summary, texts.map((text) => h("pre", text)), h("small", sources.join(", ")));
}

export function answerView(answer) {
  return [
    headline(callLabel(answer.call), answer.meaning, answer.notices),
    principle(answer),
    !answer.leaves_book && list("ul.reasons", answer.reasons),
    [...answer.context, ...answer.alternatives].map((line) => h("p.quiet", words(line))),
    comparison(answer, "answer"),
    ruleText("rule", [answer.rule], answer.rule_text ? [answer.rule_text] : []),
  ];
}

/** What a call told the table. */
export function meaningView(meaning) {
  const needs = meaning.needs.map((need, index) => (index ? `or ${need}` : need));
  return [
    h("p.lead", `${SEATS[meaning.seat]}’s `, callLabel(meaning.call), ": ", h("b", words(meaning.meaning)), " ", tags(meaning.notices)),
    principle(meaning),
    list("ul", needs),
    meaning.promise && meaning.promise !== needs[0] && h("p", words(`In all, ${SEATS[meaning.seat]} has shown ${meaning.promise}.`)),
    meaning.caution && h("p.caution", words(sentence(meaning.caution))),
  ];
}

export function verdictView(verdict, { key, who = "Your" } = {}) {
  return h("div.verdict", { "data-verdict": verdict.verdict }, [
    verdictTitle(verdict, who),
    verdict.reason && h("p", words(verdict.reason)),
    robotsCall(verdict),
    (verdict.advice || verdict.verdict === "agrees") && principle(verdict.robot),
    verdict.advice && !verdict.robot.leaves_book && list("ul.reasons", verdict.robot.reasons),
    verdict.robot?.judgement && h("details", { key, open: Boolean(verdict.advice && verdict.robot.leaves_book) }, h("summary", "How the calls compare"), comparison(verdict.robot, key)),
  ]);
}

/** The verdict in a line or two, and a button that leads to the rest. */
export function briefVerdictView(verdict, showReasons) {
  const why = verdict.verdict !== "agrees" && h("button.plain", { onclick: showReasons }, "Why? ↓");
  return h("div.verdict", { "data-verdict": verdict.verdict }, verdictTitle(verdict, "Your"), robotsCall(verdict), why);
}

function verdictTitle({ call, label, verdict, meaning }, who) {
  return h("p.lead", `${who} `, callLabel(call), ": ", h("b", label), verdict === "agrees" && meaning && h("span.quiet", words(` · ${meaning}`)));
}

const robotsCall = ({ advice, robot }) => advice && h("p", "The robot’s call is ", callLabel(robot.call), words(` (${robot.meaning}).`));

/** What simulation found, if it weighed this call. */
export function comparison({ call, judgement }, key) {
  if (!judgement) return null;
  const digits = judgement.scoring === "imps" ? 1 : 0;
  const gain = (row) => [`${row.gain < 0 ? "−" : "+"}${Math.abs(row.gain).toFixed(digits)}`, h("small", ` ±${row.margin.toFixed(digits)}`)];
  const line = (row) =>
    h(row.call === call ? "tr.chosen" : "tr", [
      h("th", { scope: "row" }, callLabel(row.call), row.call === call && h("span", { "aria-label": "chosen" }, " ✓")),
      h("td", row.call === judgement.book ? h("span.quiet", "the book") : gain(row)),
      h("td", ending(row), row.reached < 1 && h("small", ` ${percent(row.reached)} of deals`)),
      h("td", row.contract ? percent(row.makes) : "—"),
    ]);
  const headings = ["Call", `Gain, ${UNITS[judgement.scoring]}`, "Ends in", "Makes"].map((text) => h("th", { scope: "col" }, text));
  const samples = judgement.samples ?? [];
  return h("div.comparison", [
    list("ul", judgement.grounds ?? []),
    h("p", words(judgement.statistics ?? judgement.summary)),
    judgement.calls.length > 0 && h("table", h("thead", h("tr", headings)), h("tbody", judgement.calls.map(line))),
    samples.length > 0 && h("details", { key: `${key}-samples` }, h("summary", "Some of the deals tried"), samples.map(sampleView)),
  ]);
}

const ending = ({ contract, declarer }) => (contract ? [callLabel(contract), ` by ${SEATS[declarer]}`] : "Passed out");

function sampleView({ deal, results }) {
  const result = (each) => h("li", "After ", callLabel(each.call), ": ", ending(each), each.contract && `, ${each.tricks} tricks`);
  return h("div.sample", dealDiagram(handsOf(deal)), h("ul", results.map(result)));
}

/** For each seat, the points and lengths that its calls have promised. */
export function seatCharts(calls) {
  const chart = (seat) => {
    const promised = calls.findLast((call) => call.seat === seat)?.promised;
    const rows = promised && [
      range("HCP", promised.hcp, SCALES.hcp),
      SUITS.map((letter) => range(suit(letter), promised[SUIT_NAMES[letter]], SCALES.suit)),
    ];
    return h("div.chart", { "data-seat": seat }, h("h3", SEATS[seat]), rows || h("p.quiet", "Has not called"));
  };
  return [
    h("div.charts", Object.keys(SEATS).map(chart)),
    h("p.legend", h("span.swatch.sure"), "at least ", h("span.swatch"), "at most"),
  ];
}

function range(label, [low, high], scale) {
  const share = (value) => `${(100 * Math.min(value, scale)) / scale}%`;
  const text = low === high ? `${low}` : high < scale ? `${low}–${high}` : low ? `${low}+` : "any";
  const bar = h("span.bar", { "--low": share(low), "--high": share(high), "aria-hidden": "true" });
  return h(text === "any" ? "div.range.quiet" : "div.range", h("span", label), bar, h("span", text));
}
