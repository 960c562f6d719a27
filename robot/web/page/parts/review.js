// Review: a board file, board by board.

import { firstCalls, go, link, systemKeys } from "../common/address.js";
import { list, sentence, verdictView } from "../common/answers.js";
import { catalogue, encoded, latestOnly, post, questionOf } from "../common/api.js";
import { auctionDiagram } from "../common/calls.js";
import { SEATS, dealDiagram } from "../common/cards.js";
import { announce, counted, field, fileButton, fill, h, panel, problem, reveal, select, textInput, words } from "../common/dom.js";
import * as settings from "../common/settings.js";

export default function review() {
  const bar = h("div.settings");
  const body = h("div");
  const shown = h("div");
  const solving = h("div");
  const pasted = textInput("link", "", null, { onpaste: () => setTimeout(readLink) });
  const drop = h("section.panel.drop", [
    h("div", h("h2", "Review your bidding"), h("p", "Drop a PBN or LIN file here, and read a verdict on every call.")),
    h("div", fileButton("Choose a file", open, "button.primary")),
    h("form.paste", { onsubmit: readLink }, field("Or paste a hand-viewer link", pasted), h("button", { type: "submit" }, "Review")),
  ]);
  const root = h("div.review", bar, drop, body);
  const [run, runSolver] = [root, solving].map(latestOnly);
  let params, source, report, reportedFor, at, picked;
  let starts = [0];

  for (const kind of ["dragover", "dragleave", "drop"]) {
    addEventListener(kind, (event) => {
      if (!root.isConnected || !event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      drop.classList.toggle("over", kind === "dragover");
      if (kind === "drop") open(event.dataTransfer.files[0]);
    });
  }

  const fail = (error) => {
    report = null;
    fill(body, problem(error));
  };

  function open(file) {
    encoded(file).then((content) => use({ name: file.name, file: content }), fail);
  }

  function readLink(event) {
    event?.preventDefault();
    if (pasted.value.trim()) use({ name: "the link", text: pasted.value });
    pasted.value = "";
  }

  function use(chosen) {
    source = chosen;
    report = null;
    starts = [0];
    go({ who: params.who?.startsWith("seat:") ? params.who : "" });
  }

  function question() {
    const [kind, who] = (params.who ?? "").split(/:(.*)/s);
    const asked = { ...questionOf(params), ...source, ...(["seat", "player"].includes(kind) && { [kind]: who }) };
    return params.tags ? { ...asked, system: "", opponents: "", options: {}, opponent_options: {} } : asked;
  }

  function show(given) {
    params = given;
    drawBar();
    if (!source || (report && reportedFor === JSON.stringify(question()))) return;
    starts = [0];
    fetchBoards();
  }

  function fetchBoards() {
    fill(body, panel(null, h("p.quiet", `Reviewing ${source.name}…`)));
    run(async (signal) => {
      report = await post("review", { ...question(), first: starts.at(-1) }, signal);
      reportedFor = JSON.stringify(question());
      drop.classList.add("used");
      drawBar();
      fill(body, summaryPanel(), shown);
      turnTo(0);
      announce(report.summary.totals);
    }, fail);
  }

  function drawBar() {
    const people = [
      ["", "Everyone"],
      ["A seat", Object.entries(SEATS).map(([seat, name]) => [`seat:${seat}`, name])],
      ["A player", (report?.players ?? []).map((name) => [`player:${name}`, name])],
    ];
    const origins = [["", "The system chosen here"], ["1", "What the file names"]];
    settings.fillBar(bar, [
      !params.tags && settings.systemField(params),
      (report?.names_systems || params.tags) && field("Judge by", select("tags", origins, params.tags ?? "", (tags) => go({ tags }))),
      field("Whose calls", select("who", people, params.who ?? "", (who) => go({ who }))),
      settings.judgementFields(params),
      !params.tags && settings.optionsButton(params, ["opponents", "judgement"]),
    ]);
  }

  function summaryPanel() {
    const { summary, boards, next, total, unbid, damaged, damage } = report;
    const isPart = next !== null || starts.length > 1;
    const turn = (change) => () => {
      change();
      fetchBoards();
    };
    return panel(source.name, [
      isPart && boards.length > 0 && h("p.quiet", `Boards ${boards[0].place + 1} to ${boards.at(-1).place + 1} of the file’s ${total}.`),
      h("p.lead", summary.totals),
      h("p", summary.heading),
      list("ul", summary.commonest),
      report.names_systems && !params.tags && h("p.caution", "The file names the pairs’ systems. To use those, change “Judge by” above."),
      unbid > 0 && h("p.quiet", `Left out ${counted(unbid, "board")} with no auction.`),
      damaged > 0 && h("details", h("summary.caution", `Left out ${counted(damaged, "damaged board")}`), h("ul", damage.map((line) => h("li", line)))),
      isPart && h("div.buttons", [
        h("button", { disabled: starts.length < 2, onclick: turn(() => starts.pop()) }, "Earlier boards"),
        h("button", { disabled: next === null, onclick: turn(() => starts.push(next)) }, "Later boards"),
      ]),
    ]);
  }

  function turnTo(index) {
    at = index;
    picked = null;
    runSolver(() => fill(solving));
    drawBoard();
  }

  function drawBoard() {
    const board = report.boards[at];
    if (!board) return fill(shown);
    const isFaulty = (each) => each.calls.some(({ verdict }) => verdict === "misdescribes");
    const chip = (each, index) => {
      const label = `${each.title}${isFaulty(each) ? ", with a mistake" : ""}`;
      const attributes = { key: `board-${index}`, "aria-label": label, "aria-pressed": String(index === at), "data-verdict": isFaulty(each) && "misdescribes" };
      return h("button.made", { ...attributes, onclick: () => turnTo(index) }, each.board ?? each.place + 1);
    };
    const step = (label, by) => h("button", { key: label, disabled: !report.boards[at + by], onclick: () => turnTo(at + by) }, label);
    const listed = board.calls.filter(({ routine, index }) => !routine || index === picked);
    const marks = Object.fromEntries(listed.map(({ index, verdict }) => [index, verdict]));
    const onPick = (index) => {
      picked = index;
      drawBoard();
      const verdict = shown.querySelector(".picked");
      if (verdict) reveal(verdict);
    };
    const canSolve = catalogue.solver && !board.isSolved && board.robot_auction;
    fill(shown, [
      report.boards.length > 1 && h("div.chips.boards", report.boards.map(chip)),
      h("div.columns", [
        panel(null, [
          h("div.titled", h("h2", board.title), report.boards.length > 1 && h("div.buttons", step("Previous", -1), step("Next", 1))),
          h("p.quiet", board.circumstances),
          dealDiagram(board.hands, { players: board.players, centre: words(board.table.result?.replace(/\.$/, "")) }),
          auctionDiagram(board.table, { vul: board.vul, marks, onPick, picked }),
          h("dl.pairs", board.results.map(([name, text]) => [h("dt", name), h("dd", words(text))])),
          canSolve && h("button", { key: "solve", onclick: () => solve(board) }, "Show par and double-dummy scores"),
          solving,
        ]),
        panel("The calls", listed.length ? listed.map((verdict) => callView(board, verdict)) : h("p.quiet", "There is nothing to say about them.")),
      ]),
    ]);
  }

  function callView(board, verdict) {
    const { note } = board.table.calls[verdict.index];
    return h(verdict.index === picked ? "div.picked" : "div", [
      verdictView(verdict, { key: `compare-${at}-${verdict.index}`, who: `${SEATS[verdict.seat]}’s` }),
      note && h("p.aside", words(`The file’s note: ${sentence(note)}`)),
      verdict.robot && verdict.verdict !== "agrees" && h("p.aside", h("a", { href: askAbout(board, verdict) }, "Look at this call in Ask")),
    ]);
  }

  function askAbout(board, { index, seat }) {
    const { ns, ew } = board.systems;
    const system = params.tags ? { system: ns, opponents: ew } : { ...systemKeys(params), seat: params.who && seat };
    const position = { hand: board.hands[seat].cards, auction: firstCalls(board.auction, index), dealer: board.dealer, vul: board.vul };
    return link("ask", { ...system, ...position });
  }

  function solve(board) {
    const task = async (signal) => {
      const { boards } = await post("review", { ...question(), first: board.place, count: 1, solve: true }, signal);
      Object.assign(board, { results: boards[0].results, isSolved: true });
      drawBoard();
    };
    runSolver(task, (error) => fill(solving, problem(error)));
  }

  return { root, show };
}
