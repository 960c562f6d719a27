// Talking to the server.

import { optionsIn } from "./address.js";
import { draft } from "./storage.js";

export const DRAFT = "draft";
export const catalogue = {};

const SAMPLE_DEALS = 3;
const LARGEST_FILE = 1_400_000;

export async function post(route, body, signal) {
  let response, record;
  try {
    const sent = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    response = await fetch(`api/${route}`, { ...(body && sent), signal });
    record = await response.json();
  } catch {
    signal?.throwIfAborted();
    throw new Error("The robot does not answer. Is “bridge-robot serve” still running?");
  }
  signal?.throwIfAborted();
  if (!response.ok) throw Object.assign(new Error(record.error), record);
  return record;
}

export async function loadCatalogue() {
  Object.assign(catalogue, await post("systems"));
}

/** The question that an address stands for. Unless the opponents have a system, they share our options. */
export function questionOf(params) {
  const { system, opponents, seat, scoring, effort, auction, dealer, vul, score, games, dummy } = params;
  const options = optionsIn(params);
  return {
    ...{ system, opponents, options, seat, scoring, effort, auction, dealer, vul, score, games, dummy },
    opponent_options: opponents ? {} : options,
    book: Boolean(params.book),
    samples: SAMPLE_DEALS,
    draft: [system, opponents].includes(DRAFT) ? draft.read().text : undefined,
  };
}

/** Gives a function that runs a task and gives up the one before it, so a late answer never covers a newer. */
export function latestOnly(busyElement) {
  let controller;
  return async (task, onError) => {
    controller?.abort();
    const { signal } = (controller = new AbortController());
    busyElement.ariaBusy = "true";
    try {
      await task(signal);
    } catch (error) {
      if (!signal.aborted) onError(error);
    }
    if (!signal.aborted) busyElement.ariaBusy = null;
  };
}

/** A file's bytes in base64: the server knows the encodings that people's files come in. */
export async function encoded(file) {
  if (file.size > LARGEST_FILE) {
    throw new Error(`The file ${file.name} is larger than the limit of ${LARGEST_FILE.toLocaleString("en")} bytes.`);
  }
  return btoa(Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
}
