// The board in Ask's address: hands under N, E, S and W, her seat in "me", the auction, and "at" a call in it.

import { callsIn } from "../../common/address.js";
import { isBid } from "../../common/calls.js";
import { SEATS, cardsIn, isHand, leftOf } from "../../common/cards.js";
import { noteKeys, notesCleared } from "../../common/notes.js";

export const noBoard = (params) => ({ N: "", E: "", S: "", W: "", hand: "", auction: "", at: "", try: "", ...notesCleared(params) });

export function boardOf(params) {
  const calls = callsIn(params.auction);
  const me = params.me in SEATS ? params.me : "S";
  const hands = Object.fromEntries(Object.keys(SEATS).filter((seat) => params[seat]).map((seat) => [seat, params[seat]]));
  const at = /^\d+$/.test(params.at) ? Math.min(Number(params.at), calls.length) : calls.length;
  return { calls, me, at, hands: params.hand ? { [me]: params.hand, ...hands } : hands };
}

/**
 * What the address must change to be in its usual form, now that the server has read the auction.
 * A bare "hand" is that of the player to act, and the system is then South's unless "seat" says otherwise.
 */
export function tidying(params, table) {
  if (params.hand) {
    const me = table.turn ?? table.leader ?? "S";
    return { hand: "", me, [me]: params[me] ?? params.hand, seat: params.opponents && (params.seat ?? "S") };
  }
  return table.auction !== (params.auction ?? "") && { auction: table.auction, ...noteKeys(table.notes) };
}

/** A lone hand goes with her. */
export function movingTo(seat, { hands, me }) {
  const isAlone = Object.keys(hands).every((each) => each === me);
  return { ...(isAlone && { [me]: "", [seat]: hands[me] }), me: seat, seat: "", hand: "", try: "" };
}

export const othersCards = (seat, { hands }) =>
  Object.keys(hands).flatMap((other) => (other !== seat && isHand(hands[other]) ? cardsIn(hands[other]) : []));

/** The seats that hold a card of this hand. */
export const clashes = (hand, { hands, me }) =>
  Object.keys(hands).filter((seat) => seat !== me && cardsIn(hands[seat]).some((card) => cardsIn(hand).includes(card)));

/** The table as it will probably be, so that calls can be shown and made before the server has read them. */
export function guessedTable(calls, dealer, known) {
  let seat = dealer;
  const made = calls.map((call, index) => {
    const isKnown = known?.dealer === dealer && calls.slice(0, index + 1).every((each, n) => each === known.calls[n]?.call);
    const one = isKnown ? known.calls[index] : { seat, call };
    seat = leftOf(one.seat);
    return one;
  });
  const lastSaid = calls.findLastIndex((call) => call !== "P");
  const isTheirs = lastSaid >= 0 && (calls.length - lastSaid) % 2 === 1;
  const answer = isTheirs && (isBid(calls[lastSaid]) ? "X" : calls[lastSaid] === "X" && "XX");
  const bids = known?.legal.filter(isBid) ?? [];
  const legal = ["P", answer, ...bids.slice(bids.indexOf(calls.findLast(isBid)) + 1)].filter(Boolean);
  return { calls: made, turn: seat, legal: known?.turn ? legal : null };
}
