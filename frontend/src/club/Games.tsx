import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { Adding } from "./Adding";
import { useReport } from "./api";
import { organises, season } from "./club";
import { Correction, NewResult } from "./entry/Entry";
import { GameCard } from "./GameCard";
import { Reported, SeasonPicker } from "./pieces";
import type { Games as Page } from "./wire";

/** The latest games, and on a tap the ones before them. */
export function GameList({ player = 0, skip = 0 }: { player?: number; skip?: number }) {
  const [further, setFurther] = useState(false);
  const report = useReport<Page>(`/games?season=${season()}&player=${player}&skip=${skip}`);
  return (
    <Reported of={report}>
      {({ games, count }) => {
        const left = count - skip - games.length;
        return (
          <>
            {!count && <p data-empty>{t("club-empty")}</p>}
            {games.map((game) => (
              <GameCard key={game.id} game={game} player={player} />
            ))}
            {left > 0 && further && <GameList player={player} skip={skip + games.length} />}
            {left > 0 && !further && (
              <Button data-do="more" onClick={() => setFurther(true)}>
                {t("club-more", { n: left })}
              </Button>
            )}
          </>
        );
      }}
    </Reported>
  );
}

export function Games({ rest: [game] }: { rest: string[] }) {
  if (game && organises()) return game === "new" ? <NewResult /> : <Correction game={game} />;
  return (
    <>
      {organises() && <Adding all />}
      <SeasonPicker />
      <div class="stack club-games">
        <GameList key={season()} />
      </div>
    </>
  );
}
