import { t } from "../i18n";
import { useReport } from "./api";
import { PlayerLink, Reported, share, useFirst } from "./pieces";
import type { RatedPlayer, Rating as Ratings } from "./wire";

function List({ players }: { players: readonly RatedPlayer[] }) {
  const [rows, more] = useFirst(players, 30);
  if (!players.length) return <p data-empty>{t("club-empty")}</p>;
  return (
    <>
      <table class="club-table" data-rating>
        <thead>
          <tr>
            <th scope="col">{t("club-column.place")}</th>
            <th scope="col" class="text">
              {t("club-column.player")}
            </th>
            <th scope="col">{t("club-column.games")}</th>
            <th scope="col" class="roomy">
              {t("club-column.wins")}
            </th>
            <th scope="col">{t("club-tab.rating")}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ player, name, rating, deviation, games, wins }, at) => (
            <tr key={player}>
              <td class="place">{at + 1}</td>
              <th scope="row" class="text">
                <PlayerLink id={player} name={name} />
              </th>
              <td>{games}</td>
              <td class="roomy">{share(wins, games)}</td>
              <td class="main">
                {rating} <small class="muted">±{deviation}</small>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </>
  );
}

export const Rating = () => (
  <>
    <p class="muted">{t("club-rating")}</p>
    <Reported of={useReport<Ratings>("/rating")}>{({ players }) => <List players={players} />}</Reported>
  </>
);
