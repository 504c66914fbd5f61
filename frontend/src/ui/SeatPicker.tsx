import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import type { Player } from "../wire";
import { Icon } from "./Art";
import { isLong, Name } from "./Name";
import { Standing } from "./Standing";

const FATE_ICON = { killed: "grave", jailed: "jail", removed: "removed" } as const;

/** The members whose voices this viewer hears in the call right now. */
export const speaking = signal<readonly number[]>([]);

/** What everyone knows of a player, as one icon with its words. */
export function SeatMark({ player }: { player: Player }) {
  const [icon, words] = player.out
    ? [FATE_ICON[player.out.fate], `fate-${player.out.fate}`]
    : player.silenced
      ? ["silenced", "mark-silenced"]
      : player.away
        ? ["offline", "mark-away"]
        : player.ready
          ? ["check", "mark-ready"]
          : player.kind === "bot"
            ? ["bot", "mark-bot"]
            : [];
  if (!icon || !words) return null;
  return (
    <span class="seat-mark" data-icon={icon} role="img" aria-label={t(words)} title={t(words)}>
      <Icon name={icon} />
    </span>
  );
}

export const SeatName = ({ name }: { name: string }) => (
  <span class="seat-name" data-long={isLong(name)}>
    <Name name={name} />
  </span>
);

interface Props {
  players: readonly Player[];
  /** Without it, the seats are a list to read. Barred seats call it too, so that it can say why. */
  onPick?(seat: number): void;
  picked?: readonly number[];
  barred?(seat: number): boolean;
  /** A second line under the name. */
  note?(player: Player): ComponentChildren;
  /** A number at the tile's edge, such as votes. */
  count?(seat: number): number;
}

export function SeatPicker({ players, onPick, picked = [], barred, note, count }: Props) {
  return (
    <ul class="seats" data-size={players.length > 14 ? "many" : players.length > 4 ? "some" : "few"}>
      {players.map((player) => {
        const { seat } = player;
        const [said, counted] = [note?.(player), count?.(seat)];
        const face = (
          <>
            <span class="seat-number">{seat}</span>
            <span class="seat-text">
              <SeatName name={player.name} />
              {said && <span class="seat-note">{said}</span>}
            </span>
            {counted ? <span class="seat-count">{counted}</span> : <SeatMark player={player} />}
            <Standing player={player} />
          </>
        );
        return (
          <li
            key={seat}
            class={player.out ? "out" : ""}
            data-speaking={speaking.value.includes(player.member) || undefined}
          >
            {onPick ? (
              <button
                type="button"
                class="seat"
                data-seat={seat}
                aria-pressed={picked.includes(seat)}
                aria-disabled={barred?.(seat)}
                onClick={() => onPick(seat)}
              >
                {face}
              </button>
            ) : (
              <div class="seat">{face}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
