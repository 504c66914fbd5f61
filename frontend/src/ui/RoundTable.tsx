import type { ComponentChildren, ComponentType } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../i18n";
import type { Player } from "../wire";
import { Emblem, RoleCard } from "./Art";
import { isLong, Name } from "./Name";
import { SeatMark, speaking } from "./SeatPicker";
import { Standing } from "./Standing";
import { CROWD, onward, type Point, seating } from "./seating";
import { useSize } from "./size";
import "./round-table.css";

export interface Arrow {
  from: number;
  to: number;
  /** Red by default. */
  tone?: "accent" | "ink" | "faint";
}

interface Props {
  players: readonly Player[];
  arrows?: readonly Arrow[];
  /** Seats to pick out: candidates, or whoever has the floor. */
  lit?: readonly number[];
  count?(seat: number): number;
  /** Turn the players' `card`s face up in place of their tokens. */
  cardsUp?: boolean;
  /** Draws a player's photo. A saved story has none. */
  Photo?: ComponentType<{ id: string }>;
  /** What lies in the middle. */
  children?: ComponentChildren;
}

/** A chair, how far its name hangs below the token, and how far its number stands out to the right. */
type End = Point & { hang: number; jut: number };

interface ArrowProps {
  from: End;
  to: End;
  token: number;
  tone: string;
}

function ArrowLine({ from, to, token, tone }: ArrowProps) {
  const bend = { x: (from.x + to.x) * 0.3, y: (from.y + to.y) * 0.3 };
  const toward = (end: Point, by: number) => {
    const share = by / (Math.hypot(bend.x - end.x, bend.y - end.y) || 1);
    return { x: end.x + (bend.x - end.x) * share, y: end.y + (bend.y - end.y) * share };
  };
  // Where names hang under the tokens, a line that comes from below stops sooner.
  const clear = (end: End) =>
    token * 0.68 +
    (bend.y - end.y > Math.abs(bend.x - end.x) * 0.5 ? end.hang : bend.x > end.x ? end.jut : 0);
  const [start, tip] = [toward(from, clear(from)), toward(to, clear(to))];
  const neck = toward(to, clear(to) + token * 0.22);
  const wing = { x: (tip.y - neck.y) * 0.45, y: (neck.x - tip.x) * 0.45 };
  return (
    <g class={`arrow ${tone}`}>
      <path d={`M${start.x} ${start.y}Q${bend.x} ${bend.y} ${neck.x} ${neck.y}`} pathLength={1} />
      <polygon
        points={`${tip.x},${tip.y} ${neck.x + wing.x},${neck.y + wing.y} ${neck.x - wing.x},${neck.y - wing.y}`}
      />
    </g>
  );
}

/** The players round a table that fills its box, which must have a height. */
export function RoundTable({ players, arrows = [], lit = [], count, cardsUp, Photo, children }: Props) {
  const { box, width, height } = useSize();
  const lines = players.some(({ name }) => isLong(name)) ? 2 : 1;
  const letters = Math.max(0, ...players.map(({ name }) => name.length));
  const { chairs, sides, token, label, type, reach, lift, rim } = useMemo(
    () => seating({ count: players.length, lines, letters, tall: Boolean(cardsUp) }, width, height),
    [players.length, lines, letters, cardsUp, width, height],
  );
  const hang = (seat: number) => (sides ? 0 : type * (isLong(players[seat - 1]?.name ?? "") ? 2.9 : 1.9));
  const pictured = (player?: Player) => Boolean(Photo && player?.photo && type);
  // A crowd's tokens are too small to hold both a face and a number.
  const photos = cardsUp ? "by-card" : sides ? "on-table" : players.length > CROWD ? "beside" : "behind";
  const onTable = photos === "on-table" && players.some(pictured) ? token * 1.1 : 0;
  const toMiddle = ({ x, y }: Point = { x: 0, y: 0 }) => ({
    x: (-x * onTable) / reach.x,
    y: (-y * onTable) / reach.y,
  });
  /** With no room for a name, a card's emblem lies on the felt before its chair: this is the way there. */
  function toEmblem(seat: number): Point | undefined {
    const chair = chairs[seat - 1];
    return chair && !type && !cardsUp && players[seat - 1]?.card ? onward(chair, reach) : undefined;
  }
  function endAt(seat: number): End | undefined {
    const [chair, shown] = [chairs[seat - 1], pictured(players[seat - 1])];
    if (!chair) return;
    const way = toEmblem(seat);
    const by = way ? { x: (way.x * token) / 2, y: (way.y * token) / 2 } : toMiddle(shown ? chair : undefined);
    const jut = shown && photos === "beside" ? token * 0.4 : 0;
    return { x: chair.x + by.x, y: chair.y + by.y, hang: hang(seat), jut };
  }
  const outline = (inset: number) =>
    rim(inset)
      .map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`)
      .join(" ");
  const sizes = {
    "--token": `${token}px`,
    "--type": `${type}px`,
    "--lines": lines,
    "--label": `${label}px`,
    "--middle-width": `${2 * reach.x - (sides ? token * 2 : label) - token * 0.5 - 2 * onTable}px`,
    "--middle-height": `${2 * reach.y - token * 2.1 - (sides ? 2 * onTable : (lines - 1) * type * 2)}px`,
  };
  return (
    <div class="round-table" ref={box} style={sizes} data-photos={photos}>
      <svg viewBox={`${-width / 2} ${lift - height / 2} ${width} ${height}`} aria-hidden="true">
        <polygon class="felt" points={outline(0)} />
        <polygon class="inlay" points={outline(token * 0.16)} />
        {arrows.map(({ from, to, tone = "accent" }) => {
          const [start, end] = [endAt(from), endAt(to)];
          // A hidden table has no size.
          if (!start || !end || from === to || !height) return null;
          return <ArrowLine key={`${from}-${to}`} from={start} to={end} token={token} tone={tone} />;
        })}
      </svg>
      <div class="middle">{children}</div>
      <ul>
        {players.map((player, index) => {
          const { seat, card } = player;
          const counted = count?.(seat);
          // With no names there is no margin either, so the right side's counts turn to the table.
          const inward = !type && (chairs[index]?.x ?? 0) > reach.x * 0.95;
          const votes = counted ? (
            <span class={`seat-count ${inward ? "inward" : ""}`}>{counted}</span>
          ) : null;
          const state = `${player.out ? "out" : ""} ${lit.includes(seat) ? "lit" : ""}`;
          const shift = toMiddle(chairs[index]);
          const way = toEmblem(index + 1);
          const place = {
            translate: `${chairs[index]?.x}px ${(chairs[index]?.y ?? 0) - lift}px`,
            "--turn": index,
            "--to-middle": `${shift.x}px ${shift.y}px`,
          };
          return (
            <li
              key={player.member}
              class={`chair ${state} ${cardsUp ? "card-up" : ""}`}
              style={place}
              data-speaking={speaking.value.includes(player.member) || undefined}
            >
              {cardsUp && <RoleCard card={card} named={false} />}
              {Photo && pictured(player) && <Photo id={player.photo} />}
              <span class="chair-token">{seat}</span>
              <SeatMark player={player} />
              {!cardsUp && <Standing player={player} />}
              {way && card && (
                <span
                  class="chair-emblem"
                  style={{ "--x": way.x, "--y": way.y }}
                  data-above={way.y < 0 || undefined}
                >
                  <Emblem card={card} />
                </span>
              )}
              {!sides && votes}
              <span class={type ? "chair-label" : "unseen"} data-side={sides?.[index]}>
                {type ? <Name name={player.name} /> : <bdi>{player.name}</bdi>}
                {sides && votes}
                {card && !(sides && votes) && (
                  <small>
                    {!cardsUp && <Emblem card={card} />}
                    {t("card-short", { role: card })}
                  </small>
                )}
              </span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
