/** A private look at one's card on the shared device: during the deal, and again by day. */

import { mayShowCard, ShowCard } from "../game/day";
import { HoldCard } from "../game/HoldCard";
import { t } from "../i18n";
import { me, playerAt, table } from "../net/room";
import { Button } from "../ui/Button";
import { Who } from "../ui/Who";
import { Ask, Forward } from "./Ask";
import { Board } from "./Board";
import { amend, draft, type Entry, enter, guestSeats, redraft } from "./entry";

export const unseenCards = () => me().may_ready.filter((seat) => !playerAt(seat)?.ready);

function Look({ seat }: { seat: number }) {
  const { phase, step } = table();
  const { peek, may_ready } = me();
  const dealing = phase === "deal";
  const card = peek?.seat === seat ? peek.role : null;
  async function putAway() {
    if (await enter(dealing ? { type: "ready", step, seat } : { type: "peek", seat: 0 })) redraft();
  }
  const others = unseenCards().filter((other) => other !== seat);
  const done = !dealing ? "device-put-away" : others.length ? "device-remembered" : "device-remembered-last";
  const seen = { count: may_ready.length - unseenCards().length, of: may_ready.length };
  return (
    <div class="look" data-look={seat}>
      <div aria-live="polite">
        <p class="eyebrow">{t(dealing && !card ? "device-pass-to" : "device-look-again")}</p>
        <h2>
          <Who seat={seat} />
        </h2>
      </div>
      <HoldCard card={card} copy={peek?.copy} onSeen={() => card || enter({ type: "peek", seat })} />
      {dealing && <progress value={seen.count} max={seen.of} aria-label={t("device-seen", seen)} />}
      <div class="foot-bar">
        {!card && (
          <Button data-do="other-player" onClick={() => redraft(dealing ? { errand: "peek" } : {})}>
            {t(dealing ? "device-other-player" : "cancel")}
          </Button>
        )}
        {card && mayShowCard(seat) && <ShowCard seat={seat} onShown={() => redraft()} />}
        {card && <Forward action={{ id: "seen", words: t(done), run: putAway }} />}
      </div>
    </div>
  );
}

function WhoseCard() {
  const entry: Entry = {
    ask: t("device-whose-card"),
    hint: t("device-whose-card-hint"),
    only: table().phase === "deal" ? me().may_ready : guestSeats(),
    pick: (who) => amend({ who }),
    back: () => redraft(),
  };
  return (
    <div class="entry in-the-middle">
      <Ask entry={entry} />
      <Board entry={entry} />
    </div>
  );
}

/** Null while nobody is looking, or due to. A card that is open stays that player's through a reload. */
export function looking() {
  const { errand, who } = draft();
  const due = table().phase === "deal" ? unseenCards()[0] : undefined;
  const seat = me().peek?.seat ?? (errand === "peek" ? who : due);
  if (seat) return <Look key={seat} seat={seat} />;
  return errand === "peek" ? <WhoseCard /> : null;
}
