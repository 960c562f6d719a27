// A text area with line numbers, colours, marks and completion.

import { post } from "../../common/api.js";
import { fill, h } from "../../common/dom.js";

const MOST_NUMBERED = 9999;
const MOST_OFFERED = 8;

export default function editor(onInput) {
  const plain = { spellcheck: "false", autocapitalize: "off", autocorrect: "off", autocomplete: "off" };
  const area = h("textarea", { ...plain, "aria-label": "The system’s text", oninput: typed, onkeydown, onclick: () => offer([]) });
  // What is seen is this copy, under the text area's own transparent text, which wraps in the same way.
  const underlay = h("div.underlay", { "aria-hidden": "true" });
  const offers = h("div.offers", { role: "group", "aria-label": "Completions" });
  const root = [h("div.editor", h("div.sheet", underlay, area)), offers];
  // By a line's text, so that the other lines keep their colours while one is being typed.
  let pieces = new Map();
  let marks = new Map();
  let vocabulary = { terms: {}, labels: [], headings: [] };

  function typed() {
    onInput(area.value);
    draw();
    offer(completions(area.value.slice(0, area.selectionStart), vocabulary));
  }

  function onkeydown(event) {
    if (!offers.firstChild || ["Shift", "Control", "Alt", "Meta"].includes(event.key)) return;
    if (event.key !== "Tab" || event.shiftKey) return offer([]);
    event.preventDefault();
    offers.firstChild.click();
  }

  function offer(choices) {
    const accept = ({ word, typed: start }) => {
      area.focus();
      area.setSelectionRange(area.selectionStart - start.length, area.selectionEnd);
      // Unlike setRangeText, this can be undone.
      document.execCommand("insertText", false, word);
      offer([]);
    };
    const keepFocus = (event) => event.preventDefault();
    fill(offers, choices.map((each) => h("button", { onmousedown: keepFocus, onclick: () => accept(each) }, h("code", each.word), each.about && h("small", ` ${each.about}`))));
  }

  function draw() {
    const lines = area.value.split("\n");
    const line = (text, index) => h("div", { "data-mark": marks.get(index + 1) }, coloured(text, pieces.get(text) ?? []));
    fill(underlay, lines.slice(0, MOST_NUMBERED).map(line), h("p", lines.slice(MOST_NUMBERED).join("\n"), " "));
  }

  return {
    root,
    setText(text) {
      if (area.value !== text) [area.value, marks] = [text, new Map()];
      offer([]);
      draw();
    },
    setVocabulary: (found) => (vocabulary = found),
    /** Each has a `line`, and may have a `severity`. */
    mark(places) {
      marks = new Map();
      for (const { line, severity = "error" } of places) if (marks.get(line) !== "error") marks.set(line, severity);
      draw();
    },
    async colour(signal) {
      const text = area.value;
      const found = Object.entries((await post("colours", { text }, signal)).lines);
      const lines = text.split("\n");
      if (found.length) pieces = new Map(found.map(([number, onLine]) => [lines[number - 1], onLine]));
      draw();
    },
    goTo(line, column) {
      const start = area.value.split("\n", line - 1).reduce((length, text) => length + text.length + 1, 0) + column - 1;
      area.focus({ preventScroll: true });
      area.setSelectionRange(start, start);
      underlay.children[line - 1]?.scrollIntoView({ block: "center" });
    },
  };
}

function coloured(line, pieces) {
  let from = 0;
  const parts = pieces.flatMap(([text, kind]) => {
    const start = line.indexOf(text, from);
    if (start < 0) return [];
    const gap = line.slice(from, start);
    from = start + text.length;
    return [gap, h(`span.is-${kind}`, text)];
  });
  const [, rest, comment] = /^(.*?)((?:^|\s)#.*)?$/s.exec(line.slice(from));
  return [parts, rest, comment && h("span.is-comment", comment), !line && " "];
}

/** What could finish the word, or the heading, that `before` ends in. */
function completions(before, { terms, labels, headings }) {
  const line = before.slice(before.lastIndexOf("\n") + 1);
  const section = before.match(/^\w+(?=:)/gm)?.at(-1);
  const word = /[A-Za-z][\w.]*$/.exec(line)?.[0] ?? "";
  const starting = (typed, words) =>
    words.filter((each) => typed && each.startsWith(typed) && each !== typed).sort((a, b) => a.length - b.length).map((each) => ({ word: each, typed, about: terms[each] }));
  // The first indented line of a section is a heading, and so is any line that is indented no further.
  const headingIndent = /^( +)[^#\s]/m.exec(before.slice(before.lastIndexOf(`${section}:`)))?.[1].length;
  const isHeading = section === "auctions" && line.search(/\S/) === headingIndent;
  if (/#|^\S/.test(line) || (/:[^[]*$/.test(line) && section !== "terms") || section === "examples") return [];
  if (isHeading && !/ if /.test(line)) return [...starting(line.trim(), headings), ...starting(word, labels.filter((label) => !headings.includes(label)))].slice(0, MOST_OFFERED);
  const isLabel = /(\[.*|\b(said|showed)\()[\w ]*$/.test(line);
  return word.length > 1 ? starting(word, isLabel ? labels : Object.keys(terms)).slice(0, MOST_OFFERED) : [];
}
