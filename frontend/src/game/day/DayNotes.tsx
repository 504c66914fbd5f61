/** What a day of speeches must keep in sight: a best move just made, and a vote that will not be held. */

import { rich, t } from "../../i18n";
import { feed, table } from "../../net/room";
import { WhoAll } from "../../ui/Who";

/** It is told with the news of its maker's leaving, and nothing is voted on in between. */
function bestMove(): number[] {
  const last = feed().findLast((item) => item.type === "ballot");
  const fresh = last?.type === "ballot" && last.kind === "best-move" && last.round === table().round;
  const news = table().phase === "morning" || (table().phase === "verdict" && table().round === 1);
  return fresh && news ? last.pairs.map(([, whom]) => whom) : [];
}

export function DayNotes() {
  const { vote_cancelled, phase } = table();
  const named = bestMove();
  if (named.length)
    return <p data-best-move>{rich("best-move-named", { players: <WhoAll seats={named} /> })}</p>;
  return vote_cancelled && phase === "speech" ? <p data-cancelled>{t("vote-cancelled")}</p> : null;
}
