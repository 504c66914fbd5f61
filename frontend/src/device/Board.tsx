import "./board.css";
import type { ComponentChildren } from "preact";
import { hueOf } from "../game/sides";
import { t } from "../i18n";
import { playerAt, table } from "../net/room";
import { Emblem, RoleCard } from "../ui/Art";
import { SeatMark, SeatName } from "../ui/SeatPicker";
import { Standing } from "../ui/Standing";
import { rem, useSize } from "../ui/size";
import type { Player, Role } from "../wire";
import { amend, type Entry } from "./entry";
import { ASIDE, GAP, leastHeight, type Tiling, tiling } from "./tiling";

export interface Mark {
  id: string;
  sign: ComponentChildren;
  words: string;
}

interface Props {
  entry: Entry;
  /** A human host's knowledge. With it the whole table is always drawn. */
  secrets?: { card(seat: number): Role | null; marks(seat: number): readonly Mark[] };
  /** A second button for each seat. */
  aside?(player: Player): ComponentChildren;
}

function Face({ entry, secrets, player, shape }: Props & { player: Player; shape: Tiling["shape"] }) {
  const { seat, name } = player;
  const card = secrets?.card(seat) ?? player.card;
  const [names, count, marks] = [entry.names?.(seat), entry.count?.(seat), secrets?.marks(seat)];
  // The public mark would only repeat an arrow or a host's mark.
  const plain = !names?.length && !(secrets && player.silenced);
  const named = !card && shape !== "tight" && names?.length === 1 && playerAt(names[0] ?? 0);
  return (
    <>
      {secrets && shape === "tall" && <RoleCard card={card} named={false} />}
      <span class="seat-number">{seat}</span>
      <SeatName name={name} />
      <span class="tile-facts">
        {card && (
          <span class="tile-role" data-card={card} data-kind={hueOf(card)}>
            <Emblem card={card} />
            <span>{t("card-short", { role: card })}</span>
          </span>
        )}
        {names?.length ? (
          <span class="tile-names">
            <span>→{names.join(",")}</span> {named && <bdi>{named.name}</bdi>}
          </span>
        ) : null}
      </span>
      {count ? <span class="seat-count">{count}</span> : plain && <SeatMark player={player} />}
      <Standing player={player} />
      {marks?.length ? (
        <span class="tile-marks">
          {marks.map(({ id, sign, words }) => (
            <span key={id + words} data-mark={id} title={words}>
              {sign}
              <span>{words}</span>
            </span>
          ))}
        </span>
      ) : null}
    </>
  );
}

/** The seats as tiles that fill their box. A barred one, when tapped, says why. */
export function Board({ entry, secrets, aside }: Props) {
  const { box, ...size } = useSize();
  const [width, height] = [size.width / rem(), size.height / rem() - 1];
  const players =
    entry.only && !secrets ? entry.only.flatMap((seat) => playerAt(seat) ?? []) : table().players;
  const beside = aside ? ASIDE : 0;
  const tiles = tiling(players.length, width, height, beside);
  const style = {
    "--columns": tiles.columns,
    "--tile": `${tiles.height}rem`,
    "--across": `${width / tiles.columns - beside}rem`,
    gap: `${GAP}rem`,
  };
  return (
    <div
      class="board"
      ref={box}
      style={{ "--least": `${leastHeight(players.length, width, beside) + 1}rem` }}
      data-shape={tiles.shape}
      data-aside={Boolean(aside)}
      tabIndex={entry.pick ? undefined : 0}
    >
      <ul style={style}>
        {players.map((player) => {
          const { seat } = player;
          const picked = entry.picked?.includes(seat);
          const barred = !picked && entry.bar?.(seat);
          const face = <Face entry={entry} secrets={secrets} player={player} shape={tiles.shape} />;
          return (
            <li key={seat} class={player.out ? "out" : entry.lit?.includes(seat) ? "lit" : ""}>
              {entry.pick ? (
                <button
                  type="button"
                  class="seat"
                  data-seat={seat}
                  aria-pressed={picked}
                  aria-disabled={Boolean(barred)}
                  onClick={() => (barred ? amend({ complaint: barred }) : entry.pick?.(seat))}
                >
                  {face}
                </button>
              ) : (
                <div class="seat" data-seat={seat} data-named={picked || undefined}>
                  {face}
                </div>
              )}
              {aside?.(player)}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
