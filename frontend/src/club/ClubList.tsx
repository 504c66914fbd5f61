/** This device's clubs, and founding one. */

import { t } from "../i18n";
import { randomId } from "../net/identity";
import { go } from "../route";
import { kept } from "../storage";
import { Button } from "../ui/Button";
import { askTwice } from "../ui/Dialog";
import { request, tried } from "./api";
import { type Known, known, latestFirst, note } from "./known";
import { PageLink, useBusy } from "./pieces";
import type { ClubMade, NewClub } from "./wire";

/** The secret is written down before it is sent, so that a second try founds the same club. */
const draft = kept("new-club", { name: "", secret: "" }, () => "");

async function found(): Promise<void> {
  const body: NewClub = { ...draft.value, season: String(new Date().getFullYear()) };
  body.secret ||= randomId(24);
  draft.value = body;
  const { id } = await request<ClubMade>("", body);
  note(id, { name: body.name, secret: body.secret });
  draft.value = { name: "", secret: "" };
  go(`/${id}`);
}

async function forget(id: string, { name, secret }: Known): Promise<void> {
  if (await askTwice(t(secret ? "club-forget.organiser" : "club-forget.reader", { name }), t("club-forget")))
    known.drop(id);
}

export function ClubList() {
  const [busy, run] = useBusy();
  const clubs = latestFirst();
  return (
    <>
      {clubs.length ? (
        <ul class="stack">
          {clubs.map(([id, one]) => (
            <li key={id} class="panel row">
              <PageLink class="club-entry grow" to={`/${id}`} data-club={id}>
                <b>{one.name}</b>
                <span class="muted">{t(one.secret ? "club-mine.organiser" : "club-mine.reader")}</span>
              </PageLink>
              <Button kind="quiet" data-do="forget" onClick={() => forget(id, one)}>
                {t("club-forget")}
              </Button>
            </li>
          ))}
        </ul>
      ) : (
        <p>{t("club-about")}</p>
      )}
      <form
        class="panel stack"
        aria-busy={busy}
        onSubmit={(event) => {
          event.preventDefault();
          void run(() => tried(found()));
        }}
      >
        <h2>{t("club-found")}</h2>
        <label class="club-field">
          <span>{t("club-name")}</span>
          <input
            class="field"
            name="club"
            required
            maxLength={60}
            autocomplete="off"
            value={draft.value.name}
            onInput={({ currentTarget }) => {
              draft.value = { ...draft.value, name: currentTarget.value };
            }}
          />
        </label>
        <Button type="submit" kind="primary" data-do="found">
          {t("club-found.do")}
        </Button>
      </form>
    </>
  );
}
