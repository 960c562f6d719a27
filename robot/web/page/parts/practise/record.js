// Her record. A call counts when she first makes it, so no tab, reload or second try can count it again.

import { confirmation, counted, h, words } from "../../common/dom.js";
import { systemTitle } from "../../common/settings.js";
import { practice } from "../../common/storage.js";

const MOST_MISSED = 100;
const MOST_TRIED = 500;
const ALL_CALLS = 1000;
const WEAK_SHARE = 0.4;
const TOPICS_AT_FIRST = 5;
const TALLY = { agrees: "Agree", alternative: "Sound", close: "Close", misdescribes: "Missed" };

export const isMiss = ({ verdict }) => verdict === "misdescribes";

/** `tried` has, for each recent deal, how many of her calls have been counted. */
export function count(board, isOver) {
  const { boards, verdicts, missed, tried, topics } = practice.read();
  const before = tried[board.deal] ?? (board.isCounted || board.isRetry ? ALL_CALLS : 0);
  const fresh = board.verdicts.slice(before);
  const totals = { ...verdicts };
  const byTopic = topicsOf(board.system.system);
  for (const each of fresh) {
    totals[each.verdict] = (totals[each.verdict] ?? 0) + 1;
    const { calls = 0, misses = 0 } = byTopic.get(each.topic) ?? {};
    if (each.topic && each.verdict in TALLY) byTopic.set(each.topic, { calls: calls + 1, misses: misses + isMiss(each) });
  }
  const { deal, conditions, system, seat, drill, source } = board;
  const others = missed.filter((each) => each.deal !== deal);
  const isMended = isOver && board.isRetry && !board.hasMissed;
  practice.update({
    boards: boards + (before === 0 && fresh.length > 0),
    verdicts: totals,
    topics: { ...topics, [system.system]: Object.fromEntries(byTopic) },
    tried: Object.fromEntries(Object.entries({ ...tried, [deal]: isOver ? ALL_CALLS : before + fresh.length }).slice(-MOST_TRIED)),
    missed: fresh.some(isMiss) ? [...others, { deal, conditions, system, seat, drill, source }].slice(-MOST_MISSED) : isMended ? others : missed,
  });
}

const topicsOf = (system) => new Map(Object.entries(practice.read().topics[system] ?? {}));
const missRate = ([, { calls, misses }]) => misses / calls;

/** Now and then a topic that she has missed: the more often she misses it, the likelier. */
export function weakTopic(system) {
  const topics = [...topicsOf(system)];
  const total = topics.reduce((sum, topic) => sum + missRate(topic), 0);
  let left = (Math.random() / WEAK_SHARE) * Math.max(1, total);
  return topics.find((topic) => (left -= missRate(topic)) < 0)?.[0];
}

/** The board goes to the back of the queue, so one that is left unfinished does not block the others. */
export function nextMissed() {
  const [first, ...rest] = practice.read().missed;
  if (first) practice.update({ missed: [...rest, first] });
  return first;
}

export function recordView(system, { retry, drill, redraw }) {
  const { boards, verdicts, missed } = practice.read();
  const figure = ([kind, label]) => h("div", { "data-verdict": kind }, h("b", verdicts[kind] ?? 0), label);
  const reset = async () => {
    if (!(await confirmation("Start afresh?", "This forgets your tally, your record by topic and the missed boards.", { loses: "Forget them" }))) return;
    practice.update({ boards: 0, verdicts: {}, missed: [], topics: {}, tried: {} });
    redraw();
  };
  const row = ([name, { calls, misses }]) =>
    h("li", [
      h("button.plain", { "aria-label": `Practise ${name}`, onclick: () => drill(name) }, words(name)),
      h("span.share", h("span.bar", { "--low": `${100 - (100 * misses) / calls}%`, "--high": "0%" }), `${calls - misses} of ${calls}`),
    ]);
  const rows = [...topicsOf(system)].sort((one, other) => missRate(other) - missRate(one)).map(row);
  return [
    h("h2", "Your tally", h("small", ` ${counted(boards, "board")}`)),
    h("div.figures", Object.entries(TALLY).map(figure)),
    rows.length > 0 && [
      h("h3.divided", "Calls right, by topic", h("small", ` ${systemTitle(system)}`)),
      h("ul.topics", rows.slice(0, TOPICS_AT_FIRST)),
      rows.length > TOPICS_AT_FIRST && h("details", { key: "topics" }, h("summary", "The other topics"), h("ul.topics", rows.slice(TOPICS_AT_FIRST))),
    ],
    (boards > 0 || missed.length > 0) && h("div.buttons", [
      missed.length > 0 && h("button", { key: "missed", onclick: retry }, `Try a missed board again (${missed.length})`),
      h("button", { key: "reset", onclick: reset }, "Start afresh"),
    ]),
  ];
}
