/** The open ballot of this step, in words and numbers. */

import { t } from "../i18n";
import { table } from "../net/room";
import type { Player } from "../wire";
import { alone, knownAs, noteOn } from "./secrets";

const choosers = (seat: number) => table().picks.flatMap(([who, whom]) => (whom === seat ? [who] : []));

export const voting = () => ["poll", "vote", "revote"].includes(table().phase);

export const votesFor = (seat: number) => (voting() ? choosers(seat).length : 0);

export function ballotNote(seat: number): string {
  if (table().phase === "discussion") return table().candidates.includes(seat) ? t("mark-candidate") : "";
  const voters = choosers(seat).sort((one, other) => one - other);
  return voters.length ? t("note-voters", { seats: voters.join(", ") }) : "";
}

/** The line under a name. Being on the ballot must not hide that a player is one's partner, or checked. */
export function seatNote(player: Player, open = alone()): string {
  const ballot = ballotNote(player.seat);
  if (!ballot) return noteOn(player, open);
  const known = open && knownAs(player.seat);
  return known ? `${known}, ${ballot}` : ballot;
}

/** How many of those whom the step waits for are done, where everyone may know it. */
export function readiness(): { done: number; all: number } | null {
  const { phase, players } = table();
  if (!voting() && phase !== "deal" && phase !== "discussion") return null;
  const awaited = players.filter(
    ({ out, silenced, kind }) =>
      !out && !(phase === "poll" && silenced) && !(phase === "discussion" && kind === "guest"),
  );
  return awaited.length ? { done: awaited.filter(({ ready }) => ready).length, all: awaited.length } : null;
}
