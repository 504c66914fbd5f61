import { ask, order, tried } from "../club/api";
import { club, organises } from "../club/club";
import { saveAnswer } from "../club/files";
import { savePicture } from "../club/picture";
import { PageLink, useBusy } from "../club/pieces";
import { Awards, PlacesTable } from "../club/Standings";
import type { ClubFile, Standings as Table } from "../club/wire";
import { language, t } from "../i18n";
import { Icon } from "../ui/Art";
import { Button } from "../ui/Button";
import { api, page } from "./api";
import type { Board } from "./wire";

function Downloads({ name, table }: { name: string; table: Table }) {
  const [busy, run] = useBusy();
  const fileName = (extension: string) => `${name.replace(/[\\/:*?"<>|\s]+/g, "-")}.${extension}`;
  async function download(format: string) {
    const path = api(`/standings/${format}?lang=${language.value}`);
    saveAnswer(await (organises() ? order : ask)<ClubFile>(path), fileName(format));
  }
  return (
    <div class="row fill wrap" aria-busy={busy}>
      <Button
        icon="picture"
        data-do="picture"
        onClick={() => run(() => savePicture(table, name, club().name, fileName("png")))}
      >
        {t("tourney-picture")}
      </Button>
      {["xlsx", "csv"].map((format) => (
        <Button key={format} data-do={format} onClick={() => run(() => tried(download(format)))}>
          {format.toUpperCase()}
        </Button>
      ))}
    </div>
  );
}

export function Standings({ board: { name, hidden, standings, seating, main } }: { board: Board }) {
  return (
    <>
      {hidden && (
        <p class="panel" data-hidden>
          <Icon name="eye-off" /> {t(standings ? "tourney-hidden.organiser" : "tourney-hidden")}
        </p>
      )}
      {standings?.games === 0 && <p data-empty>{t("tourney-no-results")}</p>}
      {standings && standings.games > 0 && (
        <>
          {seating.length > main && <p class="muted">{t("tourney-finalists-first")}</p>}
          <PlacesTable places={standings.places} />
          <Awards awards={standings.awards} />
          <Downloads name={name} table={standings} />
        </>
      )}
      <PageLink class="button" to={page("screen")} data-do="projector">
        <Icon name="screen" /> {t("tourney-projector")}
      </PageLink>
    </>
  );
}
