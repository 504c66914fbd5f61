/** A judge's page: one table's rounds, each a tap from its console. */

import { useEffect, useMemo } from "preact/hooks";
import { clubId, offset, request, tried } from "../club/api";
import { Reported, useBusy } from "../club/pieces";
import { language, t } from "../i18n";
import { passes, tourneyTable } from "../judge/passes";
import { token } from "../net/identity";
import { go, href } from "../route";
import { shelf } from "../storage";
import { Button } from "../ui/Button";
import { askTwice } from "../ui/Dialog";
import type { RoomMade } from "../wire";
import { api, OFTEN, page, tourneyId, useLive } from "./api";
import { namesOf, roundName } from "./board";
import { Seats, Stale } from "./pieces";
import type { Bench as Answer, Sitting } from "./wire";

const links = shelf<{ secret: string }>("tourney-judge", ({ secret }) => typeof secret === "string");
const prefix = () => `${clubId()}.${tourneyId()}.`;

export const keepLink = (table: number, secret: string) => links.put(prefix() + table, { secret });

export const judgedTables = () =>
  links.all().flatMap(([key]) => (key.startsWith(prefix()) ? Number(key.slice(prefix().length)) : []));

/** With no link it is still a well-formed secret, so that the refusal says what is wrong. */
const secretOf = (table: number) => links.get(prefix() + table)?.secret ?? "0".repeat(32);

/** The secret leaves the address, and so does the way onward, which Back would take again. */
function takeLink(table: number): void {
  const given = location.hash.match(/\bjudge=(\w{32})/)?.[1];
  if (given) keepLink(table, given);
  history.replaceState(null, "", href(page("table", table)));
}

async function openConsole(table: number, round = 0): Promise<void> {
  const body: Sitting = {
    secret: secretOf(table),
    token: token(),
    round,
    language: language.value,
    offset: offset(),
    overlay: passes.get(tourneyTable(tourneyId(), table)) ?? null,
  };
  const made = await request<RoomMade | null>(`/${clubId()}${api(`/tables/${table}/console`)}`, body);
  if (made) go(`/${made.code}`);
}

function Rounds({ table, bench: { board, states } }: { table: number; bench: Answer }) {
  const [busy, run] = useBusy();
  const rounds = Object.keys(states).map(Number);
  const [next, names] = [rounds.find((round) => states[round] !== "done"), namesOf(board)];
  const open = (round: number) => run(() => tried(openConsole(table, round)));
  async function openOther(round: number) {
    const early = states[round] === "waiting";
    if (!early || (await askTwice(t("tourney-judge.early"), t("tourney-judge.open")))) await open(round);
  }
  return (
    <>
      {next ? (
        <section class="panel stack" data-round={next} aria-busy={busy}>
          <h3>{roundName(board, next)}</h3>
          <Button kind="primary" icon="console" data-do="console" onClick={() => open(next)}>
            {t(states[next] === "playing" ? "tourney-judge.resume" : "tourney-judge.open")}
          </Button>
          <Seats names={(board.seating[next - 1]?.[table - 1] ?? []).map((player) => names.get(player))} />
        </section>
      ) : (
        <p class="panel" data-round="none">
          {t(
            table === 1 && board.seating.length === board.main ? "tourney-judge.final" : "tourney-judge.over",
          )}
        </p>
      )}
      <ul class="tourney-rows">
        {rounds.map((round) => (
          <li key={round} class="row" data-state={states[round]}>
            <span class="grow">
              {roundName(board, round)}
              <span class="muted tourney-line">{t(`tourney-state.${states[round]}`)}</span>
            </span>
            <Button data-do={`console-${round}`} onClick={() => openOther(round)}>
              {t(states[round] === "done" ? "tourney-judge.review" : "tourney-judge.short")}
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}

/** `onward`: straight on to the next round's console, if there is one. */
export function Bench({ table, onward }: { table: number; onward: boolean }) {
  useMemo(() => takeLink(table), [location.hash]);
  useEffect(() => void (onward && tried(openConsole(table))), []);
  const report = useLive(
    () => request<Answer>(`/${clubId()}${api(`/tables/${table}`)}`, { secret: secretOf(table) }),
    OFTEN,
  );
  return (
    <Reported of={report}>
      {(bench) => (
        <>
          <h2>
            <bdi>{bench.board.name}</bdi> · {t("tourney-table", { table })}
          </h2>
          <Stale of={report} />
          <Rounds table={table} bench={bench} />
        </>
      )}
    </Reported>
  );
}
