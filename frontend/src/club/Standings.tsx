/** A season's table and awards. */

import { t } from "../i18n";
import { Opens } from "../lobby/Opens";
import { Button } from "../ui/Button";
import { Adding } from "./Adding";
import { tried, useReport } from "./api";
import { club, organises, season, seasonName } from "./club";
import { download, fileName } from "./files";
import { savePicture } from "./picture";
import { PlayerLink, points, prizeTitle, Reported, SeasonPicker, share, useBusy, useFirst } from "./pieces";
import type { Figures, Place, Prize, Standings as Table } from "./wire";

const COLUMNS: [keyof Figures, kind: string][] = [
  ["games", ""],
  ["wins", ""],
  ["first_killed", "roomy"],
  ["extras", "roomy"],
  ["ci", "roomy"],
  ["average", "roomy"],
  ["total", "main"],
];

export const FigureHeads = () => (
  <>
    {COLUMNS.map(([key, kind]) => (
      <th key={key} scope="col" class={kind}>
        {t(`club-column.${key}`)}
      </th>
    ))}
  </>
);

export const FigureCells = ({ figures }: { figures: Figures }) => (
  <>
    {COLUMNS.map(([key, kind]) => (
      <td key={key} class={kind} data-figure={key}>
        {points(figures[key])}
      </td>
    ))}
  </>
);

export function PlacesTable({ places }: { places: readonly Place[] }) {
  const [rows, more] = useFirst(places, 20);
  return (
    <>
      <table class="club-table" data-places>
        <thead>
          <tr>
            <th scope="col">{t("club-column.place")}</th>
            <th scope="col" class="text">
              {t("club-column.player")}
            </th>
            <FigureHeads />
          </tr>
        </thead>
        <tbody>
          {rows.map(({ place, player, name, figures }) => (
            <tr key={player} data-player={name}>
              <td class="place">{place}</td>
              <th scope="row" class="text">
                <PlayerLink id={player} name={name} />
              </th>
              <FigureCells figures={figures} />
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </>
  );
}

export const Awards = ({ awards }: { awards: readonly Prize[] }) => (
  <section class="stack">
    <h2>{t("club-awards")}</h2>
    <ul class="club-tiles">
      {awards.map((prize) => (
        <li key={prize.role} class="panel">
          <p class="eyebrow">{prizeTitle(prize)}</p>
          <b>
            <PlayerLink id={prize.player} name={prize.name} />
          </b>
          <p class="muted">
            {points(prize.points)} · {t("club-games", { n: prize.games })}
          </p>
        </li>
      ))}
    </ul>
  </section>
);

function Downloads({ table }: { table: Table }) {
  const [busy, run] = useBusy();
  const picture = () =>
    savePicture(table, club().name, seasonName(season()), fileName(t("club-export.standings"), "png"));
  return (
    <div class="stack" aria-busy={busy}>
      <Button kind="primary" icon="picture" data-do="picture" onClick={() => run(picture)}>
        {t("club-export.picture")}
      </Button>
      {(["standings", "results"] as const).map((what) => (
        <div key={what} class="row">
          <span class="grow">{t(`club-export.${what}`)}</span>
          {(["xlsx", "csv"] as const).map((format) => (
            <Button
              key={format}
              data-do={`${what}-${format}`}
              onClick={() => run(() => tried(download(what, format, t(`club-export.${what}`))))}
            >
              {format.toUpperCase()}
            </Button>
          ))}
        </div>
      ))}
      <p class="muted" role="status">
        {busy && t("club-loading")}
      </p>
    </div>
  );
}

function Season({ table }: { table: Table }) {
  if (!table.games) return <p data-empty>{t(organises() ? "club-empty.organiser" : "club-empty")}</p>;
  const sides = Object.entries(table.sides).map(
    ([side, n = 0]) => `${t(`winner-${side}`)}\u00a0${share(n, table.games)}`,
  );
  return (
    <>
      <div class="row">
        <div class="grow">
          <h2>{seasonName(season())}</h2>
          <p class="muted">{[t("club-games", { n: table.games }), ...sides].join(" · ")}</p>
        </div>
        <Opens
          icon="download"
          label={t("club-export")}
          heading={t("club-export")}
          data-do="export"
          body={() => <Downloads table={table} />}
        />
      </div>
      <PlacesTable places={table.places} />
      {table.awards.length > 0 && <Awards awards={table.awards} />}
    </>
  );
}

export function Standings() {
  const report = useReport<Table>(`/standings?season=${season()}`);
  return (
    <>
      {organises() && <Adding all={!club().seasons.some(({ games }) => games)} />}
      <SeasonPicker />
      <Reported of={report}>{(table) => <Season table={table} />}</Reported>
    </>
  );
}
