// Practise: the player sits among three robots.

import { firstCalls, go, link } from "../common/address.js";
import { briefVerdictView, meaningView } from "../common/answers.js";
import { post, questionOf } from "../common/api.js";
import { auctionDiagram, biddingBox } from "../common/calls.js";
import { SEATS, VULNERABILITIES, dealDiagram, fan } from "../common/cards.js";
import { announce, fill, h, panel, reveal, words } from "../common/dom.js";
import { optionsButton } from "../common/options.js";
import { requests, troubleSlot } from "../common/requests.js";
import * as settings from "../common/settings.js";
import { practice } from "../common/storage.js";
import { hintView, sourceLine, teachersPanel, verdictsPanel } from "./practise/coaching.js";
import { dealFields, lessonOf, markDealt, nextDeal, openSet } from "./practise/deals.js";
import { count, isMiss, nextMissed, recordView } from "./practise/record.js";

// The robots take at least this long, so that a double tap cannot answer calls that she has not seen.
const ROBOTS_PAUSE = 400;
const ROUNDS_SHOWN = 3;

const inOrder = (address) => address?.slice("#?".length).split("&").sort().join("&");

export default function practise() {
  const bar = settings.settingsBar(fields);
  const trouble = troubleSlot();
  const notice = h("p.quiet", { role: "status" });
  const play = h("div");
  const coaching = h("div");
  const tally = h("section.panel.tally");
  const root = h("div.practise", bar.root, trouble, notice, h("div.columns", play, h("div", coaching, tally)));
  const run = requests(root, { slot: trouble, remedies: settings.remedies });
  const [runHint, runFile] = [requests(coaching), requests(trouble, { slot: trouble })];
  // `board` is all that is needed to carry on after a reload, and `table` is what the server makes of it.
  // They change together, and only once the server has answered. `waiting` is a call that it has yet to judge.
  let params, board, table, waiting, picked, hint;

  const lesson = () => link("", lessonOf(params));
  const seatAt = (each) => each.seat ?? "S";
  const questionFor = (each) => ({ ...questionOf({ ...each.system, ...each.conditions }), ...each.drill, seat: seatAt(each), deal: each.deal, auction: each.auction });

  practice.onChangeElsewhere(() => params && drawTally());

  function fields(system) {
    return [
      settings.systemField(params),
      dealFields(params, system, { open, redeal: deal, place: board?.source?.place }),
      settings.judgementFields(params, system),
      optionsButton(params, ["opponents", "judgement"]),
    ];
  }

  function show(given) {
    params = given;
    notice.textContent = "";
    drawTally();
    if (!table) fill(play, panel(null, h("p.quiet", "Dealing…")));
    attempt(async (signal) => {
      await bar.show(params, signal);
      const begun = [board, practice.read().board].find((each) => inOrder(each?.lesson) === inOrder(lesson()));
      await (begun ? advance(begun, null, signal) : dealAndBegin(signal));
    });
  }

  function attempt(task) {
    runHint(() => {});
    run(task, () => {
      waiting = null;
      if (table) draw();
      else fill(play, panel(null, h("button", { onclick: deal }, "New deal")));
    });
  }

  function deal() {
    attempt(dealAndBegin);
  }

  async function dealAndBegin(signal) {
    await begin(await nextDeal(params, signal), false, signal);
    markDealt(board);
    if (board.source) bar.draw();
  }

  function begin(dealt, isRetry, signal) {
    return advance({ ...dealt, isRetry, lesson: lesson(), auction: "", verdicts: [], hasMissed: false }, null, signal);
  }

  async function advance(from, call, signal) {
    const pause = call && new Promise((resolve) => setTimeout(resolve, ROBOTS_PAUSE));
    const [found] = await Promise.all([post("practise", { ...questionFor(from), call }, signal), pause]);
    signal.throwIfAborted();
    const verdicts = [...from.verdicts, found.verdict].filter(Boolean);
    [board, table] = [{ ...from, auction: found.auction, verdicts, hasMissed: from.hasMissed || verdicts.some(isMiss) }, found];
    count(board, !table.turn);
    practice.update({ board });
    waiting = hint = picked = null;
    draw();
    drawTally();
    if (table.verdict) announce(`${table.verdict.label}. ${table.verdict.reason} ${table.result ?? "Your call."}`);
  }

  function makeCall(call) {
    const from = board;
    attempt((signal) => {
      waiting = call;
      draw();
      return advance(from, call, signal);
    });
  }

  function takeBack() {
    const earlier = { ...board, auction: firstCalls(board.auction, board.verdicts.at(-1).index), verdicts: board.verdicts.slice(0, -1) };
    attempt((signal) => advance(earlier, null, signal));
  }

  function open(files) {
    runFile(async (signal) => {
      const opened = [];
      for (const file of files) opened.push(await openSet(file, signal));
      if (!root.isConnected) return;
      go({ topic: opened[0].topic });
      deal();
      notice.textContent = opened.map((each) => each.notice).join(" ");
    });
  }

  function askForHint() {
    runHint(async (signal) => {
      const question = { ...questionFor(board), hand: table.hands[seatAt(board)].cards, dummy: table.dummy };
      hint = hint ? { ...hint, isWhole: true } : await post("advice", question, signal);
      draw();
      reveal(coaching.firstChild);
    });
  }

  const button = (label, onclick, attributes) => h("button", { key: label, onclick, ...attributes }, label);

  function draw() {
    const { dealer, vul } = board.conditions;
    const circumstances = h("span.quiet", `${SEATS[dealer]} deals`, vul !== "none" && ` · ${VULNERABILITIES[vul]} vulnerable`);
    const held = table.hands[seatAt(board)];
    const otherSystem = board.system.system !== params.system && h("p.tip", `This board is bid in ${settings.systemTitle(board.system.system)}.`);
    const cards = table.turn
      ? [h("div.titled", h("h2", "Your hand", h("small", ` ${held.hcp} HCP`)), circumstances), fan(held.cards)]
      : [h("div.titled", h("h2", "The whole deal"), circumstances), dealDiagram(table.hands, { centre: words(table.result.replace(/\.$/, "")) })];
    const marks = Object.fromEntries(board.verdicts.map(({ index, verdict }) => [index, verdict]));
    const shown = waiting ? { calls: [...table.calls, { seat: table.turn, call: waiting }] } : table;
    const latest = board.verdicts.at(-1);
    const back = button("Take back", takeBack, { disabled: !latest || Boolean(waiting) });
    const next = h("div.buttons", [
      h("button.primary", { key: "next", "data-first": true, onclick: deal }, "Next deal"),
      button("Bid it again", () => attempt((signal) => begin(board, false, signal))),
      back,
    ]);
    fill(play, [
      panel(null, cards, sourceLine(board), otherSystem, table.turn && table.dummy && [h("h2.divided", "The faced dummy"), fan(table.dummy)]),
      h("section.panel.bidding", [
        diagram(shown, "call", { marks, you: seatAt(board), rounds: table.turn ? ROUNDS_SHOWN : 0 }),
        latest && h("div.narrow-only", briefVerdictView(latest, () => reveal(coaching.querySelector(".verdict")))),
        table.turn ? biddingBox(table.legal, makeCall, { isWaiting: Boolean(waiting) }) : next,
      ]),
    ]);
    const hintButton = h("button", { key: "hint", disabled: hint?.isWhole || Boolean(waiting), onclick: askForHint }, hint ? "Show the call" : "Hint");
    fill(coaching, [
      table.turn && panel(null, h("div.titled", h("h2", "Your call"), h("div.buttons", hintButton, back, button("New deal", deal))), h("div.hint", { role: "status" }, hintView(hint))),
      verdictsPanel(board, table),
      teachersPanel(board, table),
      table.robots && panel("The robot’s own auction", [
        table.robots.auction === table.auction
          ? h("p.lead", "In your seat, the robot bids just as you did.")
          : [diagram(table.robots, "robot"), h("p.result", words(table.robots.result))],
      ]),
    ]);
  }

  function diagram(shown, name, extras) {
    const index = picked?.name === name ? picked.index : null;
    const onPick = (chosen) => {
      picked = chosen === index ? null : { name, index: chosen };
      draw();
    };
    return [
      auctionDiagram(shown, { ...extras, vul: board.conditions.vul, name, onPick, picked: index }),
      shown.calls[index]?.needs && h("div.note", { role: "status" }, meaningView(shown.calls[index])),
    ];
  }

  function drawTally() {
    const retry = () => {
      const missed = nextMissed();
      if (missed) attempt((signal) => begin(missed, true, signal));
    };
    fill(tally, recordView(params.system, { retry, drill: (topic) => go({ topic, by: "" }), redraw: drawTally }));
  }

  return { root, show };
}
