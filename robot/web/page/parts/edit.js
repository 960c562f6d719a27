// Edit: a draft beside its errors, findings and examples.

import { keysOf, link } from "../common/address.js";
import { list, sentence } from "../common/answers.js";
import { DRAFT, catalogue, encoded, latestOnly, post } from "../common/api.js";
import { callLabel } from "../common/calls.js";
import { handText } from "../common/cards.js";
import { capital, counted, field, fileButton, fill, h, openDialog, panel, problem, select, words } from "../common/dom.js";
import { systemChoices } from "../common/settings.js";
import { draft } from "../common/storage.js";

const OWN_FILE = "draft.yaml";
const PAUSE = 500;
const THOROUGH = 5000;
const MOST_NUMBERED = 9999;

export default function edit() {
  const plain = { spellcheck: "false", autocapitalize: "off", autocorrect: "off", autocomplete: "off" };
  const area = h("textarea", { ...plain, "aria-label": "The system’s text", oninput: typed });
  // The same text lies unseen under the text area, so that each line's number and mark follow its wrapping.
  const underlay = h("div.underlay", { "aria-hidden": "true" });
  const saved = h("p.tip", { role: "status" });
  const undo = h("button", { onclick: () => replace(draft.read().replaced) }, "Bring back the last draft");
  const trouble = h("div");
  const status = h("div", { "aria-live": "polite" });
  const findings = h("div");
  const elsewhere = (part, label, selector = "a.button") => h(selector, { href: link(part, { system: DRAFT }) }, label);
  const toolbar = h("div.settings", [
    elsewhere("ask", "Try it in Ask", "a.button.primary"),
    elsewhere("explore", "Explore it"),
    h("button", { onclick: download }, "Download"),
    fileButton("Open a file", open),
    h("button", { onclick: chooseParent }, "New draft"),
    undo,
  ]);
  const root = h("div.edit", toolbar, trouble, h("div.columns", h("div", h("div.editor", h("div.sheet", underlay, area)), saved), h("div.reports", status, findings)));
  const [run, runFile] = [root, toolbar].map(latestOnly);
  let timer;
  let name = "ours";
  let marks = new Map();

  draft.onChangeElsewhere(() => root.isConnected && load());

  function show(params) {
    const { text, replaced } = draft.read();
    if (text || replaced) return load();
    const isShipped = (system) => systemChoices({ shippedOnly: true }).some(([value]) => value === system);
    start([params.system, catalogue.default].find(isShipped));
  }

  function load() {
    const { text, replaced } = draft.read();
    if (area.value !== text) area.value = text;
    undo.hidden = !replaced;
    drawUnderlay();
    examine();
  }

  function save(changes) {
    const isKept = draft.update(changes);
    saved.className = isKept ? "tip" : "problem";
    saved.textContent = isKept ? "Saved in this browser. Download it to keep a copy." : "This browser cannot keep the draft. Download it before you leave.";
  }

  function typed() {
    save({ text: area.value });
    drawUnderlay();
    clearTimeout(timer);
    root.ariaBusy = "true";
    timer = setTimeout(examine, PAUSE);
  }

  function replace(text) {
    save({ text, replaced: area.value.trim() && area.value !== text ? area.value : draft.read().replaced });
    load();
  }

  function replaceWith(fetchText) {
    fill(trouble);
    runFile(async (signal) => replace(await fetchText(signal)), (error) => fill(trouble, problem(error)));
  }

  function start(system) {
    replaceWith(async (signal) => (await post("start", { system }, signal)).draft);
  }

  function open(file) {
    replaceWith(async (signal) => (await post("decode", { file: await encoded(file) }, signal)).text);
  }

  function chooseParent() {
    const choices = systemChoices({ shippedOnly: true });
    const parent = select("parent", choices, choices.find(([value]) => value === catalogue.default)?.[0] ?? choices[0][0], () => {});
    const accept = () => {
      dialog.close();
      start(parent.value);
    };
    const buttons = [h("button.primary", { onclick: accept }, "Start"), h("button", { onclick: () => dialog.close() }, "Cancel")];
    const dialog = openDialog("New draft", field("Start from", parent, "You can bring the present draft back afterwards."), buttons);
  }

  function download() {
    const href = URL.createObjectURL(new Blob([area.value], { type: "application/yaml" }));
    h("a", { href, download: `${name}.yaml` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  function examine(auctions) {
    const question = { system: DRAFT, draft: area.value, auctions };
    let isLoaded = false;
    const task = async (signal) => {
      const tested = await post("test", question, signal);
      isLoaded = true;
      name = tested.name;
      fill(status, examplesView(tested));
      fill(findings, panel("Check", h("p.quiet", "Checking…")));
      mark(tested.failures);
      const checked = await post("check", question, signal);
      fill(findings, findingsView(checked, auctions));
      mark([...checked.findings, ...tested.failures]);
    };
    run(task, (error) => {
      if (isLoaded) return fill(findings, panel("Check", problem(error)));
      const located = error.line && h("div.problem", h("p", place(error), " ", sentence(error.problem)), h("pre", error.message.split("\n").slice(-2).join("\n")));
      fill(status, panel("The draft does not load", located || problem(error)));
      fill(findings);
      mark([error]);
    });
  }

  function examplesView({ passed, failed, skipped, failures }) {
    const counts = `${counted(passed, "example")} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ""}.`;
    const failure = (each) =>
      h("div.verdict", { "data-verdict": "misdescribes" }, [
        h("p", place(each), " ", sentence(each.problem)),
        each.answer && witness(each.case, each.answer),
        each.why.map((why) => [h("p", words(why.verdict)), list("ul", why.objections.flatMap(({ reasons }) => reasons))]),
      ]);
    const none = h("p.quiet", "It has no examples yet. Each is a line under “examples” with an auction, a hand and the right call.");
    return panel("The draft loads", passed + failed + skipped ? summaryLine(counts, !failed) : none, failures.map(failure));
  }

  function findingsView(report, auctions) {
    const finding = (each) =>
      h("div.verdict", { "data-verdict": each.severity === "error" ? "misdescribes" : "close" }, [
        h("p", place(each), " ", h("b", `${capital(each.severity)}: `), words(each.message)),
        each.witness && witness(each.witness, each.witness),
      ]);
    const unlisted = report.count - report.findings.length;
    return panel("Check", [
      summaryLine(`${report.summary}, in ${counted(report.auctions, "auction")}.`, report.passes),
      report.findings.map(finding),
      unlisted > 0 && h("p.quiet", `And ${unlisted} more.`),
      !auctions && h("button", { key: "thorough", onclick: () => examine(THOROUGH) }, "Check thoroughly"),
    ]);
  }

  const summaryLine = (text, isGood) => h("p.lead.outcome", { "data-verdict": isGood ? "agrees" : "misdescribes" }, text);

  function witness(question, answer) {
    const href = link("ask", { system: DRAFT, ...keysOf(question) });
    const where = question.auction ? ` after ${question.auction}` : " as dealer";
    return h("p", h("a.example", { href }, handText(question.hand)), `${where} calls `, callLabel(answer.call), words(` (${answer.meaning}).`));
  }

  function place({ file, line, column = 1 }) {
    if (file !== OWN_FILE) return h("span.quiet", `${file}, line ${line}:`);
    return h("button.line", { onclick: () => goToLine(line, column) }, `Line ${line}`);
  }

  function goToLine(line, column) {
    const start = area.value.split("\n", line - 1).reduce((length, text) => length + text.length + 1, 0) + column - 1;
    area.focus({ preventScroll: true });
    area.setSelectionRange(start, start);
    underlay.children[line - 1]?.scrollIntoView({ block: "center" });
  }

  function mark(places) {
    marks = new Map(places.filter(({ file }) => file === OWN_FILE).map(({ line, severity = "error" }) => [line, severity]));
    drawUnderlay();
  }

  function drawUnderlay() {
    const lines = area.value.split("\n", MOST_NUMBERED).map((text, index) => h("div", { "data-mark": marks.get(index + 1) }, text || " "));
    fill(underlay, lines, h("p", area.value.split("\n").slice(MOST_NUMBERED).join("\n"), " "));
  }

  return { root, show };
}
