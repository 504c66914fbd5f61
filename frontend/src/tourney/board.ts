/** Reading a tournament's board. Rounds, tables and seats count from 1. */

import { language, t } from "../i18n";
import type { Board } from "./wire";

export interface Sitting {
  round: number;
  table: number;
  seat: number;
  done: boolean;
}

export const namesOf = ({ people }: Board) => new Map(people.map(({ id, name }) => [id, name]));

export const byName = ({ people }: Board) =>
  [...people].sort((one, other) => one.name.localeCompare(other.name, language.value));

export const roundsOf = ({ seating }: Board) => seating.map((_, at) => at + 1);

export const roundName = ({ main, seating }: Board, round: number) =>
  round <= main
    ? t("tourney-round", { round })
    : t(seating.length > main + 1 ? "tourney-round.finals" : "tourney-round.final", { round: round - main });

/** The first that is not over, or 0. */
export const currentRound = ({ done }: Board) => done.findIndex((round) => round.includes(false)) + 1;

export function sittingOf({ seating, done }: Board, player: number, round: number): Sitting | undefined {
  const tables = seating[round - 1] ?? [];
  const at = tables.findIndex((table) => table.includes(player));
  const seat = (tables[at]?.indexOf(player) ?? -1) + 1;
  return seat ? { round, table: at + 1, seat, done: Boolean(done[round - 1]?.[at]) } : undefined;
}

export const sittingsOf = (board: Board, player: number) =>
  roundsOf(board).flatMap((round) => sittingOf(board, player, round) ?? []);

export const restingIn = (board: Board, round: number) =>
  round > board.main ? [] : board.players.filter((player) => !sittingOf(board, player, round));
