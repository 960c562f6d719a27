// The dialog in which she says what a call meant.

import { callsIn, firstCalls, go } from "../../common/address.js";
import { post, questionOf } from "../../common/api.js";
import { spokenCall } from "../../common/calls.js";
import { capital, field, fill, h, openDialog, textInput, words } from "../../common/dom.js";
import { noteKeys } from "../../common/notes.js";
import { requests } from "../../common/requests.js";

const LONGEST_NOTE = 1000;

export default function openTelling(params, system, index) {
  const typed = textInput("told", params[`told.${index}`], null, { placeholder: "11-15, six clubs", maxlength: LONGEST_NOTE });
  const tell = (note, alert = true) => {
    dialog.close();
    go(noteKeys([{ index, alert, note }]));
  };
  const onsubmit = (event) => {
    event.preventDefault();
    tell(typed.value.trim(), Boolean(typed.value.trim()));
  };
  const common = h("div");
  const body = [h("form.paste", { onsubmit }, field("What you were told", typed), h("button.primary", { type: "submit" }, "Use")), common];
  const isTold = params[`told.${index}`] || params[`alert.${index}`];
  const dialog = openDialog(`What did ${spokenCall(callsIn(params.auction)[index])} mean?`, body, [
    h("button", { onclick: () => tell("") }, "Only alerted"),
    isTold && h("button", { onclick: () => tell("", false) }, "Use the system’s meaning"),
    h("button", { onclick: () => dialog.close() }, "Cancel"),
  ]);
  requests(common, { slot: common })(async (signal) => {
    const { meanings } = await post("meanings", questionOf({ ...params, auction: firstCalls(params.auction, index + 1) }, system), signal);
    const choice = ({ note, understood }) => h("button", { onclick: () => tell(note) }, capital(note), understood !== note && h("small", words(capital(understood))));
    fill(common, h("h3.divided", "Or choose a common meaning"), h("div.meanings", meanings.map(choice)));
  });
}
