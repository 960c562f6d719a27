// Running work that needs the server. A failure adds a message, and takes nothing off the screen.

import { h, problem, reveal } from "./dom.js";

/** Where refusals of these fields are shown. "set" stands for every option. */
export const troubleSlot = (...fields) => h("div.trouble", { "data-fields": fields.join(" ") });

/**
 * Gives a function that runs a task and gives up the one before it, so a late answer never covers a newer.
 * A refusal goes in its field's slot under `root`, or else in `slot`. Any other failure has "Try again".
 */
export function requests(root, { slot, remedies = () => [] } = {}) {
  let controller, shown;

  function report(error, again) {
    const field = error.field?.split(".")[0];
    const beside = error.isRefusal && ((field && root.querySelector(`[data-fields~="${field}"]`)) || slot);
    shown = problem(error, error.isRefusal ? remedies(error) : h("button.primary", { onclick: again }, "Try again"));
    if (beside) beside.append(shown);
    else {
      shown.classList.add("pinned");
      root.prepend(shown);
    }
    reveal(shown);
  }

  return async function run(task, onFailure) {
    controller?.abort();
    const { signal } = (controller = new AbortController());
    shown?.remove();
    root.ariaBusy = "true";
    try {
      await task(signal);
    } catch (error) {
      if (signal.aborted) return;
      onFailure?.(error);
      report(error, () => run(task, onFailure));
    }
    if (!signal.aborted) root.ariaBusy = null;
  };
}
