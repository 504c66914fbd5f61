/** What the club's pages have in common. */

import type { ComponentChildren, ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { language, t } from "../i18n";
import { go, href } from "../route";
import { Button } from "../ui/Button";
import { failureText, type Report, refresh } from "./api";
import { ALL_TIME, at, chooseSeason, club, season } from "./club";
import type { Prize } from "./wire";

export const points = (amount: string | number) =>
  Number(amount).toLocaleString(language.value, { maximumFractionDigits: 3 }).replace("-", "−");

export const share = (part: number, whole: number) => `${Math.round((100 * part) / (whole || 1))}%`;

export const day = (date: string) =>
  new Date(`${date}T12:00`).toLocaleDateString(language.value, { dateStyle: "medium" });

export const today = () => new Date().toLocaleDateString("sv");

interface LinkProps {
  to: string;
  class?: string;
  children: ComponentChildren;
}

export function PageLink({ to, ...rest }: LinkProps) {
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  }
  return <a {...rest} href={href(to)} onClick={follow} />;
}

export const PlayerLink = ({ id, name }: { id: number; name: string }) => (
  <PageLink class="club-name" to={at("players", id)}>
    <bdi>{name}</bdi>
  </PageLink>
);

/** A report's answer, or why there is none yet. */
export function Reported<Answer>(props: { of: Report<Answer>; children(answer: Answer): ComponentChildren }) {
  const { answer, failure } = props.of;
  if (answer !== undefined) return <>{props.children(answer)}</>;
  if (!failure) {
    return (
      <p class="muted" role="status" data-loading>
        {t("club-loading")}
      </p>
    );
  }
  return (
    <div class="stack" role="alert">
      <p class="error">{failureText(failure)}</p>
      <Button data-do="retry" onClick={refresh}>
        {t("club-retry")}
      </Button>
    </div>
  );
}

interface SelectProps<Value> {
  label: string;
  name: string;
  value: Value;
  options: readonly (readonly [Value, string])[];
  onChange(value: Value): void;
}

export function Select<Value>({ label, name, value, options, onChange }: SelectProps<Value>) {
  return (
    <label class="club-field">
      <span>{label}</span>
      <select
        class="field"
        name={name}
        value={options.findIndex(([one]) => one === value)}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex]?.[0] as Value)}
      >
        {options.map(([one, text], place) => (
          <option key={String(one)} value={place}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export const seasonOptions = () => [...club().seasons].reverse().map(({ id, name }) => [id, name] as const);

export const SeasonPicker = () =>
  club().seasons.length > 1 ? (
    <Select
      label={t("club-season")}
      name="season"
      value={season()}
      options={[...seasonOptions(), [ALL_TIME, t("club-season.all")]]}
      onChange={chooseSeason}
    />
  ) : null;

/** Runs one piece of work at a time, so that a second tap does nothing. */
export function useBusy() {
  const [busy, setBusy] = useState(false);
  async function run(work: () => Promise<unknown>) {
    if (busy) return;
    setBusy(true);
    await work().finally(() => setBusy(false));
  }
  return [busy, run] as const;
}

/** The first rows of a long list, and the button that shows more. */
export function useFirst<Row>(rows: readonly Row[], step = 50) {
  const [count, setCount] = useState(step);
  const more = rows.length > count && (
    <Button data-do="more" onClick={() => setCount(count * 4)}>
      {t("club-more", { n: rows.length - count })}
    </Button>
  );
  return [rows.slice(0, count), more] as const;
}

export const cardName = ({ role, face }: { role: string; face?: string }) =>
  face || club().faces[role] || t("card-name", { role });

export const prizeTitle = ({ role }: Prize) =>
  role ? t("club-award.card", { card: club().faces[role] ?? t("card-short", { role }) }) : t("club-award");

type FieldProps = Omit<ComponentProps<"input">, "onInput" | "value" | "type" | "role" | "list"> & {
  label: string;
  value: string;
  type?: "date" | "search";
  onText(text: string): void;
};

export const Field = ({ label, onText, ...rest }: FieldProps) => (
  <label class="club-field">
    <span>{label}</span>
    <input
      class="field"
      autocomplete="off"
      {...(rest as object)}
      onInput={({ currentTarget }) => onText(currentTarget.value)}
    />
  </label>
);

export function Form({ onSubmit, children }: { onSubmit(): Promise<unknown>; children: ComponentChildren }) {
  const [busy, run] = useBusy();
  function submit(event: Event) {
    event.preventDefault();
    void run(onSubmit);
  }
  return (
    <form class="stack" aria-busy={busy} onSubmit={submit}>
      {children}
    </form>
  );
}

interface TextFormProps {
  label: string;
  name: string;
  action: string;
  initial?: string;
  onSubmit(text: string): Promise<unknown>;
}

/** One line of text and its button. */
export function TextForm({ label, name, action, initial = "", onSubmit }: TextFormProps) {
  const [text, setText] = useState(initial);
  return (
    <Form onSubmit={async () => (await onSubmit(text)) && !initial && setText("")}>
      <div class="row club-inline">
        <Field label={label} name={name} required maxLength={1500} value={text} onText={setText} />
        <Button type="submit" data-do={`save-${name}`}>
          {action}
        </Button>
      </div>
    </Form>
  );
}
