// The address, #part?key=value, is the one owner of what a part shows, so it can be shared and Back works.
// A control changes the address at once, and never waits for the server. The part then draws what it says.

const SYSTEM_KEY = /^(system|opponents|book|scoring|effort|set\..+)$/;
let changed = () => {};

export function current() {
  const [part, query] = location.hash.slice(1).split(/\?(.*)/s);
  return { part, params: Object.fromEntries(new URLSearchParams(query)) };
}

export function link(part, params) {
  const query = new URLSearchParams(Object.entries(params).filter(([, value]) => value));
  return `#${part}?${query}`;
}

/** Change some of the address's keys. An empty value takes its key out. Back skips what is `inPlace`. */
export function go(changes, { inPlace = false } = {}) {
  const { part, params } = current();
  const next = link(part, { ...params, ...changes });
  if (next !== location.hash) history[inPlace ? "replaceState" : "pushState"](null, "", next);
  changed();
}

export function onChange(listener) {
  changed = listener;
  addEventListener("hashchange", listener);
}

const keysWhere = (params, isWanted) => Object.fromEntries(Object.entries(params).filter(([key]) => isWanted(key)));

/** The choice of system, which all parts share. */
export const systemKeys = (params) => keysWhere(params, (key) => SYSTEM_KEY.test(key));
export const ownKeys = (params) => keysWhere(params, (key) => !SYSTEM_KEY.test(key));

export function optionsIn(params) {
  const settings = Object.entries(params).filter(([key]) => key.startsWith("set."));
  return Object.fromEntries(settings.map(([key, value]) => [key.slice("set.".length), value]));
}

export const callsIn = (auction) => (auction ?? "").split(/[\s,-]+/).filter(Boolean);
export const firstCalls = (auction, count) => callsIn(auction).slice(0, count).join(" ");

/** The address's keys for a question of the line protocol. */
export function keysOf({ hand, auction, dealer, vul, score, games, dummy, options = {} }) {
  const pair = (value) => (Array.isArray(value) ? value.join("-") : value)?.replace(/^0-0$/, "");
  const settings = Object.entries(options).map(([name, value]) => [`set.${name}`, value === true ? "on" : value]);
  return { hand, auction, dealer, vul, score: pair(score), games: pair(games), dummy, ...Object.fromEntries(settings) };
}
