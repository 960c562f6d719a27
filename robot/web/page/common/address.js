// The address holds the position, as #part?key=value, so that it can be shared and Back works.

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

/** Change some of the address's keys. An empty value takes its key out. */
export function go(changes) {
  const { part, params } = current();
  const next = link(part, { ...params, ...changes });
  if (next !== location.hash) history.pushState(null, "", next);
  changed();
}

export function onChange(listener) {
  changed = listener;
  addEventListener("hashchange", listener);
}

export const systemKeys = (params) => Object.fromEntries(Object.entries(params).filter(([key]) => SYSTEM_KEY.test(key)));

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
