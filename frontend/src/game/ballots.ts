/** The open ballot of this step, in words and numbers. */

import { t } from "../i18n";
import { playerAt, table } from "../net/room";
import type { Player } from "../wire";
import { alone, knownAs, noteOn } from "./secrets";

const choosers = (seat: number) => table().picks.flatMap(([who, whom]) => (whom === seat ? [who] : []));

export const nominating = () => table().traits.picks === "nominations";

/** Everyone may talk and nominate, where in a speech only the floor does. */
export const discussing = () => nominating() && !table().floor;

export const secretBallot = () => table().traits.picks === "ballots";

export const voting = () => table().traits.picks === "votes" || secretBallot();

/** Votes that jail, where a poll's only find the candidates. */
export const deciding = () => voting() && table().phase !== "poll" && !table().floor;

/** The player whose verdict the table is confirming. */
export const accused = () => (table().phase === "confirm" ? table().candidates[0] : undefined);

export const lifting = () => table().phase === "lift";

/** The seat that a yes is a pick of: the accused, or the first of those to be lifted. */
export const motion = () => (lifting() ? table().candidates[0] : accused());

/** How many votes these players have between them. */
export const weigh = (seats: readonly number[]) =>
  seats.reduce((sum, seat) => sum + (deciding() ? (playerAt(seat)?.votes ?? 0) : 1), 0);

export const votesFor = (seat: number) => (voting() ? weigh(choosers(seat)) : 0);

/** Who has openly said no to the verdict. */
export const against = () =>
  secretBallot()
    ? []
    : table().players.flatMap(({ seat, ready }) =>
        ready && !choosers(motion() ?? 0).includes(seat) ? [seat] : [],
      );

export function ballotNote(seat: number): string {
  if (nominating()) return table().candidates.includes(seat) ? t("mark-candidate") : "";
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
