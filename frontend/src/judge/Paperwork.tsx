/** The protocol: its heading, the scoring, and a sheet for any finished game or for the next. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { fetchGame, fetchJson } from "../net/api";
import { act, status, table } from "../net/room";
import { Paper, Preview } from "../print/Paper";
import { blankProtocol, ProtocolSheet } from "../print/ProtocolSheet";
import { kept } from "../storage";
import { Button } from "../ui/Button";
import { Switch } from "../ui/Fields";
import type { Heading, Protocol, Scoring } from "../wire";
import { PointsTable } from "./Points";

const FIELDS = ["table", "game", "judge"] as const;
const typed = kept<Heading | null>("heading", null, () => `${table().code} ${table().since}`);

function HeadingForm() {
  const heading = typed.value ?? table().settings.heading ?? { table: "", game: "", judge: "" };
  async function save() {
    const sent = typed.value;
    if (sent && (await act({ type: "configure", heading: sent })) && typed.value === sent) typed.value = null;
  }
  useEffect(() => void save(), []);
  return (
    <div class="judge-heading">
      {FIELDS.map((field) => (
        <label key={field}>
          {t(`protocol-${field}`)}
          <input
            class="field"
            name={field}
            maxLength={240}
            value={heading[field]}
            onInput={(event) => {
              typed.value = { ...heading, [field]: event.currentTarget.value };
            }}
            onBlur={save}
            onChange={save}
          />
        </label>
      ))}
    </div>
  );
}

/** Null until it has come. It is asked for again when any of `changes` does, or the network is back. */
function useFetched<Value>(key: string, get: () => Promise<Value | null>, changes: unknown[] = []) {
  const [got, setGot] = useState<[string, Value | null]>();
  useEffect(() => {
    let wanted = true;
    get().then(
      (value) => wanted && setGot([key, value]),
      () => {},
    );
    return () => {
      wanted = false;
    };
  }, [key, status.value, ...changes]);
  return got?.[0] === key ? got[1] : null;
}

function ScoringChoice({ scoring }: { scoring: Scoring }) {
  const editions = useFetched("", () => fetchJson<Record<string, Scoring>>("/api/scorings")) ?? {};
  const chosen = Object.keys(editions).find((id) => JSON.stringify(editions[id]) === JSON.stringify(scoring));
  return (
    <label>
      {t("judge-scoring")}
      <select
        class="field"
        name="scoring"
        value={chosen ?? ""}
        onChange={(event) => act({ type: "configure", scoring: editions[event.currentTarget.value] })}
      >
        {!chosen && <option value="">{t("judge-scoring.own")}</option>}
        {Object.keys(editions).map((id) => (
          <option key={id} value={id}>
            {t(`judge-scoring.${id}`)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Paperwork() {
  const { code, games, phase, settings } = table();
  const onShow = phase === "over" ? games : 0;
  const [game, setGame] = useState(onShow);
  const [named, setNamed] = useState(true);
  const [gradings, graded] = useState(0);
  const played = useFetched<Protocol>(
    String(game),
    async () => (game ? (await fetchGame(`/api/rooms/${code}/games/${game}/protocol`)).json() : null),
    [gradings, JSON.stringify(settings.heading)],
  );
  const protocol = game ? played : blankProtocol(named && !onShow);
  const sheet = protocol && <ProtocolSheet protocol={protocol} />;
  return (
    <div class="print-shop">
      <div class="stack">
        {games > 0 && (
          <label>
            {t("print-what")}
            <select
              class="field"
              name="which"
              value={game}
              onChange={(event) => setGame(+event.currentTarget.value)}
            >
              {Array.from({ length: games + 1 }, (_, n) => (
                <option key={n} value={n}>
                  {t("protocol-which", { n })}
                </option>
              ))}
            </select>
          </label>
        )}
        {game === onShow && <HeadingForm />}
        {!game && phase === "lobby" && settings.scoring && <ScoringChoice scoring={settings.scoring} />}
        {!game && !onShow && (
          <Switch on={named} onChange={setNamed}>
            {t("print-names")}
          </Switch>
        )}
        <Button kind="primary" icon="print" data-do="print" disabled={!sheet} onClick={() => print()}>
          {t("print-go", { n: 0 })}
        </Button>
        <p class="muted">{t("print-pdf")}</p>
        {game !== onShow && played?.scoring && (
          <PointsTable
            {...played}
            game={game}
            scoring={played.scoring}
            onGraded={() => graded((n) => n + 1)}
          />
        )}
      </div>
      <div class="print-previews" aria-hidden="true">
        {sheet && <Preview>{sheet}</Preview>}
      </div>
      <Paper sheets={sheet ? [sheet] : []} />
    </div>
  );
}
