// A search that is all calls finds the auctions that start so. Any other finds rows by their words.
const LETTERS = { "♣": "c", "♦": "d", "♥": "h", "♠": "s" };
const folded = (words) => words.toLowerCase().replace(/[♣♦♥♠]/g, (suit) => LETTERS[suit]);
const SPELLINGS = { pass: "p", double: "x", dbl: "x", redouble: "xx", rdbl: "xx" };
const callsIn = (words) =>
  folded(words).split(/[\s,()–-]+/).filter(Boolean).map((call) => SPELLINGS[call] || call.replace(/nt$/, "n"));
const bare = (calls) => calls.filter((call) => call !== "p").join(" ") + " ";

const articles = [...document.querySelectorAll("article")].map((element) => ({
  element,
  auction: bare(callsIn(element.querySelector("h3 > *").textContent)),
  title: folded(element.querySelector("h3").textContent),
  rows: [...element.querySelectorAll("tbody tr")].map((row) => ({ row, words: folded(row.textContent) })),
}));

function search(query) {
  const calls = callsIn(query);
  const isAuction = calls.length > 0 && calls.every((call) => /^([1-7][cdhsn]|p|xx?)$/.test(call));
  const words = folded(query).split(/\s+/).filter(Boolean);
  for (const { element, auction, title, rows } of articles) {
    for (const entry of rows) {
      const reached = (auction + bare(callsIn(entry.row.cells[0].textContent))).trimStart();
      entry.row.hidden = isAuction
        ? !reached.replace(/^opening /, "").startsWith(bare(calls))
        : !words.every((word) => entry.words.includes(word) || title.includes(word));
    }
    element.hidden = rows.every((entry) => entry.row.hidden);
  }
  for (const section of document.querySelectorAll("section")) {
    section.hidden = !section.querySelector("article:not([hidden])");
  }
  document.getElementById("nothing").hidden = articles.some(({ element }) => !element.hidden);
}

const box = document.getElementById("search");
box.addEventListener("input", () => search(box.value));
document.addEventListener("click", (event) => {
  if (box.value && event.target.closest("a")) search((box.value = ""));
});
