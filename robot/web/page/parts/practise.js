// Practise: the player is South, among three robots.

import { go, keysOf, link, systemKeys } from "../common/address.js";
import { answerView, list, meaningView, verdictView } from "../common/answers.js";
import { latestOnly, post, questionOf } from "../common/api.js";
import { auctionDiagram, biddingBox } from "../common/calls.js";
import { SEATS, VULNERABILITIES, dealDiagram, fan } from "../common/cards.js";
import { announce, counted, field, fill, h, panel, problem, reveal, select, textInput, words } from "../common/dom.js";
import * as settings from "../common/settings.js";
import { practice } from "../common/storage.js";

const SEAT = "S";
const MOST_MISSED = 100;
const TALLY = { agrees: "Agree", alternative: "Sound", close: "Close", misdescribes: "Missed" };
const [ANY, LIVELY, OWN] = ["any", "", "own"];

export default function practise() {
  const bar = h("div.settings");
  const play = h("div");
  const coaching = h("div");
  const tally = h("section.panel.tally");
  const root = h("div.practise", bar, h("div.columns", play, h("div", coaching, tally)));
  const run = latestOnly(root);
  // `board` is all that is needed to carry on after a reload, and `table` is what the server makes of it.
  let params, system, board, table, picked;
  let hint = null;

  const lessonOf = (keys) => link("", { ...systemKeys(keys), topic: keys.topic, name: keys.name, by: keys.by });
  const question = () => ({ ...questionOf({ ...board.system, ...board.conditions }), seat: SEAT, deal: board.deal, auction: board.auction });

  function attempt(task) {
    run(task, (error) => {
      drawBar();
      const again = h("button.primary", { onclick: () => attempt(task) }, "Try again");
      fill(coaching, problem(error, again, h("button", { onclick: () => attempt(deal) }, "New deal")));
      if (!table) fill(play);
      drawTally();
    });
  }

  function show(given) {
    params = given;
    table = system = null;
    attempt(async (signal) => {
      system = await settings.describe(params, signal);
      drawBar();
      drawTally();
      board = practice.read().board;
      await (board?.lesson === lessonOf(params) ? advance(null, signal) : deal(signal));
    });
  }

  async function deal(signal) {
    const topic = params.topic ?? LIVELY;
    const using = topic === OWN ? params.name : [ANY, LIVELY].includes(topic) ? "" : topic;
    if (!table) fill(play, panel(null, h("p.quiet", "Dealing…")));
    const dealt = await post("deal", { ...questionOf(params), seat: SEAT, using, by: params.by, lively: topic !== ANY }, signal);
    await begin({ deal: dealt.deal, conditions: { dealer: dealt.dealer, vul: dealt.vul }, system: systemKeys(params) }, signal);
  }

  function begin(dealt, signal) {
    board = { ...dealt, lesson: lessonOf(params), auction: "", verdicts: [], isCounted: false };
    return advance(null, signal);
  }

  async function advance(call, signal) {
    table = await post("practise", { ...question(), call }, signal);
    board = { ...board, auction: table.auction, verdicts: [...board.verdicts, table.verdict].filter(Boolean) };
    if (!table.turn && !board.isCounted) count();
    practice.update({ board });
    hint = picked = null;
    draw();
    if (table.verdict) announce(`${table.verdict.label}. ${table.verdict.reason} ${table.result ?? "Your call."}`);
  }

  function count() {
    const { boards, verdicts, missed } = practice.read();
    const totals = { ...verdicts };
    for (const { verdict } of board.verdicts) totals[verdict] = (totals[verdict] ?? 0) + 1;
    const { deal, conditions, system } = board;
    const others = missed.filter((each) => each.deal !== deal);
    const isMissed = board.verdicts.some(({ verdict }) => verdict === "misdescribes");
    board.isCounted = true;
    practice.update({ boards: boards + 1, verdicts: totals, missed: [...others, ...(isMissed ? [{ deal, conditions, system }] : [])].slice(-MOST_MISSED) });
  }

  function retryMissed() {
    // The board goes to the back of the queue, so one that is left unfinished does not block the others.
    const [first, ...rest] = practice.read().missed;
    practice.update({ missed: [...rest, first] });
    attempt((signal) => begin(first, signal));
  }

  function askForHint() {
    if (root.ariaBusy) return;
    if (hint) {
      hint.isWhole = true;
      return drawCoaching();
    }
    attempt(async (signal) => {
      hint = await post("advice", { ...question(), hand: table.hands[SEAT].cards, dummy: table.dummy }, signal);
      drawCoaching();
    });
  }

  function drawBar() {
    const named = (names) => (names ?? []).map((name) => [name, name]);
    const topics = [
      [LIVELY, "Random deals where you bid"],
      [ANY, "Any random deal"],
      ["Conventions and topics", named(system?.conventions)],
      ["Openings", named(system?.openings)],
      [OWN, "Another call, by its name…"],
    ];
    const hasTopic = params.topic && params.topic !== ANY;
    settings.fillBar(bar, [
      settings.systemField(params),
      h("div.wide", field("Deals", select("topic", topics, params.topic ?? LIVELY, (topic) => go({ topic })))),
      params.topic === OWN && field("The call’s name", textInput("name", params.name, (name) => go({ name }))),
      hasTopic && system?.has_partnerships && field("Used by", select("by", [["", "You"], ["N", "Partner"]], params.by ?? "", (by) => go({ by }))),
      settings.judgementFields(params, system),
      settings.optionsButton(params, ["opponents", "judgement"]),
    ]);
  }

  function draw() {
    const { dealer, vul } = board.conditions;
    const vulnerable = vul !== "none" && `${VULNERABILITIES[vul]} vulnerable`;
    const circumstances = [`${SEATS[dealer]} deals`, vulnerable].filter(Boolean).join(" · ");
    const held = table.hands[SEAT];
    const otherSystem = board.system.system !== params.system && h("p.tip", `This board is bid in ${board.system.system}.`);
    const cards = table.turn
      ? [h("div.titled", h("h2", "Your hand", h("small", ` ${held.hcp} HCP`)), h("span.quiet", circumstances)), fan(held.cards)]
      : [h("div.titled", h("h2", "The whole deal"), h("span.quiet", circumstances)), dealDiagram(table.hands, { centre: words(table.result.replace(/\.$/, "")) })];
    const marks = Object.fromEntries(board.verdicts.map(({ index, verdict }) => [index, verdict]));
    const next = h("div.buttons", [
      h("button.primary", { key: "next", "data-first": true, onclick: () => attempt(deal) }, "Next deal"),
      h("button", { key: "again", onclick: () => attempt((signal) => begin(board, signal)) }, "Bid it again"),
    ]);
    const makeCall = (call) => root.ariaBusy || attempt((signal) => advance(call, signal));
    const latest = board.verdicts.at(-1);
    fill(play, [
      panel(null, cards, otherSystem, table.turn && table.dummy && [h("h2.divided", "The faced dummy"), fan(table.dummy)]),
      h("section.panel.bidding", [
        diagram(table, "call", marks),
        latest && h("div.narrow-only", { "aria-hidden": "true" }, verdictView({ ...latest, robot: null })),
        table.turn ? biddingBox(table.legal, makeCall) : next,
      ]),
    ]);
    drawCoaching();
    drawTally();
  }

  function diagram(shown, name, marks) {
    const index = picked?.name === name ? picked.index : null;
    const onPick = (chosen) => {
      picked = chosen === index ? null : { name, index: chosen };
      draw();
    };
    return [
      auctionDiagram(shown, { vul: board.conditions.vul, you: name === "call" && SEAT, name, marks, onPick, picked: index }),
      index !== null && h("div.note", { role: "status" }, meaningView(shown.calls[index])),
    ];
  }

  function drawCoaching() {
    const verdicts = board.verdicts.toReversed().map((verdict) => [
      verdictView(verdict, { key: `verdict-${board.deal}-${verdict.index}` }),
      verdict.verdict !== "agrees" && h("p.aside", h("a", { href: askAbout(verdict.index) }, "Look at this call in Ask")),
    ]);
    const isSame = table.robots?.auction === table.auction;
    fill(coaching, [
      table.turn && hintPanel(),
      table.robots && panel("The robot’s own auction", [
        isSame ? h("p.lead", "In your seat, the robot bids just as you did.") : [diagram(table.robots, "robot"), h("p.result", words(table.robots.result))],
      ]),
      verdicts.length > 0 && panel("Your calls", verdicts),
    ]);
    if (hint) reveal(coaching.firstChild);
  }

  function hintPanel() {
    const nudges = hint && [...hint.context, ...(hint.leaves_book ? ["This one is a matter of judgement."] : hint.reasons)];
    return panel(null, [
      h("div.titled", h("h2", "Your call"), [
        h("div.buttons", [
          h("button", { key: "hint", disabled: hint?.isWhole, onclick: askForHint }, hint ? "Show the call" : "Hint"),
          h("button", { key: "skip", onclick: () => attempt(deal) }, "New deal"),
        ]),
      ]),
      h("div.hint", { role: "status" }, [
        !hint && h("p.tip", "Choose from the bidding box. Tap any call in the auction to see what it showed."),
        hint && (hint.isWhole ? answerView(hint) : [h("p", "The robot would notice:"), list("ul", nudges)]),
      ]),
    ]);
  }

  function askAbout(index) {
    const auction = table.calls.slice(0, index).map(({ call }) => call).join(" ");
    return link("ask", { ...board.system, ...keysOf({ ...board.conditions, auction, hand: table.hands[SEAT].cards, dummy: table.dummy }) });
  }

  function drawTally() {
    const { boards, verdicts, missed } = practice.read();
    const figure = ([kind, label]) => h("div", { "data-verdict": kind }, h("b", verdicts[kind] ?? 0), label);
    const reset = () => {
      if (!confirm("Start the tally again, and forget the missed boards?")) return;
      practice.update({ boards: 0, verdicts: {}, missed: [] });
      drawTally();
    };
    fill(tally, [
      h("h2", "Your tally", h("small", ` ${counted(boards, "board")}`)),
      h("div.figures", Object.entries(TALLY).map(figure)),
      boards > 0 && h("div.buttons", [
        missed.length > 0 && h("button", { key: "missed", onclick: retryMissed }, `Try a missed board again (${missed.length})`),
        h("button", { key: "reset", onclick: reset }, "Start afresh"),
      ]),
    ]);
  }

  return { root, show };
}
