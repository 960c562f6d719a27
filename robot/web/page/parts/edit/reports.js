// What the server says of a draft: whether it loads, its examples, and the check's findings.

import { keysOf, link } from "../../common/address.js";
import { post } from "../../common/api.js";
import { callLabel } from "../../common/calls.js";
import { handText } from "../../common/cards.js";
import { capital, counted, fill, h, openDialog, panel, problem, sentence, words } from "../../common/dom.js";
import { drafts, systemOf } from "../../common/drafts.js";
import { requests } from "../../common/requests.js";

const FINDINGS_AT_FIRST = 5;

const summaryLine = (text, isGood) => h("p.lead.outcome", { "data-verdict": isGood ? "agrees" : "misdescribes" }, text);

/** The views for the draft of this `name`. `goTo` moves to a line of it. */
export default function reports(name, goTo) {
  function place({ file, line, column = 1 }) {
    if (file === `${name}.yaml`) return h("button.line", { onclick: () => goTo(line, column) }, `Line ${line}`);
    return h("button.line", { onclick: () => showSource(file, line) }, `${file}, line ${line}`);
  }

  /** A message, with each FILE:LINE in it as a button. */
  function message(text) {
    const pieces = text.replace(/\(([\w./-]+\.yaml:\d+)\)/g, "$1").split(/([\w./-]+\.yaml):(\d+)/);
    return pieces.map((piece, index) => [words(piece), place({ file: piece, line: Number(pieces[index + 1]) }), null][index % 3]);
  }

  function witness(question, answer) {
    const href = link("ask", { system: systemOf(name), ...keysOf(question), example: "1" });
    const where = question.auction ? ` after ${question.auction}` : " as dealer";
    return h("p", h("a.example", { href }, handText(question.hand)), `${where} calls `, callLabel(answer.call), words(` (${answer.meaning}).`));
  }

  function refused(error) {
    const located = error.line && h("div.problem", h("p", place(error), " ", sentence(error.problem)), h("pre", error.message.split("\n").slice(-2).join("\n")));
    return panel("The draft does not load", located || problem(error));
  }

  const empty = () => panel("The draft is empty", h("p.quiet", "Type a system, open a file, or start from a shipped system with “New draft”."));

  function examples({ passed, failed, skipped, failures }) {
    const counts = `${counted(passed, "example")} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ""}.`;
    const failure = (each) =>
      h("div.verdict", { "data-verdict": "misdescribes" }, [
        h("p", place(each), " ", sentence(each.problem)),
        each.answer && witness(each.case, each.answer),
        each.why.map((why) => h("p", message(why.verdict))),
      ]);
    const none = h("p.quiet", "It has no examples yet. Each is a line under “examples” with an auction, a hand and the right call.");
    return panel("The draft loads", passed + failed + skipped ? summaryLine(counts, !failed) : none, failures.map(failure));
  }

  function findings(report, more) {
    const finding = (each) =>
      h("div.verdict", { "data-verdict": each.severity === "error" ? "misdescribes" : "close" }, [
        h("p", place(each), " ", h("b", `${capital(each.severity)}: `), message(each.message.replace(` (${each.file}:${each.line})`, ""))),
        each.witness && witness(each.witness, each.witness),
      ]);
    const later = report.findings.slice(FINDINGS_AT_FIRST);
    const unlisted = report.count - report.findings.length;
    return panel("Check", [
      summaryLine(`${report.summary}, in ${counted(report.auctions, "auction")}.`, report.passes),
      report.findings.slice(0, FINDINGS_AT_FIRST).map(finding),
      later.length > 0 && h("details", { key: "findings" }, h("summary", counted(later.length + unlisted, "more finding")), later.map(finding), unlisted > 0 && h("p.quiet", `The last ${unlisted} are not listed.`)),
      more,
    ]);
  }

  return { refused, empty, examples, findings };
}

/** A shipped file or another draft, to read. */
function showSource(file, line) {
  const body = h("div.source");
  const dialog = openDialog(file, body, h("button.primary", { onclick: () => dialog.close() }, "Close"));
  requests(body, { slot: body })(async (signal) => {
    const text = drafts().get(file.replace(/\.yaml$/, "")) ?? (await post("source", { name: file }, signal)).files[0].text;
    const lines = text.split("\n").map((each, index) => h("div", { "data-mark": index + 1 === line && "shown" }, each || " "));
    fill(body, h("div.sheet", h("div.underlay", lines)));
    lines[line - 1]?.scrollIntoView({ block: "center" });
  });
}
