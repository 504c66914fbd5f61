/** In the room of a tournament's game: the ways back to its table's page. */

import { t } from "../i18n";
import { me, table } from "../net/room";
import { go } from "../route";
import { Button } from "../ui/Button";

function fixture() {
  const [tourney, round = "", number = ""] = table().fixture.split("-");
  return { round, number, path: `/${table().club}/tourneys/${tourney}/table/${number}` };
}

export const NextRound = () =>
  me().console ? (
    <Button kind="primary" data-do="next-round" onClick={() => go(`${fixture().path}/next`)}>
      {t("tourney-judge.next")}
    </Button>
  ) : null;

export function FixtureNote() {
  const { round, number, path } = fixture();
  return (
    <div class="row" data-fixture={table().fixture}>
      <b class="grow">{t("tourney-fixture", { round, table: number })}</b>
      <Button data-do="my-table" onClick={() => go(path)}>
        {t("tourney-judge.all")}
      </Button>
    </div>
  );
}
