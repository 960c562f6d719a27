// The Options dialog. Nothing is changed until the server has accepted all of it.

import { current, optionsIn } from "./address.js";
import { post, questionOf } from "./api.js";
import { VULNERABILITIES, sideOf } from "./cards.js";
import { capital, field, fill, h, openDialog, select, textInput } from "./dom.js";
import { requests, troubleSlot } from "./requests.js";
import { choose, describe, noOptions, systemChoices } from "./settings.js";

const EFFORTS = [["quick", "Quick"], ["", "Normal"], ["deep", "Deep"]];

/** `sections` names what the dialog has besides the system's options: "judgement", "score", "opponents". */
export function optionsButton(params, sections) {
  const keys = [...Object.keys(optionsIn(params)), ...["opponents", "score", "games"].filter((key) => params[key])];
  const label = ["Options", keys.length > 0 && h("span.badge", { "aria-label": `${keys.length} changed` }, keys.length)];
  return h("button", { key: "options", onclick: () => openOptions(sections) }, label);
}

function openOptions(sections) {
  const chosen = { ...current().params };
  const body = h("div.options");
  const trouble = troubleSlot();
  const run = requests(body, { slot: trouble });
  let system;

  const draw = () => fill(body, optionFields(chosen, system, sections));
  const reset = () => {
    Object.assign(chosen, noOptions(chosen), { opponents: "", score: "", games: "", effort: "" });
    draw();
  };
  const accept = async (signal) => {
    const params = Object.fromEntries(Object.entries(chosen).filter(([, value]) => value));
    const question = questionOf({ ...params, auction: "" }, await describe(params, signal));
    // The dummy is given in the bar, once the option that faces it is on.
    await post("auction", question, signal).catch((error) => error.field === "dummy" || Promise.reject(error));
    dialog.close();
    choose(chosen);
  };
  const blame = ({ field: key }) => {
    const control = key && body.querySelector(`[data-key="${CSS.escape(key)}"]`);
    (control?.closest(".field") ?? body).append(trouble);
    control?.focus();
  };
  const buttons = [
    h("button.primary", { onclick: () => run(accept, blame) }, "Done"),
    h("button", { onclick: reset }, "Reset all"),
    h("button", { onclick: () => dialog.close() }, "Cancel"),
  ];
  const dialog = openDialog("Options", body, buttons, () => {
    run(() => {});
    document.querySelector("[data-key=options]")?.focus();
  });
  run(async (signal) => {
    system = await describe({ system: chosen.system }, signal);
    draw();
  }, blame);
}

/** Each control writes to `chosen`. */
function optionFields(chosen, system, sections) {
  const setter = (key, usual) => (value) => (chosen[key] = value === usual ? "" : value);
  const text = (key, usual, placeholder) =>
    textInput(key, chosen[key] || usual, null, { placeholder, oninput: ({ target }) => setter(key, usual)(target.value.trim()) });
  const choice = (key, usual, choices) => select(key, choices, chosen[key] || usual, setter(key, usual));
  const ourSide = chosen.who ? "We are the side under review." : `We are ${VULNERABILITIES[sideOf(chosen.seat ?? chosen.me)]}.`;
  const table = [
    sections.includes("opponents") && field("The opponents play", choice("opponents", "", [["", "The same as we do"], ...systemChoices()]), ourSide),
    sections.includes("judgement") && system?.has_judgement && field("Effort on close calls", choice("effort", "", EFFORTS), "How many deals the robot tries."),
    sections.includes("score") && system?.has_games && [
      field("Score below the line", text("score", "", "0-0"), "North–South first, as in 60-0."),
      field("Games won", text("games", "", "0-0"), "North–South first, as in 1-0."),
    ],
  ];
  const label = (name) => capital(name.replaceAll("_", " ").replace(/\dnt\b/, (call) => call.toUpperCase()));
  const isSwitch = ({ choices }) => choices.join() === "on,off";
  const inOrder = (options) => options.toSorted((one, other) => isSwitch(one) - isSwitch(other) || one.name.localeCompare(other.name));
  const option = ({ name, about, accepts, choices, default: usual }) => {
    const control = choices.length ? choice(`set.${name}`, usual, choices.map((value) => [value, label(value)])) : text(`set.${name}`, usual, accepts);
    return field(label(name), control, about);
  };
  return [
    table.some(Boolean) && h("div.fields", table),
    system && [h("h3", system.title), h("p.quiet", system.about), h("div.fields", inOrder(system.options).map(option))],
  ];
}
