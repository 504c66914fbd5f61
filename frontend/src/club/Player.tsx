/** One player's page. */

import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Opens } from "../lobby/Opens";
import { go } from "../route";
import { Button } from "../ui/Button";
import { askTwice } from "../ui/Dialog";
import { act, useReport } from "./api";
import { at, club, organises, season } from "./club";
import { GameList } from "./Games";
import { Offers } from "./names";
import { cardName, Field, points, Reported, SeasonPicker, share, TextForm } from "./pieces";
import { FigureCells, FigureHeads } from "./Standings";
import type { Member, PlayerPage, Rating } from "./wire";

function Editor({ player: { id, name, games, nicknames }, close }: { player: Member; close(): void }) {
  const [typed, setTyped] = useState("");
  async function merge(other: Member) {
    if (await askTwice(t("club-merge.sure", { name, other: other.name }), t("club-merge.do")))
      await act({ type: "merge", player: other.id, into: id });
  }
  return (
    <>
      <TextForm
        label={t("club-player-name")}
        name="name"
        action={t("club-save")}
        initial={name}
        onSubmit={async (to) => (await act({ type: "rename-player", player: id, name: to })) && close()}
      />
      {nicknames.map((one) => (
        <div key={one.id} class="row">
          <bdi class="grow">{one.name}</bdi>
          <Button data-do="unmerge" onClick={() => act({ type: "unmerge", player: one.id })}>
            {t("club-merge.undo")}
          </Button>
        </div>
      ))}
      <Field label={t("club-merge")} name="merge" type="search" value={typed} onText={setTyped} />
      {typed && <Offers players={club().players} typed={typed} taken={[name]} onPick={merge} />}
      {!games && !nicknames.length && (
        <Button
          data-do="remove"
          onClick={async () => (await act({ type: "remove-player", player: id })) && go(at("players"))}
        >
          {t("club-remove-player")}
        </Button>
      )}
    </>
  );
}

const Figure = ({ label, value }: { label: string; value: string | number }) => (
  <div class="panel">
    <dt class="muted">{label}</dt>
    <dd>{value}</dd>
  </div>
);

function Results({ page: { place, cards }, rating }: { page: PlayerPage; rating: string }) {
  if (!place) return null;
  const { figures } = place;
  return (
    <>
      <dl class="club-figures">
        <Figure label={t("club-figure.place")} value={place.place} />
        <Figure label={t("club-column.total")} value={points(figures.total)} />
        <Figure label={t("club-tab.rating")} value={rating} />
        <Figure label={t("club-column.wins")} value={share(figures.wins, figures.games)} />
        <Figure label={t("club-column.average")} value={points(figures.average)} />
        <Figure label={t("club-column.extras")} value={points(figures.extras)} />
        <Figure label={t("club-figure.best_move")} value={points(figures.best_move)} />
        <Figure label={t("club-figure.penalty")} value={points(figures.penalty)} />
        <Figure label={t("club-figure.ci")} value={points(figures.ci)} />
      </dl>
      <table class="club-table" data-cards>
        <thead>
          <tr>
            <th scope="col" class="text">
              {t("club-column.card")}
            </th>
            <FigureHeads />
          </tr>
        </thead>
        <tbody>
          {Object.entries(cards).map(([role, held]) => (
            <tr key={role}>
              <th scope="row" class="text">
                {cardName({ role })}
              </th>
              {held && <FigureCells figures={held} />}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

export function Player({ player }: { player: Member }) {
  const { id, name, nicknames } = player;
  const report = useReport<PlayerPage>(`/players/${id}?season=${season()}`);
  const rated = useReport<Rating>("/rating").answer?.players.find((one) => one.player === id);
  return (
    <>
      <div class="row">
        <div class="grow">
          <h2>{name}</h2>
          {nicknames.length > 0 && (
            <p class="muted">{t("club-nicknames", { names: nicknames.map((one) => one.name).join(", ") })}</p>
          )}
        </div>
        {organises() && (
          <Opens
            icon="pen"
            label={t("club-edit-player")}
            heading={t("club-edit-player")}
            data-do="edit-player"
            body={(close) => <Editor player={player} close={close} />}
          />
        )}
      </div>
      <SeasonPicker />
      <Reported of={report}>
        {(page) => <Results page={page} rating={String(rated?.rating ?? "…")} />}
      </Reported>
      <div class="stack club-games">
        <GameList key={season()} player={id} />
      </div>
    </>
  );
}
