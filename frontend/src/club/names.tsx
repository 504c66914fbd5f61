/** Offering the roster's names. */

import "./names.css";
import { Name } from "../ui/Name";
import type { Member } from "./wire";

export const plainly = (name: string) => name.trim().toLowerCase().replaceAll("ё", "е");

/** Whoever has this very name or nickname, then those whose name begins so, then those who have it inside. */
export function matching(players: readonly Member[], typed: string): Member[] {
  const text = plainly(typed);
  const having = (test: (name: string) => boolean) =>
    players.filter((one) => [one, ...one.nicknames].some(({ name }) => test(plainly(name))));
  return [
    ...new Set([
      ...having((name) => name === text),
      ...having((name) => name.startsWith(text)),
      ...having((name) => name.includes(text)),
    ]),
  ];
}

interface Props {
  players: readonly Member[];
  typed: string;
  /** Names that are not to be offered. */
  taken: readonly string[];
  most?: number;
  onPick(player: Member): void;
}

export function offered(players: readonly Member[], typed: string, taken: readonly string[]): Member[] {
  const seated = new Set(taken.map(plainly));
  return matching(players, typed).filter(({ name }) => !seated.has(plainly(name)));
}

export function Offers({ players, typed, taken, most = 9, onPick }: Props) {
  return (
    <div class="club-offers">
      {offered(players, typed, taken)
        .slice(0, most)
        .map((player) => (
          <button
            key={player.id}
            type="button"
            data-offer={player.name}
            // The keyboard stays as it is.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => onPick(player)}
          >
            <Name name={player.name} />
          </button>
        ))}
    </div>
  );
}
