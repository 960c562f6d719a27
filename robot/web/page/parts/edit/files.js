// Starting, opening, importing, renaming and deleting drafts. None is replaced or deleted without asking.

import { current } from "../../common/address.js";
import { catalogue, encoded, post, refusal } from "../../common/api.js";
import { confirmation, counted, field, h, openDialog, select, textInput } from "../../common/dom.js";
import { FIRST_DRAFT, draftTitle, drafts, draftsFor, freeName, saveDraft, systemOf } from "../../common/drafts.js";
import { requests, troubleSlot } from "../../common/requests.js";
import { choose, noOptions } from "../../common/settings.js";

const stemOf = (fileName) => fileName.replace(/(.)\.[^./]*$/, "$1");
const shipped = () => catalogue.systems.filter((each) => each.shipped);

/** Gives the name under which it was kept, or nothing if she cancelled. */
async function keep(name, text) {
  const present = drafts().get(name);
  if (present?.trim() && present !== text) {
    const choice = await confirmation("That name is taken", `There is already a draft called ${name}, with other text.`, { keeps: "Keep both", loses: "Replace it" });
    if (!choice) return null;
    if (choice === "Keep both") name = freeName(name);
  }
  saveDraft(name, text);
  return name;
}

export async function openFile(file, signal) {
  return keep(stemOf(file.name), (await post("decode", await encoded(file), signal)).text);
}

/** Notes or a card become a new draft. Of several files, the main one is that which no other includes. */
export async function importFiles(files, signal) {
  const texts = new Map();
  for (const file of files) texts.set(file.name, (await post("decode", await encoded(file), signal)).text);
  const isIncluded = (name) => [...texts].some(([other, text]) => other !== name && text.includes(name));
  const [main, second] = [...texts.keys()].filter((name) => !isIncluded(name));
  if (!main || second) throw refusal("Choose one file to import, with any files that it includes.");
  const name = freeName(stemOf(main));
  const includes = Object.fromEntries([...texts].filter(([other]) => other !== main));
  const { text, parts, summary, remarks } = await post("import", { name: main, text: texts.get(main), includes, draft_name: name }, signal);
  for (const [part, its] of Object.entries(parts)) await keep(stemOf(part), its);
  const listed = remarks.length > 0 && h("details", h("summary", counted(remarks.length, "remark")), h("ul", remarks.map((line) => h("li", line))));
  const dialog = openDialog(`Imported ${main}`, [h("pre", summary), listed], h("button.primary", { onclick: () => dialog.close() }, "Close"));
  return keep(name, text);
}

/** Copies of a system that was given to the server, and of the user's files that it names. */
export async function openServed(system, signal) {
  let kept;
  for (const { name, text } of (await post("source", { system }, signal)).files) {
    if (!(kept = await keep(stemOf(name), text))) break;
  }
  return kept;
}

export async function firstDraft(system, signal) {
  if (catalogue.systems.some((each) => each.name === system && !each.shipped)) return openServed(system, signal);
  const parent = shipped().find(({ name }) => name === system)?.name;
  return keep(FIRST_DRAFT, (await post("start", { system: parent }, signal)).draft);
}

export function newDraft(system, done) {
  const choices = [["Shipped systems", shipped().map(({ name, title }) => [name, title])], ["Your drafts", [...drafts().keys()].map((name) => [systemOf(name), draftTitle(name)])]];
  const usual = [system, catalogue.default].find((wanted) => shipped().some(({ name }) => name === wanted)) ?? shipped()[0].name;
  const parent = select("parent", choices, usual, () => {});
  nameDialog("New draft", freeName("ours"), field("Start from", parent, "The new draft bids as this does, until you change it."), "Start", async (name, signal) => {
    const { draft } = await post("start", { system: parent.value, name, drafts: draftsFor(parent.value) }, signal);
    saveDraft(name, draft);
    done(name);
  });
}

export function renameDraft(old, done) {
  nameDialog("Rename", freeName(old === FIRST_DRAFT ? "ours" : old), h("p.tip", "A draft that extends this one must then use the new name."), "Rename", (name) => {
    saveDraft(name, drafts().get(old) ?? "");
    saveDraft(old);
    follow(old, systemOf(name));
    done(name);
  });
}

export async function deleteDraft(name, done) {
  if (!(await confirmation(`Delete ${name}?`, "You cannot get it back, unless you have downloaded it.", { loses: "Delete it" }))) return;
  saveDraft(name);
  follow(name, "");
  done("");
}

/** The other parts must not go on asking for a draft that has gone. */
function follow(gone, successor) {
  const { params } = current();
  const keys = ["system", "opponents"].filter((key) => params[key] === systemOf(gone));
  if (keys.length) choose({ ...(!successor && keys.includes("system") && noOptions(params)), ...Object.fromEntries(keys.map((key) => [key, successor])) });
}

function nameDialog(title, suggestion, extras, action, use) {
  const input = textInput("draft-name", suggestion);
  const trouble = troubleSlot();
  const task = async (signal) => {
    const name = input.value.trim().replace(/\.ya?ml$/, "");
    if (!/^[\p{L}\p{N}][\p{L}\p{N} _-]{0,59}$/u.test(name)) throw refusal("A name is up to 60 letters, digits, spaces and hyphens.");
    if (drafts().has(name)) throw refusal(`There is already a draft called ${name}.`);
    await use(name, signal);
    dialog.close();
  };
  const accept = (event) => {
    event.preventDefault();
    run(task);
  };
  const body = h("form.stacked", { onsubmit: accept }, field("Name", input), trouble, extras);
  const run = requests(body, { slot: trouble });
  const buttons = [h("button.primary", { onclick: accept }, action), h("button", { onclick: () => dialog.close() }, "Cancel")];
  const dialog = openDialog(title, body, buttons, () => run(() => {}));
}
