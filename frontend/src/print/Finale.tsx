/** The end of an evening. Every screen follows the owner from guest to guest, and then shows the diplomas. */

import "./finale.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { fetchGame } from "../net/api";
import { act, can, current, me, memberOf, table } from "../net/room";
import { Photo } from "../party";
import { Icon, Skyline } from "../ui/Art";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { Diploma, Diplomas } from "../wire";
import { DiplomaSheet } from "./DiplomaSheet";
import { dateOf, eventTitle, iconOf, reasonOf, titleOf } from "./diploma";
import { Paper, Preview } from "./Paper";
import { saveDiploma } from "./picture";

const goTo = (place: number | null) => act({ type: "finale", step: table().step, place });

function Opening({ evening }: { evening: Diplomas }) {
  return (
    <div class="finale-slide">
      <Icon name="trophy" />
      <p>
        <bdi>{eventTitle()}</bdi>
        <br />
        {dateOf(evening)}
      </p>
      <h2>{t("finale-title")}</h2>
      <p>{t("finale-sum", { games: evening.games, n: evening.diplomas.length })}</p>
    </div>
  );
}

/** The title comes first, and the name after a pause in which the room may guess it. */
function Honour({ diploma }: { diploma: Diploma }) {
  const photo = memberOf(diploma.member)?.photo;
  return (
    <div class="finale-slide honour" data-merit={diploma.merit}>
      <Icon name={iconOf(diploma)} />
      <h2>{titleOf(diploma)}</h2>
      <p>{reasonOf(diploma)}</p>
      <div class="finale-name">
        {photo && <Photo id={photo} />}
        <bdi>{diploma.name}</bdi>
      </div>
    </div>
  );
}

function Closing({ evening, show }: { evening: Diplomas; show(diploma: Diploma): void }) {
  return (
    <div class="finale-all" data-many={evening.diplomas.length > 12}>
      <h2>{t("finale-thanks")}</h2>
      <ul>
        {evening.diplomas.map((diploma, at) => (
          <li key={at}>
            <button type="button" aria-haspopup="dialog" onClick={() => show(diploma)}>
              <Icon name={iconOf(diploma)} />
              <b>
                <bdi>{diploma.name}</bdi>
              </b>
              <span>{titleOf(diploma)}</span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Steering({ place, last }: { place: number; last: number }) {
  if (place > last) {
    return (
      <>
        <Button icon="back" label={t("finale-back")} data-do="finale-back" onClick={() => goTo(last)} />
        <Button kind="primary" icon="print" data-do="print" disabled={!last} onClick={() => print()}>
          {t("finale-print")}
        </Button>
      </>
    );
  }
  return (
    <>
      {place ? (
        <Button icon="back" label={t("finale-back")} data-do="finale-back" onClick={() => goTo(place - 1)} />
      ) : (
        <Button data-do="finale-all" onClick={() => goTo(last + 1)}>
          {t("finale-skip")}
        </Button>
      )}
      <Button kind="primary" data-do="finale-next" onClick={() => goTo(place + 1)}>
        {place ? t("finale-next", { n: place, of: last }) : t("finale-begin")}
      </Button>
    </>
  );
}

function useEvening() {
  const path = `/api/rooms/${table().code}/games/${table().games}/diplomas`;
  const [evening, setEvening] = useState<Diplomas | "failed" | null>(null);
  const load = () =>
    fetchGame(path)
      .then((response) => response.json())
      .then(setEvening, () => setEvening((had) => had ?? "failed"));
  // Nobody is at a projector to try again, so it does when its line comes back.
  useEffect(() => void (current.value && load()), [path, current.value]);
  return { evening: evening === "failed" ? null : evening, failed: evening === "failed", load };
}

export function Finale() {
  const { evening, failed, load } = useEvening();
  const [shown, show] = useState<Diploma | null>(null);
  const place = table().finale ?? 0;
  const diplomas = evening?.diplomas ?? [];
  const [now, over] = [diplomas[place - 1], place > diplomas.length];
  const mine = diplomas.slice(0, place).find(({ member }) => member === me().member);
  const toPrint = shown ? [shown] : over ? diplomas : [];
  return (
    <div class="finale" data-place={place}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="finale-stage" tabIndex={0} aria-live="polite">
        {failed && (
          <div class="finale-slide">
            <p role="alert">{t("finale-failed")}</p>
            <Button data-do="finale-retry" onClick={load}>
              {t("finale-retry")}
            </Button>
          </div>
        )}
        {now && <Honour key={place} diploma={now} />}
        {evening &&
          !now &&
          (over ? <Closing evening={evening} show={show} /> : <Opening evening={evening} />)}
      </div>
      <div class="finale-actions">
        {mine && (
          <Button class="finale-mine" icon="picture" data-do="my-diploma" onClick={() => show(mine)}>
            {t("finale-mine")}
          </Button>
        )}
        {can("finale") && (
          <>
            <Button
              icon="close"
              label={t("finale-leave")}
              data-do="finale-leave"
              onClick={() => goTo(null)}
            />
            {evening && <Steering place={place} last={diplomas.length} />}
          </>
        )}
      </div>
      <Skyline />
      {evening && shown && (
        <Dialog title={t("diploma-heading")} onClose={() => show(null)}>
          <div class="finale-diploma">
            <Preview>
              <DiplomaSheet evening={evening} diploma={shown} />
            </Preview>
          </div>
          <div class="row fill">
            <Button icon="print" label={t("finale-print-one")} data-do="print-one" onClick={() => print()} />
            <Button
              kind="primary"
              icon="download"
              data-do="save-diploma"
              onClick={() => saveDiploma(evening, shown)}
            >
              {t("finale-save")}
            </Button>
          </div>
        </Dialog>
      )}
      {evening && toPrint.length > 0 && (
        <Paper
          sheets={toPrint.map((diploma, at) => <DiplomaSheet key={at} evening={evening} diploma={diploma} />)}
        />
      )}
    </div>
  );
}
