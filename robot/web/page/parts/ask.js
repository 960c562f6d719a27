// Ask: a hand and an auction in, the robot's call and its reasons out.

import { callsIn, firstCalls, go } from "../common/address.js";
import { answerView, headline, list, meaningView, seatCharts } from "../common/answers.js";
import { latestOnly, post, questionOf } from "../common/api.js";
import { auctionDiagram, biddingBox, callLabel, spokenCall } from "../common/calls.js";
import { SEATS, cardLabel, fan, pickCards } from "../common/cards.js";
import { announce, field, fill, h, panel, problem, reveal, textInput, words } from "../common/dom.js";
import * as settings from "../common/settings.js";

const NO_DEAL = { N: "", E: "", S: "", W: "" };

export default function ask() {
  const bar = h("div.settings");
  const cards = h("div");
  const pasteTrouble = h("div");
  const auction = h("section.panel.bidding");
  const meaning = h("div", { "aria-live": "polite" });
  const advice = h("section.panel.advice");
  const why = h("div", { "aria-live": "polite" });
  const known = h("div");
  const peek = h("div.peek", { "aria-hidden": "true", onclick: () => advice.scrollIntoView() });
  const pasted = textInput("paste", "", null, { placeholder: "KQ73.A84.AJ5.T62", onpaste: () => setTimeout(read) });
  const form = h("form.paste", { onsubmit: read }, [
    field("Or paste a hand, auction or BBO link", pasted),
    h("button", { type: "submit" }, "Use"),
  ]);
  const root = h("div.ask", bar, h("div.columns", h("div", h("section.panel", cards, form, pasteTrouble), auction), h("div", advice, known)), peek);
  const [run, runWhy, runHand] = [root, why, cards].map(latestOnly);
  let params, table, hand;
  let picked = null;

  new IntersectionObserver(([entry]) => (peek.hidden = entry.isIntersecting || entry.boundingClientRect.top < 0), {
    rootMargin: "0px 0px -120px 0px",
  }).observe(advice);

  function show(given) {
    params = given;
    picked = null;
    let system;
    const drawBar = () =>
      settings.fillBar(bar, [
        settings.systemField(params),
        settings.dealerField(params),
        settings.vulnerabilityField(params, system),
        settings.dummyField(params, system),
        settings.judgementFields(params, system),
        settings.optionsButton(params, ["opponents", "judgement", "score"]),
      ]);
    run(
      async (signal) => {
        system = await settings.describe(params, signal);
        drawBar();
        table = await post("auction", questionOf(params), signal);
        hand = params[table.turn] ?? params.hand;
        drawAuction();
        fill(known, table.calls.length > 0 && panel("What each player has shown", seatCharts(table.calls)));
        await advise(signal);
      },
      (error) => {
        drawBar();
        drawHand(null);
        fill(auction, h("h2", "Auction"), problem(error), editingButtons());
        for (const slot of [advice, known, peek]) fill(slot);
      },
    );
  }

  async function advise(signal) {
    let answer = null;
    let trouble = null;
    drawHand(hand && (await post("hand", { hand }, signal).catch(() => signal.throwIfAborted())));
    try {
      if (hand) answer = await post("advice", { ...questionOf(params), hand }, signal);
    } catch (error) {
      signal.throwIfAborted();
      trouble = problem(error);
    }
    runWhy(() => fill(why));
    fill(advice, trouble ?? adviceView(answer));
    fill(peek, answer?.call && [callLabel(answer.call), h("span", words(answer.meaning)), h("b", "Why? ↓")]);
    if (answer?.call) announce(`The robot calls ${spokenCall(answer.call)}: ${answer.meaning}`);
  }

  function adviceView(answer) {
    if (answer?.card) {
      const title = `With this hand, ${SEATS[answer.seat]} ${answer.action}`;
      return [h("h2", title), headline(cardLabel(answer.card), answer.meaning), list("ul.reasons", answer.reasons)];
    }
    if (!table.turn) return [h("h2", "The auction is over"), h("p", "Tap a call to see what it showed, and what the robot would have called there.")];
    if (!answer) return [h("h2", "The robot’s call"), h("p.lead", "Give the robot a hand and the auction so far. It tells you its call, and why."), availableView()];
    const plausible = new Set([...table.available, ...(answer.judgement?.calls ?? [])].map(({ call }) => call));
    const others = table.legal.filter((call) => plausible.has(call) && call !== answer.call);
    const chip = (call) => h("button", { key: `why-${call}`, "aria-label": `Why not ${spokenCall(call)}?`, onclick: () => whyNot(call) }, callLabel(call));
    return [
      h("h2", `With this hand, ${SEATS[table.turn]} calls`),
      answerView(answer),
      h("h2.divided", "Why not…?"),
      h("div.chips", others.map(chip)),
      why,
      h("details", { key: "any-call" }, h("summary", "Any other call"), biddingBox(table.legal, whyNot, { name: "other", label: "Why not" })),
    ];
  }

  function availableView() {
    const row = (each) => [h("dt", callLabel(each.call)), h("dd", words(each.meaning))];
    return h("details", { key: "available" }, h("summary", `What ${SEATS[table.turn]}’s calls would mean`), h("dl.pairs", table.available.map(row)));
  }

  function whyNot(call) {
    const objection = ({ meaning, reasons }) => [h("h4", words(meaning)), list("ul", reasons)];
    const task = async (signal) => {
      const found = await post("why", { ...questionOf(params), hand, call }, signal);
      const tryIt = found.change && h("button", { onclick: () => useHand(found.change.hand) }, "Try that hand");
      fill(why, h("div.note", h("p.lead", words(found.verdict)), found.objections.map(objection), tryIt && [h("p", words(found.advice)), tryIt]));
      reveal(why);
    };
    runWhy(task, (error) => fill(why, problem(error)));
  }

  function drawHand(held) {
    const title = table && params[table.turn] ? `${SEATS[table.turn]}’s hand` : "Your hand";
    fill(cards, [
      h("div.titled", h("h2", title, held && h("small", ` ${held.hcp} HCP`)), [
        h("div.buttons", [
          h(held ? "button" : "button.primary", { key: "pick", onclick: () => pickCards(held?.cards, useHand) }, "Pick cards"),
          h("button", { key: "random", onclick: dealOne }, "Deal me one"),
        ]),
      ]),
      held && fan(held.cards),
    ]);
  }

  function drawAuction() {
    const onPick = (index) => {
      picked = index === picked ? null : index;
      drawAuction();
    };
    const add = (call) => go({ auction: [...callsIn(table.auction), call].join(" ") });
    const goBack = h("button", { onclick: () => go({ auction: firstCalls(table.auction, picked) }) }, "Go back to this turn");
    fill(auction, [
      h("div.titled", h("h2", "Auction"), editingButtons()),
      auctionDiagram(table, { vul: params.vul, onPick, picked }),
      meaning,
      table.turn ? biddingBox(table.legal, add) : h("p.result", words(table.result)),
    ]);
    fill(meaning, picked === null ? table.calls.length > 0 && h("p.tip", "Tap a call to see what it showed.") : h("div.note", meaningView(table.calls[picked]), goBack));
  }

  function editingButtons() {
    const disabled = !params.auction;
    return h("div.buttons", [
      h("button", { key: "undo", disabled, onclick: () => go({ auction: firstCalls(params.auction, -1) }) }, "Undo"),
      h("button", { key: "clear", disabled, onclick: () => go({ auction: "" }) }, "Clear"),
    ]);
  }

  function useHand(chosen) {
    go({ ...NO_DEAL, hand: chosen });
  }

  function changeHand(task) {
    fill(pasteTrouble);
    runHand(task, (error) => fill(pasteTrouble, problem(error)));
  }

  function dealOne() {
    changeHand(async (signal) => useHand((await post("deal", { ...questionOf(params), lively: true }, signal)).hands.S));
  }

  function read(event) {
    event?.preventDefault();
    if (!pasted.value.trim()) return;
    changeHand(async (signal) => {
      const { hands, ...found } = await post("read", { ...questionOf(params), text: pasted.value }, signal);
      pasted.value = "";
      if (found.hand) useHand(found.hand);
      else go(hands ? { ...found, ...NO_DEAL, ...hands, hand: "", score: "", games: "" } : found);
    });
  }

  return { root, show };
}
