// Ask: a board in, and at each of its turns the robot's call and reasons out.

import { go } from "../common/address.js";
import { meaningView, seatCharts } from "../common/answers.js";
import { post, questionOf } from "../common/api.js";
import { auctionDiagram, biddingBox, callLabel, isCall, spokenCall } from "../common/calls.js";
import { SEATS, cardLabel } from "../common/cards.js";
import { announce, field, fill, h, panel, select, words } from "../common/dom.js";
import { notesCleared } from "../common/notes.js";
import { optionsButton } from "../common/options.js";
import { requests, troubleSlot } from "../common/requests.js";
import * as settings from "../common/settings.js";
import { adviceView, noHandView } from "./ask/advice.js";
import { boardOf, guessedTable, movingTo, noBoard, tidying } from "./ask/board.js";
import handsPanel from "./ask/hands.js";
import openTelling from "./ask/telling.js";

const ROUNDS_SHOWN = 2;

export default function ask() {
  const bar = settings.settingsBar(fields);
  const hands = handsPanel();
  const auction = h("div");
  const entry = h("div");
  const advice = h("div");
  const adviceTrouble = troubleSlot();
  const advicePanel = h("section.panel.advice", advice, adviceTrouble);
  const known = h("div");
  const peek = h("div.peek", { "aria-hidden": "true", onclick: () => advicePanel.scrollIntoView() });
  const bidding = h("section.panel.bidding", auction, troubleSlot("auction"), entry);
  const root = h("div.ask", bar.root, h("div.columns", h("div", hands.root, bidding), h("div", advicePanel, hands.others, known)), peek);
  const run = requests(root, { slot: adviceTrouble, remedies: settings.remedies });
  // `table` is the server's last reading of an auction, and `tableFor` the question that it answers.
  let params, board, system, table, tableFor;

  new IntersectionObserver(([seen]) => (peek.hidden = seen.isIntersecting || seen.boundingClientRect.top < 0), {
    rootMargin: "0px 0px -120px 0px",
  }).observe(advicePanel);

  function fields(described) {
    return [
      settings.systemField(params),
      field("Your seat", select("me", settings.SEAT_CHOICES, board.me, (seat) => go(movingTo(seat, board)))),
      settings.dealerField(params),
      settings.vulnerabilityField(params, described),
      settings.dummyField(params, described),
      settings.judgementFields(params, described),
      optionsButton(params, ["opponents", "judgement", "score"]),
    ];
  }

  function show(given) {
    params = given;
    board = boardOf(params);
    hands.draw();
    drawAuction();
    fill(peek);
    run(consult, () => [advice, known].forEach((slot) => fill(slot)));
  }

  const isRead = () => tableFor === JSON.stringify(questionOf(params, system));

  async function consult(signal) {
    system = await bar.show(params, signal);
    const question = questionOf(params, system);
    if (!isRead()) {
      table = await post("auction", question, signal);
      tableFor = JSON.stringify(question);
    }
    const changes = root.isConnected && tidying(params, table);
    if (changes) return go(changes, { inPlace: true });
    drawAuction();
    const said = table.calls.slice(0, board.at + 1);
    fill(known, said.length > 0 && panel("What each player has shown", seatCharts(said)));
    await hands.count(signal);
    await advise(questionOf({ ...params, auction: board.calls.slice(0, board.at).join(" ") }, system), signal);
  }

  async function advise(question, signal) {
    const made = board.calls[board.at];
    const before = made ? await post("auction", question, signal) : table;
    const seat = before.turn ?? before.leader;
    const hand = seat && (params.try ?? hands.held(board.hands[seat])?.cards);
    const turn = { seat, made, params, system, me: board.me, table: before, question: { ...question, hand } };
    if (!hand) return fill(advice, noHandView(turn, Object.keys(board.hands).length > 0, waysToGive(seat)));
    const answer = await post("advice", turn.question, signal);
    fill(advice, adviceView(answer, turn));
    fill(peek, answer.card ? h("span.call", cardLabel(answer.card)) : callLabel(answer.call), h("span", words(answer.meaning)), h("b", "Why? ↓"));
    if (answer.call) announce(`The robot calls ${spokenCall(answer.call)}: ${answer.meaning}`);
  }

  function waysToGive(seat) {
    const isAlone = Object.keys(board.hands).join() === board.me;
    return [
      isAlone && h("button", { onclick: () => go(movingTo(seat, board)) }, `I am ${SEATS[seat]}`),
      h("button", { onclick: () => hands.pick(seat) }, `Give ${SEATS[seat]}’s cards`),
    ];
  }

  const turnTo = (at) => go({ at: at < board.calls.length ? String(at) : "", try: "" });
  const setCalls = (calls) => go({ auction: calls.join(" "), at: "", try: "", ...notesCleared(params, Math.min(calls.length, board.calls.length)) });
  const button = (label, isEnabled, onclick) => h("button", { key: label, disabled: !isEnabled, onclick }, label);

  function drawAuction() {
    const { calls, at, me } = board;
    const shown = isRead() ? table : guessedTable(calls, params.dealer in SEATS ? params.dealer : "N", table);
    const vul = system?.has_vulnerability === false ? "none" : params.vul;
    const alerted = shown.calls.map((call, index) => ({ ...call, alert: call.alert || Boolean(params[`alert.${index}`]) }));
    const onPick = (index) => turnTo(index === at ? calls.length : index);
    const editing = [
      button("Undo", calls.length, () => setCalls(calls.slice(0, -1))),
      button("Clear", calls.length, () => setCalls([])),
      button("New board", calls.length || Object.keys(board.hands).length, () => go({ ...noBoard(params), example: "" })),
    ];
    fill(auction, [
      h("div.titled", h("h2", "Auction"), h("div.buttons", editing)),
      settings.scoreLine(params, system),
      shown.calls.every(({ call }) => isCall(call)) ? auctionDiagram({ ...shown, calls: alerted }, { vul, onPick, picked: at, you: me, rounds: ROUNDS_SHOWN }) : h("p", params.auction),
      h("div.stepper", [
        button("Previous", at > 0, () => turnTo(at - 1)),
        h("span.tip", at < calls.length ? `Call ${at + 1} of ${calls.length}` : calls.length > 0 && "Or tap a call"),
        button("Next", at < calls.length, () => turnTo(at + 1)),
      ]),
    ]);
    fill(entry, at < calls.length ? earlierCall(shown.calls[at]) : nextCall(shown));
  }

  function earlierCall(call) {
    return h("div.note", { role: "status" }, call?.needs && meaningView(call), [
      h("div.buttons", [
        button("Say what it meant", call?.needs, () => openTelling(params, system, board.at)),
        button("Change this call", true, () => setCalls(board.calls.slice(0, board.at))),
        button("To the end", true, () => turnTo(board.calls.length)),
      ]),
    ]);
  }

  function nextCall({ turn, legal, result }) {
    return turn ? legal && biddingBox(legal, (call) => setCalls([...board.calls, call])) : h("p.result", words(result));
  }

  return { root, show };
}
