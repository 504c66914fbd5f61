/** A season's name and every number of its scoring. */

import { t } from "../i18n";
import { go } from "../route";
import { kept } from "../storage";
import { Button } from "../ui/Button";
import { Choice, Switch } from "../ui/Fields";
import { toast } from "../ui/Toast";
import { amountOf, asTyped } from "./amounts";
import { act, parts } from "./api";
import { at, club } from "./club";
import { Form, Select, TextForm } from "./pieces";
import type { Scoring, SeasonInfo } from "./wire";

type Key = keyof Scoring;
export type TypedScoring = Record<Key, unknown>;
/** A `?` may be left empty. */
type Kind = "points" | "points?" | "any" | "penalty" | "penalty?" | "count" | "count?" | "switch";

const GROUPS: Record<string, Partial<Record<Key, Kind>>> = {
  base: { win: "points", loss: "any", draw: "any", final_factor: "points" },
  move: {
    best_move: "points",
    sheriff_discount: "points",
    best_move_stacks: "switch",
    best_move_cap: "points?",
  },
  extras: {
    extras_max: "points",
    extras_step: "points",
    extras_recipients: "count",
    chief_extra: "points?",
    chief_recipients: "count?",
  },
  penalties: {
    removal: "penalty",
    decisive_removal: "penalty?",
    team_defeat: "penalty",
    blunder: "penalty",
    tech_fouls: "penalty",
    failed_lift_penalty: "penalty",
    discipline_in_extras: "switch",
  },
  ci: {
    ci_cap: "points",
    ci_share: "points",
    ci_min_b: "count?",
    ci_win_share: "points",
    ci_needs_black: "switch",
  },
  awards: { awards_min_games: "count" },
};
const KINDS = Object.values(GROUPS).flatMap((group) => Object.entries(group)) as [Key, Kind][];

/** Its numbers may be any text, until it is saved. */
const draft = kept<TypedScoring | null>("club-scoring", null, () => parts().join("/"));
const typedTeams = kept<string | null>("club-teams", null, () => parts().join("/"));

/** Undefined: it will not do. */
function read(value: unknown, kind: Kind): unknown {
  const text = String(value ?? "").trim();
  if (kind === "switch") return value;
  if (!text) return kind.endsWith("?") ? null : undefined;
  if (kind.startsWith("count")) return /^\d{1,3}$/.test(text) ? Number(text) : undefined;
  const amount = amountOf(text, kind.startsWith("penalty"));
  return amount === null || (kind.startsWith("points") && Number(amount) < 0) ? undefined : amount;
}

export function scoringOf(values: TypedScoring): Scoring | null {
  const entries = KINDS.map(([key, kind]) => {
    const value = values[key];
    return [key, Array.isArray(value) ? value.map((one) => read(one, kind)) : read(value, kind)] as const;
  });
  return entries.flat(2).includes(undefined)
    ? null
    : ({ ...values, ...Object.fromEntries(entries) } as Scoring);
}

function Setting({
  name,
  kind,
  value,
  onChange,
}: {
  name: string;
  kind: Kind;
  value: unknown;
  onChange(value: unknown): void;
}) {
  const [key, place] = name.split("-");
  const label = t(place ? `club-scoring.${key}-${place}` : `club-scoring.${key}`);
  if (kind === "switch") {
    return (
      <Switch on={Boolean(value)} onChange={onChange}>
        {label}
      </Switch>
    );
  }
  return (
    <label class="row club-setting">
      <span class="grow">{label}</span>
      <input
        class="field"
        name={name}
        inputMode={kind === "any" ? "text" : "decimal"}
        autocomplete="off"
        placeholder={kind.endsWith("?") ? "—" : ""}
        aria-invalid={read(value, kind) === undefined}
        value={asTyped(String(value ?? ""))}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

export function ScoringFields({ values, set }: { values: TypedScoring; set(changes: object): void }) {
  const editions = Object.entries(club().editions);
  const [edition = ""] =
    editions.find(([, one]) => JSON.stringify(one) === JSON.stringify(scoringOf(values))) ?? [];
  return (
    <>
      <Select
        label={t("club-edition")}
        name="edition"
        value={edition}
        options={[
          ...editions.map(([name]) => [name, t(`club-edition.${name}`)] as const),
          ...(edition ? [] : [["", t("club-edition.own")] as const]),
        ]}
        onChange={(name) => set(club().editions[name] ?? {})}
      />
      <p class="muted">{t("club-edition.about")}</p>
      {Object.entries(GROUPS).map(([group, kinds]) => (
        <section key={group} class="panel stack">
          <h3>{t(`club-scoring-group.${group}`)}</h3>
          {group === "awards" && (
            <Choice
              stacked
              legend={t("club-awards-by")}
              value={values.awards_by}
              options={["extras", "average"].map((by) => [by, t(`club-awards-by.${by}`)] as const)}
              onChange={(by) => set({ awards_by: by })}
            />
          )}
          {(Object.entries(kinds) as [Key, Kind][]).map(([key, kind]) => {
            const value = values[key];
            if (!Array.isArray(value))
              return (
                <Setting
                  key={key}
                  name={key}
                  kind={kind}
                  value={value}
                  onChange={(to) => set({ [key]: to })}
                />
              );
            return [...value.keys()].map((place) => (
              <Setting
                key={`${key}-${place + 1}`}
                name={`${key}-${place + 1}`}
                kind={kind}
                value={value[place]}
                onChange={(to) => set({ [key]: value.map((old, each) => (each === place ? to : old)) })}
              />
            ));
          })}
        </section>
      ))}
    </>
  );
}

function Numbers({ season: { id, scoring } }: { season: SeasonInfo }) {
  const values = draft.value ?? scoring;
  function set(changes: object) {
    draft.value = { ...values, ...changes };
  }
  async function save() {
    const chosen = scoringOf(values);
    document.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    if (!chosen) return toast(t("club-scoring-wrong"));
    if (!(await act({ type: "set-season", season: id, scoring: chosen }))) return;
    draft.value = null;
    toast(t("club-scoring-saved"));
  }
  return (
    <Form onSubmit={save}>
      <ScoringFields values={values} set={set} />
      {draft.value && (
        <div class="row fill club-foot">
          <Button
            onClick={() => {
              draft.value = null;
            }}
          >
            {t("cancel")}
          </Button>
          <Button type="submit" kind="primary" data-do="save-scoring">
            {t("club-save")}
          </Button>
        </div>
      )}
    </Form>
  );
}

function Teams({ season: { id, teams } }: { season: SeasonInfo }) {
  const text = typedTeams.value ?? teams.map((team) => team.join(", ")).join("\n");
  async function save() {
    if (!(await act({ type: "set-season", season: id, teams: text }))) return;
    typedTeams.value = null;
    toast(t("club-scoring-saved"));
  }
  return (
    <Form onSubmit={save}>
      <label class="stack">
        <h3>{t("club-teams")}</h3>
        <span class="muted">{t("club-teams.about")}</span>
        <textarea
          class="field"
          name="teams"
          rows={Math.max(2, text.split("\n").length)}
          value={text}
          onInput={({ currentTarget }) => {
            typedTeams.value = currentTarget.value;
          }}
        />
      </label>
      {typedTeams.value !== null && (
        <Button type="submit" kind="primary" data-do="save-teams">
          {t("club-save")}
        </Button>
      )}
    </Form>
  );
}

export function Season({ season }: { season: SeasonInfo }) {
  const { id, name, games } = season;
  const past = id !== club().current;
  return (
    <>
      <h2>{t("club-seasons.open")}</h2>
      <TextForm
        label={t("club-season")}
        name="season"
        action={t("club-seasons.rename")}
        initial={name}
        onSubmit={(to) => act({ type: "set-season", season: id, name: to })}
      />
      {past && (
        <Button data-do="make-current" onClick={() => act({ type: "set-season", season: id, current: true })}>
          {t("club-seasons.resume")}
        </Button>
      )}
      {past && !games && (
        <Button
          data-do="drop-season"
          onClick={async () => (await act({ type: "drop-season", season: id })) && go(at("manage"))}
        >
          {t("club-drop")}
        </Button>
      )}
      <Numbers season={season} />
      <Teams season={season} />
    </>
  );
}
