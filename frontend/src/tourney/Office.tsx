/** The organiser's page: each table's state, the links, and what can still be changed. */

import { at } from "../club/club";
import { SharedLink } from "../club/links";
import { PageLink } from "../club/pieces";
import { edition } from "../edition";
import { t } from "../i18n";
import { Opens } from "../lobby/Opens";
import { go } from "../route";
import { Button } from "../ui/Button";
import { askTwice } from "../ui/Dialog";
import { Switch } from "../ui/Fields";
import { toast } from "../ui/Toast";
import { act, page } from "./api";
import { keepLink } from "./Bench";
import { currentRound, roundName } from "./board";
import { Final } from "./Final";
import { Fold } from "./pieces";
import { Substitution } from "./Substitution";
import type { Office as Answer } from "./wire";

function JudgeLink({ table, secret }: { table: number; secret: string }) {
  async function revoke() {
    if (!(await askTwice(t("tourney-revoke.sure"), t("tourney-revoke")))) return;
    if (await act({ type: "revoke-judge", table })) toast(t("tourney-revoke.done"));
  }
  function here() {
    keepLink(table, secret);
    go(page("table", table));
  }
  return (
    <div class="stack">
      <p class="muted">{t(edition.byNumber ? "tourney-link.judge" : "tourney-link.pocket")}</p>
      {edition.byNumber && <SharedLink path={page("table", table)} fragment={`judge=${secret}`} />}
      <Button icon="console" data-do="judge-here" onClick={here}>
        {t("tourney-link.here")}
      </Button>
      {edition.byNumber && (
        <Button kind="quiet" data-do="revoke" onClick={revoke}>
          {t("tourney-revoke")}
        </Button>
      )}
    </div>
  );
}

const Links = ({ secrets }: Answer) => (
  <div class="club-actions">
    {edition.byNumber && (
      <Opens
        icon="phones"
        heading={t("tourney-link")}
        data-do="players-link"
        body={() => (
          <div class="stack">
            <p class="muted">{t("tourney-link.players")}</p>
            <SharedLink path={page()} />
          </div>
        )}
      >
        {t("tourney-link")}
      </Opens>
    )}
    {secrets.map((secret, at) => (
      <Opens
        key={at}
        icon="gavel"
        heading={t("tourney-judge", { table: at + 1 })}
        data-do={`judge-${at + 1}`}
        body={() => <JudgeLink table={at + 1} secret={secret} />}
      >
        {t("tourney-judge", { table: at + 1 })}
      </Opens>
    ))}
  </div>
);

const Rounds = ({ board, states }: Answer) => (
  <div class="stack club-games">
    {states.map((tables, at) => (
      <Fold
        key={at}
        part={`round-${at + 1}`}
        open={at + 1 === currentRound(board) || tables.includes("playing")}
        title={
          <>
            <b class="grow">{roundName(board, at + 1)}</b>
            <span class="muted">
              {t("tourney-played", {
                played: tables.filter((one) => one === "done").length,
                games: tables.length,
              })}
            </span>
          </>
        }
      >
        <ul class="tourney-rows">
          {tables.map((state, table) => (
            <li key={table} class="row" data-fixture={`${at + 1}-${table + 1}`} data-state={state}>
              <span class="grow">
                {t("tourney-table", { table: table + 1 })}
                <span class="muted tourney-line">{t(`tourney-state.${state}`)}</span>
              </span>
              <PageLink class="button" to={page("result", at + 1, table + 1)}>
                {t(state === "done" ? "tourney-result.correct" : "tourney-result")}
              </PageLink>
            </li>
          ))}
        </ul>
      </Fold>
    ))}
  </div>
);

export function Office({ office }: { office: Answer }) {
  const { board } = office;
  async function hide(on: boolean) {
    if (on || (await askTwice(t("tourney-hide.sure"), t("tourney-hide.open"))))
      await act({ type: "hide", on });
  }
  async function drop() {
    if (!(await askTwice(t("tourney-drop.sure", { name: board.name }), t("tourney-drop")))) return;
    if (await act({ type: "drop-tourney" })) go(at("tourneys"));
  }
  return (
    <>
      <Links {...office} />
      <div data-setting="hidden">
        <Switch on={board.hidden} onChange={hide}>
          {t("tourney-hide")}
        </Switch>
      </div>
      <div class="row fill">
        <Opens
          heading={t("tourney-substitute")}
          data-do="substitute"
          body={(close) => <Substitution office={office} onDone={close} />}
        >
          {t("tourney-substitute")}
        </Opens>
        <Opens
          kind={!currentRound(board) && board.seating.length === board.main ? "primary" : "plain"}
          heading={t("tourney-final")}
          data-do="final"
          body={(close) => <Final board={board} onDone={close} />}
        >
          {t("tourney-final")}
        </Opens>
        <PageLink class="button" to={page("plan")} data-do="plan">
          {t("tourney-plan")}
        </PageLink>
      </div>
      <Rounds {...office} />
      <Button kind="quiet" data-do="drop-tourney" onClick={drop}>
        {t("tourney-drop")}
      </Button>
    </>
  );
}
