/** The organiser's page: links, seasons, and the club itself. */

import { edition } from "../edition";
import { t } from "../i18n";
import { Opens } from "../lobby/Opens";
import { randomId } from "../net/identity";
import { go } from "../route";
import { Button } from "../ui/Button";
import { askTwice } from "../ui/Dialog";
import { toast } from "../ui/Toast";
import { act, clubId, order, secret, tried } from "./api";
import { at, club } from "./club";
import { known, note } from "./known";
import { SharedLink } from "./links";
import { PageLink, TextForm } from "./pieces";
import { Season } from "./Season";

async function replaceSecret(): Promise<void> {
  if (!(await askTwice(t("club-secret.sure"), t("club-secret.replace")))) return;
  // Written down first: if the answer is lost, the old secret may no longer work.
  const [id, next] = [clubId(), known.get(clubId())?.next ?? randomId(24)];
  note(id, { next });
  if (!(await act({ type: "replace-secret", secret: next }))) return;
  note(id, { secret: next, next: undefined });
  toast(t("club-secret.replaced"));
}

async function remove(): Promise<void> {
  const { id, name } = club();
  if (
    !(await askTwice(t("club-delete.sure", { name }), t("club-delete"))) ||
    !(await tried(order("/delete")))
  )
    return;
  go("/clubs");
  known.drop(id);
}

const Links = () => (
  <>
    <Opens
      icon="globe"
      heading={t("club-public")}
      data-do="public-link"
      body={() => (
        <>
          <p>{t("club-public.about")}</p>
          <SharedLink path={at()} />
        </>
      )}
    >
      {t("club-public")}
    </Opens>
    <Opens
      icon="lock"
      heading={t("club-secret")}
      data-do="secret-link"
      body={() => (
        <>
          <p>{t("club-secret.about")}</p>
          <SharedLink path={at()} fragment={`key=${secret()}`} />
          <Button data-do="replace-secret" onClick={replaceSecret}>
            {t("club-secret.replace")}
          </Button>
        </>
      )}
    >
      {t("club-secret")}
    </Opens>
    <p class="muted">{t("club-secret.keep")}</p>
  </>
);

const ByFile = () => (
  <>
    <Button
      icon="download"
      data-do="save-club"
      onClick={() => edition.saveClub?.(clubId()).catch(() => toast(t("club-failed.not-saved")))}
    >
      {t("club-file")}
    </Button>
    <p class="muted">{t("club-file.about")}</p>
  </>
);

export function Manage({ rest: [id] }: { rest: string[] }) {
  const { name, seasons, current } = club();
  const season = seasons.find((one) => String(one.id) === id);
  if (season) return <Season season={season} />;
  return (
    <>
      <section class="stack">{edition.saveClub ? <ByFile /> : <Links />}</section>
      <section class="stack">
        <h2>{t("club-seasons")}</h2>
        <ul class="club-roster">
          {[...seasons].reverse().map((one) => (
            <li key={one.id}>
              <PageLink class="club-entry" to={at("manage", one.id)} data-season={one.name}>
                <b>{one.name}</b>
                <span class="muted">
                  {[
                    one.id === current && t("club-seasons.current"),
                    t("club-games", { n: one.games }),
                    t("club-seasons.open"),
                  ]
                    .filter(Boolean)
                    .join(" · ")}
                </span>
              </PageLink>
            </li>
          ))}
        </ul>
        <TextForm
          label={t("club-seasons.new")}
          name="season"
          action={t("club-seasons.begin")}
          onSubmit={(title) => act({ type: "set-season", name: title, current: true })}
        />
      </section>
      <section class="stack">
        <h2>{t("club-title")}</h2>
        <TextForm
          label={t("club-name")}
          name="club"
          action={t("club-save")}
          initial={name}
          onSubmit={(title) => act({ type: "name-club", name: title })}
        />
        <Button kind="quiet" class="error" data-do="delete-club" onClick={remove}>
          {t("club-delete")}
        </Button>
      </section>
    </>
  );
}
