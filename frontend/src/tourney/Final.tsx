import { useState } from "preact/hooks";
import { Form, points } from "../club/pieces";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { Switch } from "../ui/Fields";
import { act } from "./api";
import { currentRound } from "./board";
import { Count } from "./pieces";
import { type Board, MOST_FINALS, SEATS } from "./wire";

export function Final({ board, onDone }: { board: Board; onDone(): void }) {
  const drawn = board.seating.length - board.main;
  const [games, setGames] = useState(drawn || 1);
  const [without, setWithout] = useState<number[]>([]);
  const draw = async (count: number) =>
    (await act({ type: "draw-final", games: count, without })) && onDone();
  const round = currentRound(board);
  if (drawn) {
    return (
      <div class="stack">
        <p>{t("tourney-final.drawn")}</p>
        <Button data-do="no-final" onClick={() => draw(0)}>
          {t("tourney-final.cancel")}
        </Button>
      </div>
    );
  }
  if (round) return <p>{t("tourney-final.early", { round })}</p>;
  const places = board.standings?.places.filter(({ player }) => board.players.includes(player)) ?? [];
  return (
    <Form onSubmit={() => draw(games)}>
      <Count
        name={t("tourney-final.games")}
        part="games"
        value={games}
        most={MOST_FINALS}
        onChange={setGames}
      />
      <p class="muted">{t("tourney-final.about")}</p>
      <div>
        {places.slice(0, SEATS + without.length).map(({ place, player, name, figures }) => (
          <Switch
            key={player}
            on={!without.includes(player)}
            onChange={(on) => setWithout(on ? without.filter((id) => id !== player) : [...without, player])}
          >
            {place}. <bdi>{name}</bdi> <span class="muted">{points(figures.total)}</span>
          </Switch>
        ))}
      </div>
      <Button type="submit" kind="primary" data-do="draw-final">
        {t("tourney-final.draw")}
      </Button>
    </Form>
  );
}
