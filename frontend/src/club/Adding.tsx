/** The ways in which a game comes to the club. */

import { useMemo, useState } from "preact/hooks";
import { WAYS } from "../home/ways";
import { language, t } from "../i18n";
import { Opens } from "../lobby/Opens";
import { randomId, token } from "../net/identity";
import { go } from "../route";
import { Icon } from "../ui/Art";
import { Button } from "../ui/Button";
import { askTwice } from "../ui/Dialog";
import { Choice } from "../ui/Fields";
import type { RoomMade, Way } from "../wire";
import { act, offset, order, tried, useReport } from "./api";
import { at, club } from "./club";
import { OtherRoom } from "./OtherRoom";
import { PageLink, useBusy } from "./pieces";
import type { ClubRoom, Desk } from "./wire";

const JUDGE_FIRST = ["console", "table", "device", "online"] as const;

function OwnRooms() {
  const rooms = useReport<Desk>("/desk", order).answer?.rooms ?? [];
  if (!rooms.length) return null;
  return (
    <section class="stack">
      <h3>{t("club-rooms")}</h3>
      <ul>
        {rooms.map(({ link, code, made, games }) => (
          <li key={link} class="row">
            <PageLink class="club-entry grow" to={`/${code}`} data-room={code}>
              <b>{t("room", { code })}</b>
              <span class="muted">
                {new Date(made).toLocaleDateString(language.value)} · {t("club-games", { n: games })}
              </span>
            </PageLink>
            <Button
              kind="quiet"
              data-do="unlink"
              onClick={async () =>
                (await askTwice(t("club-unlink.sure", { code }), t("club-unlink"))) &&
                act({ type: "unlink-room", link })
              }
            >
              {t("club-unlink")}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function NewRoom() {
  const [preset, setPreset] = useState<ClubRoom["preset"]>(club().preset);
  const [busy, run] = useBusy();
  const tries = useMemo(() => randomId(9), []);
  async function make(way: Way) {
    const id = `${tries}-${way}-${preset}`;
    const body = { id, way, preset, token: token(), language: language.value, offset: offset() };
    go(`/${(await order<RoomMade>("/rooms", body)).code}`);
  }
  return (
    <>
      <p class="muted">{t("club-play.about")}</p>
      <Choice
        legend={t("club-play.rules")}
        value={preset}
        options={[
          [club().preset, t(`preset-${club().preset}`)],
          [null, t("club-play.other")],
        ]}
        onChange={setPreset}
      />
      <div class="club-tiles" aria-busy={busy}>
        {JUDGE_FIRST.map((way) => (
          <button
            key={way}
            type="button"
            class="panel club-way"
            data-way={way}
            onClick={() => run(() => tried(make(way)))}
          >
            <b>
              <Icon name={WAYS[way]} /> {t(`home-way-${way}`)}
            </b>
            <span class="muted">{t(`home-way-${way}.about`)}</span>
          </button>
        ))}
      </div>
      <OwnRooms />
    </>
  );
}

/** `all`: the rarer ways too. */
export const Adding = ({ all }: { all: boolean }) => (
  <div class="club-actions">
    <Opens kind="primary" icon="play" heading={t("club-play")} data-do="play" body={() => <NewRoom />}>
      {t("club-play")}
    </Opens>
    <Button icon="pen" data-do="enter" onClick={() => go(at("games", "new"))}>
      {t("club-enter")}
    </Button>
    {all && (
      <>
        <Button icon="up" data-do="import" onClick={() => go(at("import"))}>
          {t("club-import")}
        </Button>
        <Opens icon="plus" heading={t("club-other")} data-do="other-room" body={() => <OtherRoom />}>
          {t("club-other")}
        </Opens>
      </>
    )}
  </div>
);
