// The choice of system, options and circumstances, which the address holds.

import { current, go, link, optionsIn, systemKeys } from "./address.js";
import { DRAFT, catalogue, post, questionOf } from "./api.js";
import { SEATS, VULNERABILITIES } from "./cards.js";
import { capital, field, fill, h, openDialog, problem, select, textInput } from "./dom.js";
import { draft, preferences } from "./storage.js";

const SCORINGS = [["", "Automatic"], ["imps", "IMPs"], ["matchpoints", "Matchpoints"], ["rubber", "Rubber"]];
const EFFORTS = [["quick", "Quick"], ["", "Normal"], ["deep", "Deep"]];
const METHODS = [["", "Judgement"], ["1", "Book only"]];

let described = {};

/** An address always names its system, so that it means the same to whoever opens it. */
export function completeAddress(part, params) {
  const usual = preferences.read().system;
  const isOffered = (name) => !name || systemChoices().some(([value]) => value === name);
  const fallback = usual.system && isOffered(usual.system) && isOffered(usual.opponents) ? usual : {};
  const complete = params.system ? params : { system: catalogue.default, ...(Object.keys(params).length ? {} : fallback), ...params };
  if (link(part, complete) !== location.hash) history.replaceState(null, "", link(part, complete));
  return complete;
}

/** The system's options, and what its game has. */
export async function describe(params, signal) {
  const { system, options, draft: text } = questionOf(params);
  const question = { system, options, draft: system === DRAFT ? text : undefined };
  const key = JSON.stringify(question);
  if (described.key !== key) described = { key, record: await post("system", question, signal) };
  return described.record;
}

export function systemChoices({ shippedOnly = false } = {}) {
  const systems = catalogue.systems.filter(({ shipped }) => shipped || !shippedOnly);
  const hasDraft = !shippedOnly && draft.read().text.trim();
  return [...(hasDraft ? [[DRAFT, "My draft"]] : []), ...systems.map(({ name, title }) => [name, title])];
}

/** A choice that the player makes is remembered. One that comes with a shared address is not. */
function choose(changes) {
  go(changes);
  preferences.update({ system: systemKeys(current().params) });
}

const noOptions = (params) => Object.fromEntries(Object.keys(optionsIn(params)).map((name) => [`set.${name}`, ""]));

/** On a phone, all but the main choices wait behind a button. */
export function fillBar(bar, fields) {
  const toggle = () => (more.ariaExpanded = String(bar.classList.toggle("open")));
  const more = h("button.more", { key: "more", "aria-expanded": String(bar.classList.contains("open")), onclick: toggle }, "Settings");
  bar.classList.add("folding");
  fill(bar, fields[0], more, fields.slice(1));
}

export function systemField(params) {
  const change = async (system) => {
    const before = described.record?.laws;
    const after = await describe({ system }).catch(() => null);
    const otherGame = after?.laws !== before && { auction: "", opponents: "", score: "", games: "", vul: "", dummy: "" };
    choose({ system, topic: "", ...noOptions(params), ...otherGame });
  };
  return h("div.wide", field("System", select("system", systemChoices(), params.system, change)));
}

export function dealerField(params) {
  return field("Dealer", select("dealer", [..."NESW"].map((seat) => [seat, SEATS[seat]]), params.dealer ?? "N", (dealer) => go({ dealer })));
}

export function vulnerabilityField(params, system) {
  const choice = select("vul", Object.entries(VULNERABILITIES), params.vul ?? "none", (vul) => go({ vul }));
  return system?.has_vulnerability !== false && field("Vulnerable", choice);
}

export function dummyField(params, system) {
  const input = textInput("dummy", params.dummy, (dummy) => go({ dummy }), { placeholder: "KQ73.A84.AJ5.T62" });
  return system?.faces_dummy && field("The faced dummy", input);
}

export function judgementFields(params, system) {
  return system?.has_judgement !== false && [
    field("Close calls", select("book", METHODS, params.book ? "1" : "", (book) => choose({ book }))),
    !params.book && field("Scoring", select("scoring", SCORINGS, params.scoring ?? "", (scoring) => choose({ scoring }))),
  ];
}

/** `sections` names what the dialog has besides the system's options: "judgement", "score", "opponents". */
export function optionsButton(params, sections) {
  const keys = [...Object.keys(optionsIn(params)), ...["opponents", "score", "games"].filter((key) => params[key])];
  const label = ["Options", keys.length > 0 && h("span.badge", { "aria-label": `${keys.length} changed` }, keys.length)];
  return h("button", { key: "options", onclick: () => openOptions(sections) }, label);
}

async function openOptions(sections) {
  const body = h("div.options");
  const trouble = h("div");
  let system = null;
  const redraw = async () => {
    const { params } = current();
    try {
      system ??= await describe({ system: params.system });
      await describe(params);
      fill(trouble);
    } catch (error) {
      fill(trouble, problem(error));
    }
  };
  const change = (changes) => {
    choose(changes);
    redraw();
  };
  const draw = () => fill(body, optionFields(current().params, system, sections, change));
  const reset = () => {
    change({ ...noOptions(current().params), opponents: "", score: "", games: "", effort: "" });
    draw();
  };
  await redraw();
  draw();
  const buttons = [trouble, h("button.primary", { onclick: () => dialog.close() }, "Done"), h("button", { onclick: reset }, "Reset all")];
  const dialog = openDialog("Options", body, buttons, () => document.querySelector("[data-key=options]")?.focus());
}

function optionFields(params, system, sections, change) {
  const text = (key, label, placeholder, note) => field(label, textInput(key, params[key], (value) => change({ [key]: value }), { placeholder }), note);
  const choice = (key, label, choices, note) => field(label, select(key, choices, params[key] ?? "", (value) => change({ [key]: value })), note);
  const ourSide = params.who ? "We are the side under review." : `We are ${VULNERABILITIES[["E", "W"].includes(params.seat) ? "ew" : "ns"]}.`;
  const table = [
    sections.includes("opponents") && choice("opponents", "The opponents play", [["", "The same as we do"], ...systemChoices()], ourSide),
    sections.includes("judgement") && system?.has_judgement && choice("effort", "Effort on close calls", EFFORTS, "How many deals the robot tries."),
    sections.includes("score") && system?.has_games && [
      text("score", "Score below the line", "0-0", "North–South first, as in 60-0."),
      text("games", "Games won", "0-0", "North–South first, as in 1-0."),
    ],
  ];
  const option = ({ name, about, accepts, choices, default: usual }) => {
    const key = `set.${name}`;
    const set = (value) => change({ [key]: value === usual ? "" : value });
    const control = choices.length
      ? select(key, choices.map((value) => [value, capital(value.replaceAll("_", " "))]), params[key] ?? usual, set)
      : textInput(key, params[key] ?? usual, set, { placeholder: accepts });
    return field(capital(name.replaceAll("_", " ")), control, about);
  };
  return [
    table.some(Boolean) && h("div.fields", table),
    system && [h("h3", system.title), h("p.quiet", system.about), h("div.fields", system.options.map(option))],
  ];
}
