import { t } from "../i18n";
import { act, can, me, memberOf, refusalText, table } from "../net/room";
import { wide } from "../route";
import { Button } from "../ui/Button";
import { toast } from "../ui/Toast";
import { guestNames, ownName, seatGuests, sitAs } from "./drafts";

function whyNot(): string | null {
  const { cannot_start: refusal, players } = table();
  if (refusal?.code === "too-few-players") return t("lobby-need-more", { n: refusal.n - players.length });
  if (refusal?.code === "table-size") {
    const short = refusal.n - players.length;
    return t(short > 0 ? "format-size.few" : "format-size.many", { size: refusal.n, n: Math.abs(short) });
  }
  return refusal && refusalText(refusal);
}

/** What the owner should know before dealing, though it does not stop the game. */
function caution(): string | null {
  const { players, staging, settings } = table();
  const away = players.filter((player) => player.away);
  if (away[0]) return t("lobby-away", { name: away[0].name, others: away.length - 1 });
  const meantToPlay = staging.run_by === "player" && (staging.chat || !wide.value);
  if (meantToPlay && !memberOf(me().member) && !ownName.value) return t("lobby-not-playing");
  return settings.cards ? t("lobby-deck-own") : null;
}

async function start(): Promise<void> {
  const { step } = table();
  const name = can("join") && !memberOf(me().member) && ownName.value?.trim();
  const refusal = (name && (await sitAs(name))) || (guestNames.value.trim() && (await seatGuests()));
  const reason = refusal ? refusalText(refusal) : whyNot();
  if (reason) toast(reason);
  else await act({ type: "start", step });
}

export function StartNote() {
  const owner = memberOf(table().owner);
  const waiting = owner ? t("lobby-waiting.named", { name: owner.name }) : t("lobby-waiting");
  return (
    <p id="start-note" class="start-note" aria-live="polite">
      {whyNot() ?? (can("start") ? caution() : waiting)}
    </p>
  );
}

export function Start() {
  const blocked = table().cannot_start !== null && !guestNames.value.trim() && !ownName.value?.trim();
  return (
    <Button
      kind="primary"
      class="start"
      data-do="start"
      aria-disabled={blocked}
      aria-describedby="start-note"
      onClick={start}
    >
      {t(table().real_cards ? "lobby-start.real" : "lobby-start")}
    </Button>
  );
}
