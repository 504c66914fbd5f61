/** The organiser types in or corrects one table's result. */

import { act, order, useReport } from "../club/api";
import { blank, type Draft, draftOf, emptySeat, onward } from "../club/entry/draft";
import { correcting, Entry } from "../club/entry/Entry";
import { Reported } from "../club/pieces";
import type { GameRow } from "../club/wire";
import { t } from "../i18n";
import { go } from "../route";
import { Button } from "../ui/Button";
import { askTwice } from "../ui/Dialog";
import { api, askOffice, page, tourneyId } from "./api";
import { namesOf, roundName } from "./board";

export function Result({ round, table }: { round: number; table: number }) {
  const game = `${tourneyId()}-${round}-${table}`;
  const report = useReport(game, () =>
    Promise.all([askOffice(), order<GameRow | null>(api(`/games/${game}`))]),
  );
  async function drop() {
    if (!(await askTwice(t("tourney-replay.sure"), t("tourney-replay")))) return;
    if (!(await act({ type: "drop-game", game }))) return;
    correcting.value = null;
    go(page("office"));
  }
  return (
    <Reported of={report}>
      {([{ board, states }, row]) => {
        const [names, players] = [namesOf(board), board.seating[round - 1]?.[table - 1]];
        if (!players) return <p class="error">{t("refusal-club-no-game")}</p>;
        const seats = players.map((player) => ({ ...emptySeat(), player: names.get(player) ?? "" }));
        const first: Draft = row ? draftOf(row) : onward({ ...blank(game), seats });
        return (
          <>
            <h2>
              {roundName(board, round)} · {t("tourney-table", { table })}
            </h2>
            {states[round - 1]?.[table - 1] === "playing" && (
              <p class="error">{t("tourney-result.playing")}</p>
            )}
            <Entry first={first} held={correcting} fresh={!row} back={page("office")} />
            {row && (
              <Button kind="quiet" icon="repeat" data-do="replay" onClick={drop}>
                {t("tourney-replay")}
              </Button>
            )}
          </>
        );
      }}
    </Reported>
  );
}
