// Edit: a draft beside its errors, findings and examples. The browser's store owns the text.

import { go, link } from "../common/address.js";
import { catalogue, post } from "../common/api.js";
import { download, field, fileButton, fill, h, panel, select } from "../common/dom.js";
import { FIRST_DRAFT, draftIn, draftTitle, drafts, draftsFor, saveDraft, systemOf } from "../common/drafts.js";
import { requests, troubleSlot } from "../common/requests.js";
import { draft } from "../common/storage.js";
import makeEditor from "./edit/editor.js";
import { deleteDraft, firstDraft, importFiles, newDraft, openFile, openServed, renameDraft } from "./edit/files.js";
import matchPanel from "./edit/match.js";
import reports from "./edit/reports.js";

const PAUSE = 500;
const THOROUGH = 5000;
const SERVED = "served:";

export default function edit() {
  const editor = makeEditor(typed);
  const match = matchPanel(question);
  const toolbar = h("div.settings");
  const [trouble, exportTrouble] = [troubleSlot(), troubleSlot()];
  const saved = h("p.tip", { role: "status" });
  const status = h("div", { "aria-live": "polite" });
  const exporting = h("p.quiet", { role: "status" });
  const findings = h("div");
  const exportButton = (to, what) => h("button", { onclick: () => exportAs(to, what) }, `Download the ${what}`);
  const exports = panel("For the table", h("div.buttons", exportButton("html", "notes"), exportButton("card", "card")), exporting, exportTrouble);
  const root = h("div.edit", toolbar, trouble, h("div.columns", h("div", editor.root, saved), h("div.reports", status, findings), h("div", match.root, exports)));
  const [run, runFile, runExport] = [requests(root, { slot: findings }), requests(trouble, { slot: trouble }), requests(exports, { slot: exportTrouble })];
  let params, name;
  let hasVocabulary = false;

  draft.onChangeElsewhere(() => root.isConnected && show(params));

  const text = () => drafts().get(name) ?? "";
  const turnTo = (other) => root.isConnected && go({ draft: other });

  function question() {
    return { system: systemOf(name), drafts: draftsFor(systemOf(name)) };
  }

  function show(given) {
    params = given;
    const all = drafts();
    const wanted = [params.draft, draftIn(params.system), ...all.keys()].find((each) => all.has(each)) ?? FIRST_DRAFT;
    if (wanted !== name) {
      name = wanted;
      [status, findings].forEach((slot) => fill(slot));
      match.clear();
    }
    drawToolbar();
    editor.setText(text());
    sayWhetherSaved();
    if (all.size) examine();
    else bring((signal) => firstDraft(params.system, signal));
  }

  function drawToolbar() {
    const served = catalogue.systems.filter(({ shipped }) => !shipped).map((each) => [SERVED + each.name, each.title]);
    const choices = [...new Set([...drafts().keys(), name])].map((each) => [each, draftTitle(each)]);
    const change = (value) => (value.startsWith(SERVED) ? bring((signal) => openServed(value.slice(SERVED.length), signal)) : turnTo(value));
    const elsewhere = (part, label, selector) => h(selector, { href: link(part, { system: systemOf(name) }) }, label);
    fill(toolbar, [
      h("div.wide", field("Draft", select("draft", [...choices, ["Open a copy of a served file", served]], name, change))),
      elsewhere("ask", "Try it in Ask", "a.button.primary"),
      elsewhere("explore", "Explore it", "a.button"),
      h("button", { onclick: () => download(`${fileStem()}.yaml`, text(), "application/yaml") }, "Download"),
      fileButton("Open a file", open),
      fileButton("Import", (files) => bring((signal) => importFiles(files, signal))),
      h("button", { onclick: () => newDraft(params.system, turnTo) }, "New draft"),
      h("button", { onclick: () => renameDraft(name, turnTo) }, "Rename"),
      h("button", { onclick: () => deleteDraft(name, turnTo) }, "Delete"),
    ]);
  }

  /** The draft that she never named goes by the name in its text. */
  const fileStem = () => (name === FIRST_DRAFT && /^name: *["']?([^"'#\n]*[^"'#\s])/m.exec(text())?.[1]) || name.split("/").at(-1);

  /** `task` gives the name of the draft that it made, if it made one. */
  function bring(task) {
    runFile(async (signal) => {
      const made = await task(signal);
      if (made) turnTo(made);
      else drawToolbar();
    }, drawToolbar);
  }

  function open(files) {
    bring(async (signal) => {
      let made;
      for (const file of files) made = (await openFile(file, signal)) ?? made;
      return made;
    });
  }

  function sayWhetherSaved() {
    saved.className = draft.isKept() ? "tip" : "problem";
    saved.textContent = draft.isKept() ? "Saved in this browser. Download it to keep a copy." : "This browser cannot keep your drafts. Download them before you leave.";
  }

  function typed(changed) {
    saveDraft(name, changed);
    sayWhetherSaved();
    match.draw();
    examine({ pause: PAUSE });
  }

  function exportAs(to, what) {
    const [asked, file] = [{ ...question(), to }, `${fileStem()}-${what}.html`];
    const task = async (signal) => {
      fill(exporting, `Making the ${what}. For a whole system, this can take a minute or two.`);
      download(file, (await post("export", asked, signal)).text, "text/html");
      fill(exporting);
    };
    runExport(task, () => fill(exporting));
  }

  function examine({ auctions, pause = 0 } = {}) {
    const views = reports(name, editor.goTo);
    const mark = (places) => editor.mark(places.filter(({ file }) => file === `${name}.yaml`));
    const task = async (signal) => {
      await new Promise((resolve) => setTimeout(resolve, pause));
      await editor.colour(signal);
      const tested = await post("test", question(), signal).catch((error) => (error.isRefusal ? error : Promise.reject(error)));
      const loads = !tested.isRefusal;
      fill(status, loads ? views.examples(tested) : text().trim() ? views.refused(tested) : views.empty());
      fill(findings, loads && panel("Check", h("p.quiet", "Checking…")));
      mark(loads ? tested.failures : [tested]);
      // Until a draft has loaded, the default system's words are better than none.
      if (loads || !hasVocabulary) editor.setVocabulary(await post("words", loads ? question() : {}, signal));
      hasVocabulary = true;
      if (!loads) return;
      const checked = await post("check", { ...question(), auctions }, signal);
      fill(findings, views.findings(checked, !auctions && h("button", { key: "thorough", onclick: () => examine({ auctions: THOROUGH }) }, "Check thoroughly")));
      mark([...checked.findings, ...tested.failures]);
    };
    run(task, () => fill(findings));
  }

  return { root, show };
}
