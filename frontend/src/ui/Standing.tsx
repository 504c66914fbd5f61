import { t } from "../i18n";
import type { Player } from "../wire";
import { Icon } from "./Art";

/** A player's lost or doubled vote and their fouls, on the edge of their seat. */
export function Standing({ player: { votes, fouls, out } }: { player: Player }) {
  if (out || (votes === 1 && !fouls)) return null;
  const [weight, count] = [t("mark-votes", { votes }), t("mark-fouls", { fouls })];
  return (
    <span class="standing">
      {votes !== 1 && (
        <span data-votes={votes} role="img" aria-label={weight} title={weight}>
          {votes ? weight : <Icon name="no-vote" />}
        </span>
      )}
      {fouls > 0 && (
        <span data-fouls={fouls} role="img" aria-label={count} title={count}>
          {Array.from({ length: fouls }, (_, at) => (
            <i key={at} />
          ))}
        </span>
      )}
    </span>
  );
}
