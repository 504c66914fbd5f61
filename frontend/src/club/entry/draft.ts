/** A result that is being typed, and what each tap does to it. */

import { factsOf, filler } from "../../library";
import { amountOf, asTyped } from "../amounts";
import { club } from "../club";
import { today } from "../pieces";
import type { EnterGame, GameRow, TypedSeat } from "../wire";

/** What a tap on a seat does, besides giving it a card. */
export const [NAMES, KILLED] = ["#names", "#killed"];

export interface Draft extends Omit<EnterGame, "type"> {
  /** `NAMES`, `KILLED` or a card. */
  brush: string;
  /** The place, from 0, whose name is being typed. */
  cursor: number;
}

export const emptySeat = (): TypedSeat => ({ player: "", role: filler() });

/** The cards that are marked by taps, in the order of asking. */
export const marked = () =>
  Object.keys(club().deck)
    .filter((role) => role !== filler())
    .sort(
      (one, other) => factsOf(one).team.localeCompare(factsOf(other).team) || wanted(one) - wanted(other),
    );
const wanted = (role: string) => club().deck[role] ?? 0;
const holders = ({ seats }: Draft, role: string) => seats.filter((seat) => seat.role === role).length;
const tableSize = () => Object.keys(club().deck).reduce((sum, role) => sum + wanted(role), 0);

export const isUsual = (draft: Draft) =>
  draft.seats.length === tableSize() && marked().every((role) => holders(draft, role) === wanted(role));

export const blank = (game: string): Draft => ({
  game,
  winner: "",
  date: today(),
  seats: Array.from({ length: tableSize() }, emptySeat),
  brush: NAMES,
  cursor: 0,
});

export const draftOf = ({ id, winner, date, season, seats }: GameRow): Draft => ({
  game: id,
  winner,
  date,
  season,
  seats: seats.map(({ line }) => ({
    ...line,
    extra: asTyped(line.extra ?? ""),
    penalty: asTyped(line.penalty ?? ""),
  })),
  brush: NAMES,
  cursor: 0,
});

export const withSeat = (draft: Draft, place: number, changes: Partial<TypedSeat>): Draft => ({
  ...draft,
  seats: draft.seats.map((seat, each) => (each === place ? { ...seat, ...changes } : seat)),
});

/** Whoever wins by a rule of their own, or holds a table's own card, keeps what the game gave them. */
export const withWinner = (draft: Draft, winner: string): Draft => ({
  ...draft,
  winner,
  seats: draft.seats.map((seat) => (factsOf(seat.role).wins === "team" ? { ...seat, won: null } : seat)),
});

const nextBrush = (draft: Draft) => marked().find((role) => holders(draft, role) < wanted(role)) ?? KILLED;

/** On to the next seat with no name, and after the last to the cards. */
export function onward(draft: Draft): Draft {
  const free = [...draft.seats.keys()].filter((place) => !draft.seats[place]?.player.trim());
  const cursor = free.find((place) => place > draft.cursor) ?? free[0];
  return cursor === undefined ? { ...draft, brush: nextBrush(draft) } : { ...draft, cursor };
}

export function tapped(draft: Draft, place: number): Draft {
  const { brush } = draft;
  if (brush === NAMES) return { ...draft, cursor: place };
  if (brush === KILLED) {
    const seats = draft.seats.map((seat, each) =>
      seat.first_killed
        ? { ...seat, first_killed: false, blacks_named: null }
        : { ...seat, first_killed: each === place },
    );
    return { ...draft, seats };
  }
  const dealt = (seat: TypedSeat, role: string) => ({ ...seat, role, won: null, face: "" });
  const seats = draft.seats.map((seat, each) => {
    if (seat.role !== brush) return each === place ? dealt(seat, brush) : seat;
    return each === place || factsOf(brush).unique ? dealt(seat, filler()) : seat;
  });
  const after = { ...draft, seats };
  const filled = holders(draft, brush) < wanted(brush) && holders(after, brush) === wanted(brush);
  return filled && seats.length === tableSize() ? { ...after, brush: nextBrush(after) } : after;
}

/** The command, or the number of the first seat whose points are no number. */
export function commandOf({ brush: _, cursor: __, ...draft }: Draft): EnterGame | number {
  const seats = draft.seats.map((seat) => ({
    ...seat,
    extra: amountOf(seat.extra?.trim() || "0") ?? "",
    penalty: amountOf(seat.penalty?.trim() || "0", true) ?? "",
  }));
  return (
    seats.findIndex(({ extra, penalty }) => !extra || !penalty) + 1 || { type: "enter-game", ...draft, seats }
  );
}
