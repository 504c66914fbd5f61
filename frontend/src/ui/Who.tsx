import { Fragment } from "preact";
import { rich, t } from "../i18n";
import { playerAt } from "../net/room";
import type { Line } from "../wire";

interface Props {
  seat: number;
  name?: string;
  /** An opening bracket, which a browser would otherwise leave behind on the line above. */
  lead?: string;
}

/** A player inside a sentence: the seat's number on a token, then the name. */
export function Who({ seat, name = playerAt(seat)?.name, lead }: Props) {
  return (
    <span class="who">
      {seat > 0 && (
        <span class="who-start">
          {lead}
          <span class="who-seat">{seat}</span>
          {"\u00a0"}
        </span>
      )}
      <bdi>{name}</bdi>
    </span>
  );
}

/** A longer list has no room for names. */
const MOST_NAMED = 6;

/** More letters than this take a hint's two lines. */
const LONG_LIST = 30;

export const WhoAll = ({ seats }: { seats: readonly number[] }) => (
  <span data-long-list={seats.map((seat) => playerAt(seat)?.name).join("").length > LONG_LIST}>
    {seats.map((seat, index) => (
      <Fragment key={seat}>
        {index > 0 && (seats.length > MOST_NAMED ? " " : ", ")}
        {seats.length > MOST_NAMED ? <span class="who-seat">{seat}</span> : <Who seat={seat} />}
      </Fragment>
    ))}
  </span>
);

export const playerText = (seat: number) => t("player", { seat, name: playerAt(seat)?.name ?? "" });

const lineArgs = (line: Line) => ({
  count: line.seats.length,
  role: line.role ?? "",
  name: line.name,
  n: line.n,
});

export const lineText = (line: Line) =>
  t(`line-${line.code}`, { ...lineArgs(line), players: line.seats.map(playerText).join(", ") });

export const LineWords = ({ line }: { line: Line }) => (
  <>{rich(`line-${line.code}`, { ...lineArgs(line), players: <WhoAll seats={line.seats} /> })}</>
);
