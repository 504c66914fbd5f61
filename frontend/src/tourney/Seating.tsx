/** Who sits where in each round, on the screen and on paper. */

import { useEffect, useState } from "preact/hooks";
import { Select } from "../club/pieces";
import { t } from "../i18n";
import { inGroups, Paper } from "../print/Paper";
import { Button } from "../ui/Button";
import { currentRound, namesOf, restingIn, roundName, roundsOf } from "./board";
import { Resting, Seats } from "./pieces";
import { type Board, SEATS } from "./wire";

const ON_A_SHEET = 12;

function Sheets({ board }: { board: Board }) {
  const names = namesOf(board);
  const blocks = board.seating.flatMap((tables, at) => {
    const block = (title: string, players: readonly number[], kind = "") => (
      <section key={`${at} ${players}`} class={kind}>
        <h3>{`${roundName(board, at + 1)} · ${title}`}</h3>
        <Seats names={players.map((player) => names.get(player))} />
      </section>
    );
    return [
      ...tables.map((players, table) => block(t("tourney-table", { table: table + 1 }), players)),
      ...inGroups(restingIn(board, at + 1), SEATS).map((some) =>
        block(t("tourney-rest"), some, "tourney-rests"),
      ),
    ];
  });
  const sheets = inGroups(blocks, ON_A_SHEET).map((some, at) => (
    <div key={at} class="tourney-sheet">
      <h2>{board.name}</h2>
      {some}
    </div>
  ));
  return <Paper sheets={sheets} />;
}

/** The fewest and the most times that two players share a table before the final. */
function meetings({ seating, main, players }: Board) {
  const met = new Map<string, number>();
  const pairs = (ids: readonly number[]) =>
    ids.flatMap((one) => ids.filter((other) => one < other).map((other) => `${one} ${other}`));
  for (const pair of seating.slice(0, main).flat().flatMap(pairs)) met.set(pair, (met.get(pair) ?? 0) + 1);
  const counts = new Set(pairs(players).map((pair) => met.get(pair) ?? 0));
  return { fewest: Math.min(...counts), most: Math.max(...counts) };
}

export function Seating({ board }: { board: Board }) {
  const [chosen, choose] = useState(0);
  const [prints, setPrints] = useState(0);
  useEffect(() => void (prints && document.fonts.ready.then(() => print())), [prints]);
  const [round, names] = [chosen || currentRound(board) || board.seating.length, namesOf(board)];
  return (
    <>
      <div class="row club-inline">
        <Select
          label={t("tourney-column.round")}
          name="round"
          value={round}
          options={roundsOf(board).map((one) => [one, roundName(board, one)] as const)}
          onChange={choose}
        />
        <Button icon="print" data-do="print" onClick={() => setPrints(prints + 1)}>
          {t("tourney-print")}
        </Button>
      </div>
      <div class="club-tiles">
        {board.seating[round - 1]?.map((players, at) => (
          <section key={at} class="panel" data-table={at + 1}>
            <h3>{t("tourney-table", { table: at + 1 })}</h3>
            <Seats names={players.map((player) => names.get(player))} />
          </section>
        ))}
      </div>
      <Resting board={board} round={round} />
      <p class="muted">{t("tourney-meetings", meetings(board))}</p>
      {prints > 0 && <Sheets board={board} />}
    </>
  );
}
