// Talking to the server.

import { callsIn, optionsIn } from "./address.js";
import { draftsFor } from "./drafts.js";
import { notesIn } from "./notes.js";
import { fingerLifted } from "./taps.js";

export const catalogue = {};

const SAMPLE_DEALS = 3;
const LARGEST_FILE = 1_400_000;
const SECONDS = { usual: 40, deal: 70, test: 70, review: 70, match: 70, check: 130, export: 290, import: 130 };

/** Bad input: asking again would not help. `field` is the key of the control at fault. */
export const refusal = (words, field) => Object.assign(new Error(words), { isRefusal: true, field });

export async function post(route, body, signal) {
  let response, record;
  const request = new AbortController();
  const giveUp = () => request.abort();
  const timer = setTimeout(giveUp, 1000 * (SECONDS[route] ?? SECONDS.usual));
  signal.throwIfAborted();
  signal.addEventListener("abort", giveUp);
  try {
    const sent = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    response = await fetch(`api/${route}`, { ...(body && sent), signal: request.signal });
    record = await response.json();
  } catch {
    signal.throwIfAborted();
    throw new Error("The robot does not answer. Is it still running, and is this device still on its network?");
  } finally {
    clearTimeout(timer);
  }
  await fingerLifted();
  signal.throwIfAborted();
  if (response.ok) return record;
  throw Object.assign(new Error(record.words ?? record.error), record, { isRefusal: [400, 413].includes(response.status) });
}

export async function loadCatalogue(signal) {
  Object.assign(catalogue, await post("systems", null, signal));
}

/**
 * The question that an address stands for. Unless the opponents have a system, they share our options.
 * What the `game` has no use for stays in the address, and is not sent.
 */
export function questionOf(params, game) {
  const { system, opponents, scoring, effort, auction, dealer, vul, score, games, dummy } = params;
  const options = optionsIn(params);
  return {
    ...{ system, opponents, options, scoring, effort, auction, dealer },
    ...(game?.has_vulnerability !== false && { vul }),
    ...(game?.has_games !== false && { score, games }),
    ...(game?.faces_dummy && { dummy }),
    notes: notesIn(params, callsIn(auction).length),
    seat: params.seat ?? params.me,
    opponent_options: opponents ? {} : options,
    book: Boolean(params.book || params.example),
    samples: SAMPLE_DEALS,
    drafts: draftsFor(system, opponents),
  };
}

/** A file's name, and its bytes in base64: the server knows the encodings that people's files come in. */
export async function encoded(file) {
  if (file.size > LARGEST_FILE) throw refusal(`The file ${file.name} is larger than the limit of ${LARGEST_FILE.toLocaleString("en")} bytes.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, file: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}
