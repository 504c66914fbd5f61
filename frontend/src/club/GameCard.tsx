/** One game: who held what, and for how many points. */

import { t } from "../i18n";
import { kindOf } from "../library";
import { go } from "../route";
import { Button } from "../ui/Button";
import { askTwice } from "../ui/Dialog";
import { act } from "./api";
import { at, organises } from "./club";
import { cardName, day, PageLink, points } from "./pieces";
import type { GameRow, SeatRow } from "./wire";

function marksOf({ line, ci }: SeatRow): string {
  const figures = { extra: line.extra, penalty: line.penalty, ci };
  return [
    cardName(line),
    line.first_killed && t("club-mark.first_killed"),
    typeof line.blacks_named === "number" && t("club-mark.blacks_named", { n: line.blacks_named }),
    ...Object.entries(figures).map(([key, n]) => Number(n) && t(`club-mark.${key}`, { n: points(n ?? 0) })),
    ...(["removed", "forfeited", "failed_lift"] as const).map((key) => line[key] && t(`club-mark.${key}`)),
    line.blunders && t("club-mark.blunders", { n: line.blunders }),
    line.technical?.length && t("club-mark.technical", { n: line.technical.length }),
  ]
    .filter(Boolean)
    .join(" · ");
}

async function drop({ id, number }: GameRow): Promise<void> {
  if (await askTwice(t("club-drop.sure", { number }), t("club-drop")))
    await act({ type: "drop-game", game: id });
}

/** Closed, it shows one `player`'s part in the game, if it is given one. */
export function GameCard({ game, player }: { game: GameRow; player?: number }) {
  const { id, number, date, winner, seats } = game;
  const own = seats.find((seat) => seat.player === player);
  const winners = seats.filter(({ line }) => line.won).map(({ line }) => line.player);
  return (
    <details class="panel club-game" data-game={id}>
      <summary>
        <span class="grow">
          <b>
            {t("club-game", { number: String(number) })} · {t(`winner-${winner}`)}
          </b>
          <span class="muted">
            {[date && day(date), own ? marksOf(own) : winners.join(", ")].filter(Boolean).join(" · ")}
          </span>
        </span>
        {own && <b>{points(own.total)}</b>}
      </summary>
      <table class="club-table">
        <tbody>
          {seats.map((seat, place) => (
            <tr key={seat.player} data-side={kindOf(seat.line.team)}>
              <td class="place">{place + 1}</td>
              <th scope="row" class="text">
                <PageLink class="club-entry" to={at("players", seat.player)}>
                  <bdi>{seat.line.player}</bdi>
                  <span class="muted">{marksOf(seat)}</span>
                </PageLink>
              </th>
              <td class="main">{points(seat.total)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {organises() && (
        <div class="row fill">
          <Button icon="pen" data-do="correct" onClick={() => go(at("games", id, "edit"))}>
            {t("club-correct")}
          </Button>
          <Button kind="quiet" data-do="drop" onClick={() => drop(game)}>
            {t("club-drop")}
          </Button>
        </div>
      )}
    </details>
  );
}
