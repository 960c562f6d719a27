// Review: board files, board by board.

import { go } from "../common/address.js";
import { catalogue, encoded, post, questionOf } from "../common/api.js";
import { SEATS } from "../common/cards.js";
import { announce, counted, field, fileButton, fill, h, problem, reveal, select, textInput } from "../common/dom.js";
import { optionsButton } from "../common/options.js";
import { requests, troubleSlot } from "../common/requests.js";
import * as settings from "../common/settings.js";
import { reviewed } from "../common/storage.js";
import { boardView } from "./review/board.js";
import { labelsOf, summaryPanel } from "./review/summary.js";

// The first few boards come by themselves, so that there is soon something to read.
const FIRST_BOARDS = 4;

export default function review() {
  const bar = settings.settingsBar(fields);
  const trouble = troubleSlot();
  const notices = h("div");
  const [summary, shown, solving] = [h("div"), h("div"), troubleSlot()];
  const pasted = textInput("link", "", null, { onpaste: () => setTimeout(readLink) });
  const drop = h("section.panel.drop", [
    h("div", h("h2", "Review your bidding"), h("p", "Drop PBN or LIN files here, and read a verdict on every call.")),
    h("div", fileButton("Choose files", open, "button.primary")),
    h("form.paste", { onsubmit: readLink }, field("Or paste a hand-viewer link", pasted), h("button", { type: "submit" }, "Review")),
  ]);
  const opening = h("div", drop, notices);
  const root = h("div.review", bar.root, opening, trouble, summary, shown);
  const run = requests(root, { slot: trouble, remedies: settings.remedies });
  const [runOpening, runSolver] = [requests(opening), requests(solving, { slot: solving })];
  // `report` grows as boards arrive, and `report.key` is the question that it answers. `wanted` is the last one asked.
  let params, report, wanted, picked;
  let sources = reviewed.read().files;
  let timesOpened = 0;

  for (const kind of ["dragover", "dragleave", "drop"]) {
    addEventListener(kind, (event) => {
      if (!root.isConnected || !event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      drop.classList.toggle("over", kind === "dragover");
      if (kind === "drop") open([...event.dataTransfer.files]);
    });
  }

  function open(files) {
    use(files.map((file) => () => encoded(file)));
  }

  function readLink(event) {
    event?.preventDefault();
    const text = pasted.value.trim();
    if (text) use([() => ({ name: "the link", text })]);
  }

  /** Each is tried first, so that a wrong file does not take away the review on the screen. */
  function use(readers) {
    runOpening(async (signal) => {
      const readable = [];
      fill(notices);
      for (const read of readers) {
        try {
          const source = await read();
          await post("review", { ...source, system: params.system, drafts: questionOf(params).drafts, book: true, count: 1 }, signal);
          readable.push(source);
        } catch (error) {
          if (!error.isRefusal) throw error;
          notices.append(problem(error));
        }
      }
      if (!readable.length) return;
      [sources, timesOpened, pasted.value] = [readable, timesOpened + 1, ""];
      if (!reviewed.update({ files: sources })) notices.append(h("p.caution", "This browser has no room to keep these files through a reload."));
      if (root.isConnected) go({ board: "", who: params.who?.startsWith("seat:") ? params.who : "" });
    });
  }

  function question() {
    const [kind, who] = (params.who ?? "").split(/:(.*)/s);
    const asked = { ...questionOf(params), ...(["seat", "player"].includes(kind) && { [kind]: who }) };
    return params.tags ? { ...asked, system: "", opponents: "", options: {}, opponent_options: {} } : asked;
  }

  function show(given) {
    params = given;
    picked = null;
    runSolver(() => {});
    drop.classList.toggle("used", sources.length > 0);
    const key = JSON.stringify([timesOpened, question()]);
    if (report?.key === key) {
      draw();
      // Turning to another board must not start the request in hand again.
      if (root.ariaBusy && wanted === key) return;
    }
    wanted = key;
    run(async (signal) => {
      await bar.show(params, signal);
      await fetchBoards(key, signal);
    });
  }

  /** Carries on from where it stopped. The last report stays on the screen until the new one has boards. */
  async function fetchBoards(key, signal) {
    const next = report?.key === key ? report : { key, boards: [], files: sources.map((source) => ({ name: source.name, source, done: 0, next: 0, damage: [] })) };
    for (const file of next.files) {
      while (file.next !== null) {
        const asked = { ...question(), ...file.source, first: file.next, count: file.next ? undefined : FIRST_BOARDS };
        const found = await post("review", asked, signal).catch((error) => (error.isRefusal && !error.field ? { refused: error.message, next: null } : Promise.reject(error)));
        const { boards = [], damage = [], ...facts } = found;
        const isNews = !file.players;
        Object.assign(file, facts, { damage: [...new Set([...file.damage, ...damage])], done: found.next ?? found.total ?? 0 });
        next.boards.push(...boards.map((board) => ({ ...board, file: file.name, source: file.source })));
        next.isWhole = next.files.every((each) => each.next === null);
        report = next;
        if (isNews) bar.draw();
        draw();
        if (next.isWhole) announce(`${counted(next.boards.length, "board")} reviewed.`);
      }
    }
  }

  function fields(system) {
    const files = report?.files ?? [];
    const players = [...new Set(files.flatMap((file) => file.players ?? []))];
    const people = [
      ["", "Everyone"],
      ["A seat", Object.entries(SEATS).map(([seat, name]) => [`seat:${seat}`, name])],
      ["A player", players.map((name) => [`player:${name}`, name])],
    ];
    const origins = [["", "The system chosen here"], ["1", "What the file names"]];
    return [
      !params.tags && settings.systemField(params),
      (files.some((file) => file.names_systems) || params.tags) && field("Judge by", select("tags", origins, params.tags ?? "", (tags) => go({ tags }))),
      field("Whose calls", select("who", people, params.who ?? "", (who) => go({ who, board: "" }))),
      settings.judgementFields(params, params.tags ? undefined : system),
      !params.tags && optionsButton(params, ["opponents", "judgement"]),
    ];
  }

  function draw() {
    const { boards } = report;
    const at = boards[Number(params.board) - 1] ? Number(params.board) - 1 : 0;
    const turnTo = (index) => go({ board: String(index + 1) }, { inPlace: true });
    const onPick = (index) => {
      picked = index;
      draw();
      const verdict = shown.querySelector(".picked");
      if (verdict) reveal(verdict);
    };
    const jumpTo = (place, index) => {
      turnTo(place);
      onPick(index);
    };
    fill(summary, summaryPanel(report, { usesTags: params.tags, turnTo: jumpTo }));
    const board = boards[at];
    if (!board) return fill(shown);
    const chip = ({ short, label }, index) => {
      const isFaulty = boards[index].calls.some(({ verdict }) => verdict === "misdescribes");
      const attributes = { key: `board-${index}`, "aria-label": `Board ${label}${isFaulty ? ", with a mistake" : ""}`, "aria-pressed": String(index === at) };
      const startsAFile = report.files.length > 1 && boards[index].source !== boards[index - 1]?.source;
      const button = h("button.made", { ...attributes, "data-verdict": isFaulty && "misdescribes", onclick: () => turnTo(index) }, short);
      return [startsAFile && h("small", boards[index].file), button];
    };
    const step = (label, by) => h("button", { key: label, disabled: !boards[at + by], onclick: () => turnTo(at + by) }, label);
    const canSolve = catalogue.solver && !board.isSolved && board.robot_auction;
    const solver = [canSolve && h("button", { key: "solve", onclick: () => solve(board) }, "Show par and double-dummy scores"), solving];
    const steps = boards.length > 1 && h("div.buttons", step("Previous", -1), step("Next", 1));
    const scrolled = shown.querySelector(".boards")?.scrollTop;
    fill(shown, boards.length > 1 && h("div.chips.boards", labelsOf(boards).map(chip)), boardView(board, params, { picked, onPick, steps, solving: solver }));
    shown.querySelector(".boards")?.scrollTo(0, scrolled);
  }

  function solve(board) {
    runSolver(async (signal) => {
      const { boards } = await post("review", { ...question(), ...board.source, first: board.place, count: 1, solve: true }, signal);
      Object.assign(board, { results: boards[0].results, isSolved: true });
      draw();
    });
  }

  return { root, show };
}
