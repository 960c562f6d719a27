// Explore: a system as a tree, one position at a time.

import { firstCalls, go, link } from "../common/address.js";
import { list, meaningView, principle, ruleText, tags } from "../common/answers.js";
import { post, questionOf } from "../common/api.js";
import { auctionDiagram, shortLabel, spokenCall } from "../common/calls.js";
import { SEATS, handText } from "../common/cards.js";
import { announce, counted, field, fill, h, panel, select, words } from "../common/dom.js";
import { optionsButton } from "../common/options.js";
import { requests, troubleSlot } from "../common/requests.js";
import * as settings from "../common/settings.js";

const OPPONENTS = [["", "Always pass"], ["1", "May bid"]];

export default function explore() {
  const bar = settings.settingsBar(fields);
  const trouble = troubleSlot();
  const body = h("div.columns.tree");
  const root = h("div.explore", bar.root, trouble, body);
  const run = requests(root, { slot: trouble, remedies: (error) => (error.field === "auction" ? startButton() : settings.remedies(error)) });
  let params;

  function fields(system) {
    return [
      settings.systemField(params),
      system?.has_notes_shorthand && field("The other side", select("contested", OPPONENTS, params.contested ?? "", (contested) => go({ contested }))),
      settings.vulnerabilityField(params, system),
      settings.dummyField(params, system),
      optionsButton(params, ["opponents", "score"]),
    ];
  }

  function show(given) {
    params = given;
    const task = async (signal) => {
      const system = await bar.show(params, signal);
      draw(await post("tree", { ...questionOf(params, system), quiet: !params.contested }, signal), system);
    };
    run(task, (error) => error.isRefusal && fill(body));
  }

  const startButton = () => h("button", { key: "start", disabled: !params.auction, onclick: () => go({ auction: "" }) }, "Start again");

  function draw(tree, system) {
    const goBack = (index) => go({ auction: firstCalls(tree.auction, index) });
    const lastSaid = tree.calls.findLastIndex(({ call }) => call !== "P");
    const stepBack = params.contested || lastSaid < 0 || !system.has_notes_shorthand ? tree.calls.length - 1 : Math.max(lastSaid, tree.calls.length - 2);
    const agreed = tree.branches.filter((branch) => branch.agreed);
    const natural = tree.branches.filter((branch) => !branch.agreed);
    const largest = Math.max(...tree.branches.map(({ share }) => share));
    const rows = (branches) => h("ul.branches", branches.map((branch) => branchView(branch, largest)));
    const back = h("button", { key: "back", disabled: !params.auction, onclick: () => goBack(stepBack) }, "Back");
    fill(body, [
      h("div.path", panel(null, [
        h("div.titled", h("h2", "Auction"), h("div.buttons", back, startButton())),
        settings.scoreLine(params, system),
        auctionDiagram(tree, { vul: system.has_vulnerability ? params.vul : "none", onPick: goBack }),
        tree.calls.length ? h("p.tip", "Tap a call to go back to that turn.") : h("p.quiet", words(system.about)),
        lastSaid >= 0 && h("div.note", meaningView(tree.calls[lastSaid])),
      ])),
      h("div", [
        !tree.turn && panel("The auction is over", h("p.result", words(tree.result))),
        agreed.length > 0 && panel(`${SEATS[tree.turn]}’s calls`, h("p.tip", "Tap a call to see what follows it."), rows(agreed)),
        natural.length > 0 && panel(agreed.length ? "Natural calls, where nothing is agreed" : `${SEATS[tree.turn]}’s calls: nothing is agreed, so all are natural`, rows(natural)),
      ]),
    ]);
    if (body.getBoundingClientRect().top < 0) body.scrollIntoView();
    announce(tree.result ?? `${SEATS[tree.turn]} has ${counted(tree.branches.length, "call")}.`);
  }

  function branchView(branch, largest) {
    const onward = { "data-first": true, "aria-label": `${spokenCall(branch.call)}: go on`, onclick: () => go({ auction: branch.next }) };
    // The tree is the book's, so Ask is told not to simulate an example.
    const example = branch.example && link("ask", { ...params, contested: "", hand: branch.example.cards, example: "1" });
    const needs = branch.needs.map((need, index) => (index ? `or ${need}` : need));
    return h("li", { "data-call": branch.call }, [
      h("button.onward", onward, shortLabel(branch.call), h("span.quiet", "›")),
      h("div", [
        h("div.titled", h("h3", words(branch.meaning), " ", tags(branch.notices)), [
          h("span.share", h("span.bar", { "--low": `${(100 * branch.share) / (largest || 1)}%`, "--high": "0%" }), frequency(branch.share)),
        ]),
        principle(branch),
        branch.effective && h("p", words(`Shows ${branch.effective}.`)),
        example && h("p", h("a.example", { href: example }, h("span.unseen", "Ask about this example: "), handText(branch.example.cards))),
        branch.text.length > 0 && h("details", h("summary", "What the hand needs"), list("ul", needs), ruleText(null, branch.rules, branch.text)),
      ]),
    ]);
  }

  return { root, show };
}

function frequency(share) {
  if (share < 0.001) return "very rare";
  return `${(100 * share).toFixed(share < 0.01 ? 1 : 0)}% of hands`;
}
