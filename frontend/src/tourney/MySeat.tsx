/** A player's own page: the next table and seat, and the whole schedule. */

import { useLayoutEffect, useState } from "preact/hooks";
import { clubId } from "../club/api";
import { plainly } from "../club/names";
import { Field, PageLink, points } from "../club/pieces";
import type { Nickname } from "../club/wire";
import { t } from "../i18n";
import { shelf } from "../storage";
import { Button } from "../ui/Button";
import { page } from "./api";
import { judgedTables } from "./Bench";
import { byName, currentRound, roundName, roundsOf, sittingOf, sittingsOf } from "./board";
import type { Board } from "./wire";

/** By club, so that its next tournament knows the player too. */
const selves = shelf<{ player: number }>("tourney-me", ({ player }) => player > 0);

function WhoAreYou({ board }: { board: Board }) {
  const [typed, setTyped] = useState("");
  const found = byName(board).filter(({ name }) => plainly(name).includes(plainly(typed)));
  return (
    <>
      <Field label={t("tourney-who")} name="me" type="search" value={typed} onText={setTyped} />
      <div class="club-actions tourney-names">
        {found.map(({ id, name }) => (
          <Button key={id} data-me={name} onClick={() => selves.put(clubId(), { player: id })}>
            <bdi>{name}</bdi>
          </Button>
        ))}
      </div>
      {!found.length && <p>{t("tourney-who.nobody")}</p>}
    </>
  );
}

function Next({ board, player }: { board: Board; player: number }) {
  const sittings = sittingsOf(board, player);
  const next = sittings.find(({ done }) => !done);
  if (!next) {
    const waits = board.seating.length === board.main && board.players.includes(player);
    return (
      <p class="panel" data-next="none">
        {t(waits ? "tourney-next.final" : "tourney-next.none")}
      </p>
    );
  }
  const now = currentRound(board);
  return (
    <section
      class="panel tourney-next"
      data-next={`${next.round}-${next.table}-${next.seat}`}
      aria-live="polite"
    >
      <h3>{roundName(board, next.round)}</h3>
      {(["table", "seat"] as const).map((what) => (
        <p key={what}>
          {t(`tourney-column.${what}`)} <b>{next[what]}</b>
        </p>
      ))}
      {!sittingOf(board, player, now) && <small>{t("tourney-next.rest", { round: now })}</small>}
    </section>
  );
}

function Schedule({ board, player }: { board: Board; player: number }) {
  const rounds = roundsOf(board).filter((round) => round <= board.main || sittingOf(board, player, round));
  return (
    <table class="club-table" data-schedule>
      <thead>
        <tr>
          {["round", "table", "seat"].map((column) => (
            <th key={column} scope="col" class={column === "round" ? "text" : ""}>
              {t(`tourney-column.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rounds.map((round) => {
          const sitting = sittingOf(board, player, round);
          return (
            <tr key={round} data-done={sitting?.done}>
              <th scope="row" class="text">
                {roundName(board, round)} {sitting?.done && <small>{t("tourney-state.done")}</small>}
              </th>
              {sitting ? (
                [sitting.table, sitting.seat].map((number, at) => (
                  <td key={at} class="main">
                    {number}
                  </td>
                ))
              ) : (
                <td colSpan={2}>{board.players.includes(player) ? t("tourney-rest") : "—"}</td>
              )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Own({ board, self: { id, name } }: { board: Board; self: Nickname }) {
  // The name may have been far down the list.
  useLayoutEffect(() => document.querySelector(".club")?.scrollTo(0, 0), []);
  const place = board.standings?.places.find(({ player }) => player === id);
  return (
    <>
      <div class="row">
        <p class="grow">
          <b>
            <bdi>{name}</bdi>
          </b>
          {place && (
            <span class="muted tourney-line">
              {t("tourney-place", { place: place.place, points: points(place.figures.total) })}
            </span>
          )}
        </p>
        <Button kind="quiet" data-do="not-me" onClick={() => selves.drop(clubId())}>
          {t("tourney-who.other")}
        </Button>
      </div>
      <Next board={board} player={id} />
      <Schedule board={board} player={id} />
    </>
  );
}

export function MySeat({ board }: { board: Board }) {
  const player = selves.all().find(([club]) => club === clubId())?.[1].player;
  const self = board.people.find(({ id }) => id === player);
  return (
    <>
      {judgedTables().map((table) => (
        <PageLink key={table} class="button" to={page("table", table)}>
          {t("tourney-judge", { table })}
        </PageLink>
      ))}
      {self ? <Own board={board} self={self} /> : <WhoAreYou board={board} />}
    </>
  );
}
