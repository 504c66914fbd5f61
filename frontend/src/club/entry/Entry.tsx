/** Typing a result in, or correcting one. */

import "./entry.css";
import { useMemo } from "preact/hooks";
import { t } from "../../i18n";
import { factsOf, roles } from "../../library";
import { randomId } from "../../net/identity";
import { go } from "../../route";
import { kept } from "../../storage";
import { Button } from "../../ui/Button";
import { askTwice } from "../../ui/Dialog";
import { Choice } from "../../ui/Fields";
import { toast } from "../../ui/Toast";
import { act, clubId, parts, useReport } from "../api";
import { at, chooseSeason, club } from "../club";
import { Field, Form, Reported, Select, seasonOptions } from "../pieces";
import type { GameRow } from "../wire";
import { blank, commandOf, type Draft, draftOf, isUsual, NAMES, withSeat, withWinner } from "./draft";
import { Points } from "./Points";
import { OtherTable, Seats } from "./Seats";

const typing = kept<Draft | null>("club-result", null, clubId);
export const correcting = kept<Draft | null>("club-correction", null, () => parts().join("/"));

interface Props {
  first: Draft;
  held: typeof typing;
  fresh?: boolean;
  /** The page that follows. */
  back?: string;
}

export function Entry({ first, held, fresh, back = at("games") }: Props) {
  const draft = held.value ?? first;
  const { seats, winner, season = club().current } = draft;
  function change(to: Draft | null) {
    held.value = to;
  }
  const sides = new Set(seats.map(({ role, team }) => (roles().includes(role) ? factsOf(role).team : team)));
  const winners = [...new Set(["town", "mafia", ...sides, "draw"])] as string[];
  const movers = [...seats.entries()].filter(
    ([, seat]) => seat.first_killed || typeof seat.blacks_named === "number",
  );
  async function save() {
    const command = commandOf(draft);
    const cursor = seats.findIndex(({ player }) => !player.trim());
    if (cursor >= 0) {
      change({ ...draft, brush: NAMES, cursor });
      return toast(t("refusal-result-no-player", { seat: cursor + 1 }));
    }
    if (!winner) return toast(t("club-entry.no-winner"));
    if (typeof command === "number") return toast(t("refusal-club-points", { seat: command }));
    if (
      !isUsual(draft) &&
      (fresh || isUsual(first)) &&
      !(await askTwice(t("club-entry.unusual"), t("club-save")))
    )
      return;
    change(draft);
    if (!(await act(command))) return;
    change(null);
    chooseSeason(season);
    toast(t("club-entry.saved"));
    go(back);
  }
  async function discard() {
    if (held.value && !(await askTwice(t("club-entry.discard"), t("club-entry.reset")))) return;
    change(null);
    go(back);
  }
  return (
    <div class="club-typing">
      <h2 class="unseen">{t(fresh ? "club-enter" : "club-correct")}</h2>
      <Seats draft={draft} change={change} />
      <Form onSubmit={save}>
        {movers.map(([place, seat]) => (
          <Choice
            key={place}
            legend={t("club-entry.named", { name: seat.player || place + 1 })}
            value={seat.blacks_named ?? null}
            options={[[null, t("club-entry.no-move")], ...[0, 1, 2, 3].map((n) => [n, String(n)] as const)]}
            onChange={(n) => change(withSeat(draft, place, { blacks_named: n }))}
          />
        ))}
        <Choice
          stacked={winners.length > 3}
          legend={t("club-entry.winner")}
          value={winner}
          options={winners.map(
            (side) => [side, t(side === "draw" ? "winner-draw" : `team-${side}`)] as const,
          )}
          onChange={(side) => change(withWinner(draft, side))}
        />
        <details class="panel" data-part="points">
          <summary>{t("club-entry.points")}</summary>
          <Points draft={draft} change={change} />
        </details>
        <details class="panel" data-part="more">
          <summary>{t("club-entry.more")}</summary>
          <div class="stack">
            <Field
              label={t("club-entry.date")}
              name="date"
              type="date"
              value={draft.date ?? ""}
              onText={(date) => change({ ...draft, date })}
            />
            <Select
              label={t("club-season")}
              name="season"
              value={season}
              options={seasonOptions()}
              onChange={(to) => change({ ...draft, season: to })}
            />
            <OtherTable draft={draft} change={change} />
          </div>
        </details>
        <div class="row fill">
          <Button data-do="discard" onClick={discard}>
            {t("club-entry.reset")}
          </Button>
          <Button type="submit" kind="primary" data-do="save-result">
            {t("club-save")}
          </Button>
        </div>
      </Form>
    </div>
  );
}

export const NewResult = () => <Entry first={useMemo(() => blank(randomId(9)), [])} held={typing} fresh />;

export function Correction({ game }: { game: string }) {
  const report = useReport<GameRow>(`/games/${game}`);
  if (report.failure?.refusal.code === "club-no-game")
    return <Entry first={blank(game)} held={correcting} fresh />;
  return <Reported of={report}>{(row) => <Entry first={draftOf(row)} held={correcting} />}</Reported>;
}
