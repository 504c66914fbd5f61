import "./table.css";
import { deciding, lifting, secretBallot, votesFor } from "../game/ballots";
import { Farewell, inTheAudience, justOut } from "../game/Lines";
import { alone, visits } from "../game/secrets";
import { t } from "../i18n";
import { isNight, me, playerAt, table } from "../net/room";
import { Photo } from "../party";
import { Icon, RoleCard } from "../ui/Art";
import { type Arrow, RoundTable } from "../ui/RoundTable";

function Middle({ arrowed }: { arrowed: boolean }) {
  const { traits, floor, awake, picks, turnout } = table();
  if (secretBallot() && turnout) {
    return (
      <p class="table-ballots">
        <Icon name="check" />
        {t("ballots-in", { done: turnout[0], all: turnout[1] })}
      </p>
    );
  }
  if (justOut().length && !picks.length && !floor) return <Farewell />;
  if (floor) {
    return (
      <p class="table-floor">
        <span>{floor}</span>
        <bdi>{playerAt(floor)?.name}</bdi>
      </p>
    );
  }
  if (traits.time === "deal" || (awake && traits.awake && !inTheAudience()))
    return <RoleCard key={awake} card={awake} />;
  // The lines of a ballot cross the middle, and must not be covered.
  if (arrowed || traits.picks === "votes") return null;
  return <span class="luminary" role="img" aria-label={t(isNight() ? "sky-night" : "sky-day")} />;
}

/** The game as it stands, round a table. Online it also has what this player knows. */
export function GameTable() {
  const { players, picks, candidates, floor } = table();
  const { cards } = me();
  const known = alone()
    ? players.map((one) => ({ ...one, card: one.card ?? cards[one.seat] ?? null }))
    : players;
  const tone = deciding() || !picks.length ? "accent" : "ink";
  const pairs = alone() && isNight() ? visits() : lifting() ? [] : picks;
  const everyone = candidates.length === players.filter(({ out }) => !out).length && candidates.length > 2;
  return (
    <RoundTable
      players={known}
      arrows={pairs.map(([from, to]): Arrow => ({ from, to, tone }))}
      lit={floor ? [floor] : everyone || isNight() ? [] : candidates}
      count={lifting() ? undefined : votesFor}
      Photo={Photo}
    >
      <div class="table-middle">
        <Middle arrowed={pairs.length > 0} />
      </div>
    </RoundTable>
  );
}
