// Where the next board comes from: a random deal, a topic, or a teacher's set.

import { go, systemKeys } from "../../common/address.js";
import { encoded, post, questionOf, refusal } from "../../common/api.js";
import { confirmation, counted, field, fileButton, h, select, textInput } from "../../common/dom.js";
import { SEAT_CHOICES } from "../../common/settings.js";
import { lessons } from "../../common/storage.js";
import { weakTopic } from "./record.js";

const [MIXED, LIVELY, ANY, OWN, SET] = ["", "lively", "any", "own", "set:"];

const setName = ({ topic }) => topic?.startsWith(SET) && topic.slice(SET.length);
const sets = () => new Map(Object.entries(lessons.read().sets));
const keepSet = (name, set) => lessons.update({ sets: { ...lessons.read().sets, [name]: set } });

/** What decides the deals. A board that was begun under the same lesson is carried on. */
export const lessonOf = (params) => ({ ...systemKeys(params), topic: params.topic, name: params.name, by: params.by, sit: params.sit });

export async function nextDeal(params, signal) {
  if (setName(params)) return fromSet(params);
  const { topic = MIXED, by } = params;
  if (topic === OWN && !params.name) throw refusal("Start typing the name of a call, and choose from those offered.");
  const weak = topic === MIXED && weakTopic(params.system);
  // A topic may have left the system since she missed it.
  const onWeakTopic = weak && (await dealt(params, { using: weak }, signal).catch((error) => (error.isRefusal ? null : Promise.reject(error))));
  const using = topic === OWN ? params.name : ![MIXED, LIVELY, ANY].includes(topic) && topic;
  return onWeakTopic || dealt(params, using && { using, by }, signal);
}

async function dealt(params, drill, signal) {
  const { deal, dealer, vul, point } = await post("deal", { ...questionOf(params), seat: "S", lively: params.topic !== ANY, ...drill }, signal);
  return { deal, conditions: { dealer, vul }, system: systemKeys(params), drill: drill ? { ...drill, point } : undefined };
}

function fromSet(params) {
  const name = setName(params);
  const set = sets().get(name);
  if (!set) throw refusal(`The set ${name} is not in this browser. Open its file, or choose other deals.`);
  const { deal, dealer, vul, auction, hands } = set.boards[set.next];
  const source = { name, place: set.next, total: set.boards.length, auction, isWhole: Object.keys(hands).length === 4 };
  return { deal, conditions: { dealer, vul }, system: systemKeys(params), seat: params.sit, source };
}

/** Once a board of a set is on the table, the one after it is next. */
export function markDealt({ source }) {
  const set = source && sets().get(source.name);
  if (set) keepSet(source.name, { ...set, next: (source.place + 1) % set.boards.length });
}

/** Gives the set's topic, and a line on what was read. */
export async function openSet(file, signal) {
  const { boards, left_out: leftOut, damage } = await post("boards", await encoded(file), signal);
  const isKept = keepSet(file.name, { boards, next: 0 });
  const lines = [
    `${file.name} has ${counted(boards.length, "board")}.`,
    leftOut > 0 && `Left out: ${leftOut}, damaged or with fewer than two hands. ${damage[0] ?? ""}`,
    !isKept && "This browser has no room to keep it for another day.",
  ];
  return { topic: SET + file.name, notice: lines.filter(Boolean).join(" ") };
}

export function dealFields(params, system, { open, redeal, place }) {
  const named = (names) => (names ?? []).map((name) => [name, name]);
  const topics = [
    [MIXED, "Mixed, with more of your weak topics"],
    [LIVELY, "Random deals where you bid"],
    [ANY, "Any random deal"],
    ["Your sets of boards", [...sets().keys()].map((name) => [SET + name, name])],
    ["Your own agreements", named(system?.agreements)],
    ["Conventions and topics", named(system?.conventions)],
    ["Openings", named(system?.openings.filter((name) => !system.agreements.includes(name)))],
    [OWN, "Another call, by its name…"],
  ];
  const name = setName(params);
  const set = sets().get(name);
  const isDrill = !name && ![MIXED, LIVELY, ANY].includes(params.topic ?? MIXED);
  const turnTo = (next) => {
    keepSet(name, { ...set, next: Number(next) });
    redeal();
  };
  const forget = async () => {
    if (!(await confirmation(`Forget ${name}?`, "To bid these boards again, you would have to open the file again.", { loses: "Forget it" }))) return;
    lessons.update({ sets: Object.fromEntries([...sets()].filter(([other]) => other !== name)) });
    go({ topic: "", sit: "" });
  };
  return [
    h("div.wide", field("Deals", select("topic", topics, params.topic ?? MIXED, (topic) => go({ topic })))),
    params.topic === OWN && h("div.wide", [
      field("The call’s name", textInput("name", params.name, (typed) => go({ name: typed }), { list: "call-names" })),
      h("datalist", { id: "call-names" }, system?.names.map((value) => h("option", { value }))),
    ]),
    isDrill && system?.has_partnerships && field("Used by", select("by", [["", "You"], ["N", "Partner"]], params.by ?? "", (by) => go({ by }))),
    set && [
      field("Board", select("place", set.boards.map(({ number }, index) => [String(index), `${number ?? index + 1}`]), String(place ?? 0), turnTo)),
      field("Your seat", select("sit", SEAT_CHOICES, params.sit ?? "S", (sit) => (keepSet(name, { ...set, next: place ?? 0 }), go({ sit })))),
      h("button", { onclick: forget }, "Forget this set"),
    ],
    fileButton("Open a set", open),
  ];
}
