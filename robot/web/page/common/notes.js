// Told meanings in the address: "told.N" is what call N was said to mean, and "alert.N" that it was alerted.

const NOTE_KEY = /^(?:told|alert)\.(\d+)$/;

const indexOf = (key) => Number(NOTE_KEY.exec(key)?.[1]);

/** Those on the first `count` calls, as a question has them. */
export function notesIn(params, count) {
  const indexes = new Set(Object.keys(params).map(indexOf).filter((index) => index < count));
  return [...indexes].map((index) => ({ index, alert: Boolean(params[`alert.${index}`]), note: params[`told.${index}`] ?? "" }));
}

export const noteKeys = (notes = []) =>
  Object.fromEntries(notes.flatMap(({ index, alert, note }) => [[`told.${index}`, note], [`alert.${index}`, alert ? "1" : ""]]));

/** The changes that take out the notes from this call on. */
export const notesCleared = (params, from = 0) => Object.fromEntries(Object.keys(params).filter((key) => indexOf(key) >= from).map((key) => [key, ""]));
