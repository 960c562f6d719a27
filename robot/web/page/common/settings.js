// The choice of system and circumstances, which the address holds.

import { current, go, link, optionsIn, systemKeys } from "./address.js";
import { catalogue, post, questionOf } from "./api.js";
import { SEATS } from "./cards.js";
import { field, fill, h, select, textInput } from "./dom.js";
import { draftTitle, drafts, draftsFor, systemOf } from "./drafts.js";
import { troubleSlot } from "./requests.js";
import { preferences } from "./storage.js";

const SCORINGS = [["", "Automatic"], ["imps", "IMPs"], ["matchpoints", "Matchpoints"], ["rubber", "Rubber"]];
const VULNERABLE = [["none", "Nobody"], ["ns", "N–S"], ["ew", "E–W"], ["both", "Both"]];
const METHODS = [["", "Judgement"], ["1", "Book only"]];
export const SEAT_CHOICES = [..."NESW"].map((seat) => [seat, SEATS[seat]]);

let described = {};

/** An address always names its system, so that it means the same to whoever opens it. */
export function completeAddress(part, params) {
  const usual = preferences.read().system;
  const isOffered = (name) => !name || titles().has(name);
  const fallback = usual.system && isOffered(usual.system) && isOffered(usual.opponents) ? usual : {};
  const complete = params.system ? params : { system: catalogue.default, ...(Object.keys(params).length ? {} : fallback), ...params };
  if (link(part, complete) !== location.hash) history.replaceState(null, "", link(part, complete));
  return complete;
}

/** The system's options, and what its game has. The same system gives the same object. */
export async function describe(params, signal) {
  const { system, options } = questionOf(params);
  const question = { system, options, drafts: draftsFor(system) };
  const key = JSON.stringify(question);
  if (described.key !== key) described = { key, record: await post("system", question, signal) };
  return described.record;
}

export function systemChoices() {
  const offered = (isWanted) => catalogue.systems.filter(isWanted).map(({ name, title }) => [name, title]);
  return [
    ["Your own", [...[...drafts().keys()].map((name) => [systemOf(name), draftTitle(name)]), ...offered((each) => !each.shipped)]],
    ["Contract bridge", offered((each) => each.shipped && !each.other_game)],
    ["Other games", offered((each) => each.shipped && each.other_game)],
  ];
}

const titles = () => new Map(systemChoices().flatMap(([, choices]) => choices));
export const systemTitle = (system) => titles().get(system) ?? system;

/** A choice that the player makes is remembered. One that comes with a shared address is not. */
export function choose(changes) {
  go(changes);
  preferences.update({ system: systemKeys(current().params) });
}

export const noOptions = (params) => Object.fromEntries(Object.keys(optionsIn(params)).map((name) => [`set.${name}`, ""]));

/** For a refused setting, a button that takes it out of the address. */
export function remedies({ field: key }) {
  const label = { set: "Reset that option", opponents: "Have them play our system", score: "Clear the score", games: "Clear the games" }[key?.split(".")[0]];
  return label && current().params[key] && h("button", { onclick: () => choose({ [key]: "" }) }, label);
}

/** `fields(system)` gives the controls. On a phone, all but the first and the `.wide` wait behind a button. */
export function settingsBar(fields) {
  const bar = h("div.settings.folding");
  let system;

  function draw() {
    const toggle = () => (more.ariaExpanded = String(bar.classList.toggle("open")));
    const more = h("button.more", { key: "more", "aria-expanded": String(bar.classList.contains("open")), onclick: toggle }, "Settings");
    const [first, ...rest] = fields(system);
    fill(bar, first, more, rest);
  }

  /** Draws at once, and again only if the system turns out to be another, since that would close an open list. */
  async function show(params, signal) {
    draw();
    const found = await describe(params, signal);
    if (found !== system) {
      system = found;
      draw();
    }
    return found;
  }

  return { root: [bar, troubleSlot("system", "set", "opponents", "dealer", "vul", "score", "games", "dummy")], draw, show };
}

/** Options belong to their system. The board stays, and a part says so if the new game does not allow it. */
export function systemField(params) {
  const change = (system) => choose({ system, ...noOptions(params) });
  return h("div.wide", field("System", select("system", systemChoices(), params.system, change)));
}

export function dealerField(params) {
  return field("Dealer", select("dealer", SEAT_CHOICES, params.dealer ?? "N", (dealer) => go({ dealer })));
}

export function vulnerabilityField(params, system) {
  const choice = select("vul", VULNERABLE, params.vul ?? "none", (vul) => go({ vul }));
  return system?.has_vulnerability !== false && field("Vulnerable", choice);
}

export function dummyField(params, system) {
  const input = textInput("dummy", params.dummy, (dummy) => go({ dummy }), { placeholder: "KQ73.A84.AJ5.T62" });
  return system?.faces_dummy && h("div.wide", field("The faced dummy", input));
}

export const isJudging = (params, system) => !params.book && !params.example && system?.judges !== false;

/** Some systems judge only when an option of theirs is on, so choosing Judgement turns that on. */
export function judgementFields(params, system) {
  const option = !system?.judges && system?.judgement_option;
  const change = (book) => choose({ book, example: "", ...(option && !book && { [`set.${option}`]: "on" }) });
  return system?.has_judgement !== false && [
    field("Close calls", select("book", METHODS, isJudging(params, system) ? "" : "1", change)),
    isJudging(params, system) && field("Scoring", select("scoring", SCORINGS, params.scoring ?? "", (scoring) => choose({ scoring }))),
  ];
}

/** The rubber score, if there is one. */
export function scoreLine(params, system) {
  const both = (pair) => pair.replace(/^(\d+)\D+(\d+)$/, "North–South $1, East–West $2");
  const parts = [params.score && `Score: ${both(params.score)}.`, params.games && `Games: ${both(params.games)}.`].filter(Boolean);
  return system?.has_games !== false && parts.length > 0 && h("p.score", parts.join(" "));
}
