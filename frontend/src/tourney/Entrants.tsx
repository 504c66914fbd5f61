/** Who plays: a pasted list, the club's own players, and the pairs to keep apart. */

import { useEffect, useState } from "preact/hooks";
import { order } from "../club/api";
import { club } from "../club/club";
import { Offers } from "../club/names";
import { Field, Select } from "../club/pieces";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { Fold } from "./pieces";
import type { Plan } from "./wire";

const PAUSE = 250;

export const readNames = (players: string) => order<string[]>("/names", { players });

/** The names in a list, as the host reads them. */
export function useNames(text: string): string[] {
  const [names, setNames] = useState<string[]>([]);
  useEffect(() => {
    let wanted = true;
    const read = () => readNames(text).then((read) => wanted && setNames(read), Boolean);
    const timer = setTimeout(read, PAUSE);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text]);
  return names;
}

interface Props {
  plan: Pick<Plan, "players" | "apart">;
  names: string[];
  set(changes: Partial<Plan>): void;
}

export function Entrants({ plan: { players }, names, set }: Props) {
  const [typed, setTyped] = useState("");
  const lines = players.split("\n").filter((line) => line.trim());
  function add(name: string) {
    // A list on one line is read by other rules than one of many.
    set({ players: [...(lines.length === 1 && names.length > 1 ? names : lines), name].join("\n") });
    setTyped("");
  }
  return (
    <>
      <label class="club-field">
        <span>{t("tourney-form.players", { n: names.length })}</span>
        <textarea
          class="field"
          name="players"
          rows={6}
          required
          maxLength={8000}
          spellcheck={false}
          placeholder={t("tourney-form.paste")}
          value={players}
          data-names={names.length}
          onInput={({ currentTarget }) => set({ players: currentTarget.value })}
        />
      </label>
      {club().players.length > 0 && (
        <Fold part="roster" title={t("tourney-form.roster")}>
          <Field label={t("tourney-form.find")} name="find" type="search" value={typed} onText={setTyped} />
          <Offers
            players={club().players}
            typed={typed}
            taken={[...names, ...lines]}
            onPick={({ name }) => add(name)}
          />
        </Fold>
      )}
    </>
  );
}

export function Pairs({ plan: { apart }, names, set }: Props) {
  const [first, setFirst] = useState("");
  const options = (but: string[]) => [
    ["", "—"] as const,
    ...[...new Set(names)].flatMap((name) => (but.includes(name) ? [] : [[name, name] as const])),
  ];
  function pair(second: string) {
    set({ apart: [...apart, [first, second]] });
    setFirst("");
  }
  return (
    <Fold part="apart" title={t("tourney-apart", { n: apart.length })}>
      <p class="muted">{t("tourney-apart.about")}</p>
      {apart.map((two) => (
        <div key={two.join("\n")} class="row">
          <bdi class="grow">{two.join(" — ")}</bdi>
          <Button
            kind="quiet"
            icon="close"
            label={t("tourney-apart.drop", { names: two.join(" — ") })}
            onClick={() => set({ apart: apart.filter((other) => other !== two) })}
          />
        </div>
      ))}
      <Select
        label={t("tourney-apart.one")}
        name="one"
        value={first}
        options={options([])}
        onChange={setFirst}
      />
      {first && (
        <Select
          label={t("tourney-apart.other")}
          name="other"
          value=""
          options={options([first, ...apart.filter((two) => two.includes(first)).flat()])}
          onChange={pair}
        />
      )}
    </Fold>
  );
}
