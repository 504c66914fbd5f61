/** Offering the roster's names. */

import "./names.css";
import { Name } from "../ui/Name";
import type { Member } from "./wire";

const OFFERED = 9;

export const plainly = (name: string) => name.trim().toLowerCase().replaceAll("ё", "е");

/** Those whose name or nickname begins so, then those who have it inside. */
export function matching(players: readonly Member[], typed: string): Member[] {
  const text = plainly(typed);
  const having = (test: (name: string) => boolean) =>
    players.filter((one) => [one, ...one.nicknames].some(({ name }) => test(plainly(name))));
  return [...new Set([...having((name) => name.startsWith(text)), ...having((name) => name.includes(text))])];
}

interface Props {
  players: readonly Member[];
  typed: string;
  /** Names that are not to be offered. */
  taken: readonly string[];
  onPick(player: Member): void;
}

export function Offers({ players, typed, taken, onPick }: Props) {
  const seated = new Set(taken.map(plainly));
  const free = matching(players, typed).filter(({ name }) => !seated.has(plainly(name)));
  return (
    <div class="club-offers">
      {free.slice(0, OFFERED).map((player) => (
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
