/** Making a tournament, or changing what is still to come of one. */

import { useState } from "preact/hooks";
import { ask, failureText, parts, refresh, useReport } from "../club/api";
import { at, club } from "../club/club";
import { Field, Form, Reported } from "../club/pieces";
import { ScoringFields, scoringOf, type TypedScoring } from "../club/Season";
import { t } from "../i18n";
import { randomId } from "../net/identity";
import { go } from "../route";
import { kept } from "../storage";
import { Button } from "../ui/Button";
import { Choice, Switch } from "../ui/Fields";
import type { HouseRules } from "../wire";
import { HOUSE_RULE_VALUES } from "../wire-rules";
import { api, askOffice, orderOnce, tourneyId } from "./api";
import { Entrants, Pairs, readNames, useNames } from "./Entrants";
import { Count, Fold } from "./pieces";
import { type Calendar, MOST_ROUNDS, type Obstacle, type Plan, type Planned, SEATS } from "./wire";

const [USUAL_ROUNDS, LOOK_EVERY] = [10, 250];

/** With 0 `tables`, as many as the players fill. */
type Draft = Omit<Plan, "scoring"> & { id: string; scoring: TypedScoring };

const held = kept<Draft | null>("tourney-plan", null, () => parts().join("/"));

const blank = (): Draft => ({
  id: randomId(4),
  name: "",
  players: "",
  tables: 0,
  rounds: USUAL_ROUNDS,
  scoring: club().seasons.find(({ id }) => id === club().current)?.scoring as TypedScoring,
  apart: [],
  rules: {},
  judges: "",
  hidden: false,
});

const obstacleText = ({ refusal: { code, seat, n }, names: [one, other] }: Obstacle) =>
  t(`refusal-${code}`, { seat: one ?? seat, n: other ?? n });

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : a);

function shares(players: number, tables: number, rounds: number): string {
  if (players < SEATS) return t("refusal-seating-few-players", { n: SEATS });
  const [games, resting] = [(rounds * tables * SEATS) / players, players - tables * SEATS];
  const every = players / gcd(players, tables * SEATS);
  return [
    Number.isInteger(games)
      ? t("tourney-form.games", { n: games })
      : t("seating-unequal", { fewest: Math.floor(games), most: Math.ceil(games), every }),
    resting ? t("tourney-form.resting", { n: resting }) : "",
  ].join(" ");
}

function PlanForm({ first, options, fresh }: { first: Draft; options: Calendar["options"]; fresh: boolean }) {
  const draft = held.value ?? first;
  const names = useNames(draft.players);
  const [progress, setProgress] = useState<number | null>(null);
  const [complaint, complain] = useState("");
  const [redraw, setRedraw] = useState(false);
  const fill = (players: number) => Math.max(1, Math.floor(players / SEATS));
  const tablesFor = (players: number) => Math.min(draft.tables || fill(players), fill(players));
  function set(changes: Partial<Draft>) {
    held.value = { ...draft, ...changes };
  }
  async function save() {
    const [{ id, ...plan }, scoring] = [draft, scoringOf(draft.scoring)];
    complain(scoring ? "" : t("club-scoring-wrong"));
    if (!scoring) return;
    set({});
    setProgress(0);
    const moved = (share: number) => setProgress((old) => (old === null ? old : Math.max(old, share)));
    const timer = setInterval(() => ask<number>(api("/progress", id)).then(moved, Boolean), LOOK_EVERY);
    try {
      const tables = tablesFor((await readNames(plan.players)).length);
      const { obstacle } = await orderOnce<Planned>(api("/plan", id), {
        plan: { ...plan, tables, scoring },
        redraw,
      });
      if (obstacle) return complain(obstacleText(obstacle));
      held.value = null;
      refresh();
      go(at("tourneys", id, "office"));
    } catch (error) {
      complain(failureText(error));
    } finally {
      clearInterval(timer);
      setProgress(null);
    }
  }
  function discard() {
    held.value = null;
    go(fresh ? at("tourneys") : at("tourneys", draft.id, "office"));
  }
  return (
    <Form onSubmit={save}>
      <h2>{t(fresh ? "tourney-new" : "tourney-plan")}</h2>
      {!fresh && <p class="muted">{t("tourney-plan.about")}</p>}
      <Field
        label={t("tourney-form.name")}
        name="name"
        required
        value={draft.name}
        onText={(name) => set({ name })}
      />
      <Entrants plan={draft} names={names} set={set} />
      <Count
        name={t("tourney-form.tables")}
        part="tables"
        value={tablesFor(names.length)}
        most={fill(names.length)}
        onChange={(tables) => set({ tables })}
      />
      <Count
        name={t("tourney-form.rounds")}
        part="rounds"
        value={draft.rounds}
        most={MOST_ROUNDS}
        onChange={(rounds) => set({ rounds })}
      />
      <p class="muted" role="status" data-shares>
        {shares(names.length, tablesFor(names.length), draft.rounds)}
      </p>
      <Pairs plan={draft} names={names} set={set} />
      <Fold part="judges" title={t("tourney-form.judges")}>
        <label class="club-field">
          <span>{t("tourney-form.judges-about")}</span>
          <textarea
            class="field"
            name="judges"
            rows={3}
            maxLength={2000}
            value={draft.judges}
            onInput={({ currentTarget }) => set({ judges: currentTarget.value })}
          />
        </label>
      </Fold>
      <Fold part="rules" title={t("tourney-form.rules")}>
        {(Object.keys(options) as (keyof HouseRules)[]).map((rule) => (
          <Choice<string | boolean | undefined>
            key={rule}
            stacked
            legend={t(`rule-${rule}`)}
            value={draft.rules[rule] ?? options[rule]}
            options={HOUSE_RULE_VALUES[rule].map((value) => [value, t(`rule-${rule}.${value}`)] as const)}
            onChange={(value) => set({ rules: { ...draft.rules, [rule]: value } })}
          />
        ))}
      </Fold>
      <Fold part="scoring" title={t("tourney-form.scoring")}>
        <ScoringFields
          values={draft.scoring}
          set={(changes) => set({ scoring: { ...draft.scoring, ...changes } })}
        />
      </Fold>
      <div data-setting="hidden">
        <Switch on={draft.hidden} onChange={(hidden) => set({ hidden })}>
          {t("tourney-hide")}
        </Switch>
      </div>
      {!fresh && (
        <Switch on={redraw} onChange={setRedraw}>
          {t("tourney-plan.redraw")}
        </Switch>
      )}
      <div class="stack club-foot">
        {complaint && (
          <p class="error" role="alert" data-complaint>
            {complaint}
          </p>
        )}
        {progress === null ? (
          <div class="row fill">
            <Button data-do="discard" onClick={discard}>
              {t("cancel")}
            </Button>
            <Button type="submit" kind="primary" data-do="save-plan">
              {t(fresh ? "tourney-form.seat" : "club-save")}
            </Button>
          </div>
        ) : (
          <label class="club-field">
            <span>{t("tourney-form.seating")}</span>
            <progress class="tourney-progress" value={progress} />
          </label>
        )}
      </div>
    </Form>
  );
}

export function Planning({ fresh }: { fresh: boolean }) {
  const first = async () => (fresh ? blank() : { ...(await askOffice()).plan, id: tourneyId() });
  const report = useReport("/tourneys", (path) => Promise.all([ask<Calendar>(path), first()]));
  return (
    <Reported of={report}>
      {([{ options }, draft]) => <PlanForm first={draft} options={options} fresh={fresh} />}
    </Reported>
  );
}
