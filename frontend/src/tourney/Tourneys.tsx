/** Every page under a club's `tourneys`. */

import "./tourney.css";
import type { ComponentChildren } from "preact";
import { type Report, useReport } from "../club/api";
import { at, organises } from "../club/club";
import { PageLink, Reported } from "../club/pieces";
import { t } from "../i18n";
import { lazy } from "../ui/lazy";
import { askOffice, OFTEN, page, useBoard, useLive } from "./api";
import { Bench } from "./Bench";
import { MySeat } from "./MySeat";
import { Office } from "./Office";
import { Projector } from "./Projector";
import { Stale } from "./pieces";
import { Result } from "./Result";
import { Seating } from "./Seating";
import { Standings } from "./Standings";
import type { Board, Calendar } from "./wire";

const Planning = lazy(() => import("./Planning").then((module) => module.Planning), "sport");

const VIEWS = { me: MySeat, standings: Standings, seating: Seating };

function List() {
  return (
    <>
      {organises() && (
        <PageLink class="button primary" to={at("tourneys", "new")} data-do="new-tourney">
          {t("tourney-new")}
        </PageLink>
      )}
      <Reported of={useReport<Calendar>("/tourneys")}>
        {({ tourneys }) => (
          <>
            {!tourneys.length && <p data-empty>{t("tourney-none")}</p>}
            {tourneys.map(({ id, name, players, games, played }) => (
              <PageLink
                key={id}
                class="panel club-entry"
                to={at("tourneys", id, organises() ? "office" : "me")}
              >
                <b>
                  <bdi>{name}</bdi>
                </b>
                <span class="muted">{t("tourney-entry", { players, games, played })}</span>
              </PageLink>
            ))}
          </>
        )}
      </Reported>
    </>
  );
}

function Tabs(props: { board: Board; view: string; of: Report<unknown>; children: ComponentChildren }) {
  return (
    <>
      <h2>
        <bdi>{props.board.name}</bdi>
      </h2>
      <nav class="tourney-tabs" aria-label={props.board.name}>
        {[...(organises() ? ["office"] : []), ...Object.keys(VIEWS)].map((view) => (
          <PageLink key={view} to={page(view)} aria-current={view === props.view && "page"} data-view={view}>
            {t(`tourney-view.${view}`)}
          </PageLink>
        ))}
      </nav>
      <Stale of={props.of} />
      {props.children}
    </>
  );
}

function ForAnyone({ view }: { view: keyof typeof VIEWS }) {
  const [report, View] = [useBoard(), VIEWS[view]];
  return (
    <Reported of={report}>
      {(board) => (
        <Tabs board={board} view={view} of={report}>
          <View board={board} />
        </Tabs>
      )}
    </Reported>
  );
}

function ForOrganiser({ view }: { view: string }) {
  const report = useLive(askOffice, OFTEN);
  return (
    <Reported of={report}>
      {(office) => (
        <Tabs board={office.board} view={view} of={report}>
          {view === "office" ? <Office office={office} /> : <Standings board={office.board} />}
        </Tabs>
      )}
    </Reported>
  );
}

export function Tourneys({ rest: [id, view = "", first, second] }: { rest: string[] }) {
  if (!id) return <List />;
  if (view === "table") return <Bench table={Number(first)} onward={second === "next"} />;
  if (view === "screen") return <Projector />;
  if (organises()) {
    if (id === "new" || view === "plan") return <Planning fresh={id === "new"} />;
    if (view === "result") return <Result round={Number(first)} table={Number(second)} />;
    if (view === "office" || view === "standings") return <ForOrganiser view={view} />;
  }
  return <ForAnyone view={view === "standings" || view === "seating" ? view : "me"} />;
}
