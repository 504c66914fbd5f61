/** For a hall's screen: the standings, unless they are hidden, in turn with the round's tables. */

import { useEffect, useState } from "preact/hooks";
import { linkTo } from "../club/links";
import { PageLink, points, Reported } from "../club/pieces";
import type { Place } from "../club/wire";
import { edition } from "../edition";
import { keepAwake } from "../frame/awake";
import { t } from "../i18n";
import { watchAddresses } from "../lobby/address";
import { QrCode } from "../lobby/Invite";
import { inGroups } from "../print/Paper";
import { Icon } from "../ui/Art";
import { Button } from "../ui/Button";
import { Name } from "../ui/Name";
import { OFTEN, page, useBoard } from "./api";
import { currentRound, namesOf, roundName } from "./board";
import { Resting, Seats, Stale } from "./pieces";
import type { Board } from "./wire";

const [ROWS, COLUMNS, TABLES, TURN] = [15, 2, 4, 15_000];

const Places = ({ places }: { places: readonly Place[] }) => (
  <table>
    <thead>
      <tr>
        {["place", "player", "games", "extras", "total"].map((column) => (
          <th key={column} scope="col">
            {t(`club-column.${column}`)}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {places.map(({ place, name, figures }) => (
        <tr key={place} data-player={name}>
          <td>{place}</td>
          <th scope="row">
            <span class="tourney-name">
              <Name name={name} />
            </span>
          </th>
          <td>{figures.games}</td>
          <td>{points(figures.extras)}</td>
          <td data-figure="total">{points(figures.total)}</td>
        </tr>
      ))}
    </tbody>
  </table>
);

function slidesOf(board: Board) {
  const [round, names] = [currentRound(board), namesOf(board)];
  const standings = inGroups(inGroups(board.standings?.places ?? [], ROWS), COLUMNS).map((columns) => ({
    title: t("tourney-view.standings"),
    body: columns.map((places, at) => <Places key={at} places={places} />),
  }));
  const seating = inGroups([...(board.seating[round - 1] ?? []).entries()], TABLES).map((tables) => ({
    title: roundName(board, round),
    body: (
      <>
        {tables.map(([at, players]) => (
          <section key={at}>
            <h3>{t("tourney-table", { table: at + 1 })}</h3>
            <Seats names={players.map((player) => names.get(player))} />
          </section>
        ))}
        <Resting board={board} round={round} />
      </>
    ),
  }));
  return [...standings, ...seating];
}

export function Projector() {
  const report = useBoard(OFTEN);
  const [turn, setTurn] = useState(0);
  useEffect(keepAwake, []);
  useEffect(() => (edition.byNumber ? watchAddresses() : undefined), []);
  useEffect(() => {
    const timer = setTimeout(() => setTurn(turn + 1), TURN);
    return () => clearTimeout(timer);
  }, [turn]);
  return (
    <Reported of={report}>
      {(board) => {
        const slides = slidesOf(board);
        const slide = slides[turn % slides.length];
        return (
          <div class="tourney-projector">
            <div class="tourney-aside">
              <h2>
                <bdi>{board.name}</bdi>
              </h2>
              <p class="tourney-slide-title">{slide?.title}</p>
              <Stale of={report} />
              {edition.byNumber && (
                <figure>
                  <QrCode link={linkTo(page())} />
                  <figcaption>{t("tourney-projector.scan")}</figcaption>
                </figure>
              )}
              <div class="row">
                <PageLink class="button quiet square" to={page("standings")} aria-label={t("close")}>
                  <Icon name="close" />
                </PageLink>
                <Button
                  kind="quiet"
                  icon="next"
                  label={t("tourney-projector.next")}
                  data-do="slide"
                  data-again
                  onClick={() => setTurn(turn + 1)}
                />
              </div>
            </div>
            <div class="tourney-slide">{slide?.body ?? <p data-hidden>{t("tourney-hidden")}</p>}</div>
          </div>
        );
      }}
    </Reported>
  );
}
