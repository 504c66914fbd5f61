/** Bringing in a spreadsheet: a preview first, then all of it or nothing. */

import { useState } from "preact/hooks";
import { language, t } from "../i18n";
import { ChooseFiles } from "../party/ChooseFiles";
import { go } from "../route";
import { Button } from "../ui/Button";
import { askTwice } from "../ui/Dialog";
import { Switch } from "../ui/Fields";
import { toast } from "../ui/Toast";
import { act, Failure, failureText, order, refresh, tried, useReport } from "./api";
import { at, chooseSeason, club, seasonName } from "./club";
import { inBase64 } from "./files";
import { cardName, Select, seasonOptions, today, useBusy } from "./pieces";
import { type Desk, FILE_BYTES, type Preview } from "./wire";

const NAMED = 30;

const some = (names: readonly string[]) =>
  names.slice(0, NAMED).join(", ") + (names.length > NAMED ? "…" : "");

function Found({ games, known, newcomers, matched, notes, first }: Preview) {
  return (
    <>
      <p>
        <b>{t("club-import.games", { n: games })}</b> {known > 0 && t("club-import.known", { n: known })}
      </p>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {newcomers.length > 0 && (
        <p class="muted">{t("club-import.newcomers", { n: newcomers.length, names: some(newcomers) })}</p>
      )}
      {matched.length > 0 && (
        <p class="muted">
          {t("club-import.matched", { names: some(matched.map((pair) => pair.join(" → "))) })}
        </p>
      )}
      {first.length > 0 && (
        <p class="muted">
          {t("club-import.first", {
            names: some(first.map(([name, role]) => `${name} (${cardName({ role })})`)),
          })}
        </p>
      )}
    </>
  );
}

function Earlier() {
  const imports = useReport<Desk>("/desk", order).answer?.imports ?? [];
  if (!imports.length) return null;
  async function undo(batch: string, n: number) {
    if (await askTwice(t("club-imports.sure", { n }), t("club-drop")))
      await act({ type: "drop-import", batch });
  }
  return (
    <section class="stack">
      <h2>{t("club-imports")}</h2>
      {imports.map(({ id, games, season }) => (
        <div key={id} class="row">
          <span class="grow">
            {seasonName(season)} · {t("club-games", { n: games })}
          </span>
          <Button data-do="drop-import" onClick={() => undo(id, games)}>
            {t("club-drop")}
          </Button>
        </div>
      ))}
    </section>
  );
}

export function Import() {
  const [file, setFile] = useState<{ name: string; data?: string; preview: Partial<Preview> }>();
  const [season, setSeason] = useState(club().current);
  const [older, setOlder] = useState(true);
  const [busy, run] = useBusy();
  const upload = (data: string, save: boolean) =>
    order<Preview>("/import", { data, save, season, language: language.value, date: older ? "" : today() });
  async function look(chosen: File) {
    const { name, size } = chosen;
    setFile(undefined);
    if (size > FILE_BYTES)
      return setFile({ name, preview: { error: t("club-import.large", { n: FILE_BYTES / 1e6 }) } });
    try {
      const data = await inBase64(chosen);
      setFile({ name, data, preview: await upload(data, false) });
    } catch (error) {
      setFile({
        name,
        preview: { error: error instanceof Failure ? failureText(error) : t("club-import.unread") },
      });
    }
  }
  async function save(name: string, data: string) {
    const preview = await upload(data, true);
    if (preview.error) return setFile({ name, preview });
    toast(t("club-import.done", { n: preview.games }));
    chooseSeason(season);
    refresh();
    go(at());
  }
  return (
    <>
      <h2>{t("club-import")}</h2>
      {!file && <p class="muted">{t("club-import.about", { n: FILE_BYTES / 1e6 })}</p>}
      <ChooseFiles
        kind={file ? "plain" : "primary"}
        name="table"
        accept=".csv,.tsv,.txt,.xlsx,text/csv"
        disabled={busy}
        onFiles={([one]) => run(() => look(one))}
      >
        {t("club-import.choose")}
      </ChooseFiles>
      <div class="stack" role="status" data-preview>
        {file && <h3>{file.name}</h3>}
        {file?.preview.error && (
          <p class="error">
            {file.preview.error} {t("club-import.nothing")}
          </p>
        )}
        {file && !file.preview.error && <Found {...(file.preview as Preview)} />}
        {busy && <p class="muted">{t("club-import.busy")}</p>}
      </div>
      {file?.data && Boolean(file.preview.games) && (
        <>
          {club().seasons.length > 1 && (
            <Select
              label={t("club-season")}
              name="season"
              value={season}
              options={seasonOptions()}
              onChange={setSeason}
            />
          )}
          {club().seasons.some(({ games }) => games) && (
            <Switch on={older} onChange={setOlder}>
              {t("club-import.older")}
            </Switch>
          )}
          <Button
            kind="primary"
            data-do="save-import"
            disabled={busy}
            onClick={() => run(() => tried(save(file.name, file.data as string)))}
          >
            {t("club-import.save")}
          </Button>
        </>
      )}
      <Earlier />
    </>
  );
}
