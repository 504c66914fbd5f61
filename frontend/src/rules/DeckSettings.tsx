import { BalanceBar } from "../bots";
import { t } from "../i18n";
import { act, refusalText, table } from "../net/room";
import { Emblem } from "../ui/Art";
import { Button } from "../ui/Button";
import { Stepper, Switch } from "../ui/Fields";
import type { Role } from "../wire";
import { ROLES } from "../wire";

const SINGLE = ROLES.filter((role) => role !== "citizen" && role !== "mafia");
const MOST_MAFIA = 14;

function setCards(role: Role, count: number) {
  const { deck, settings } = table();
  // A maniac added to the book's deck, or taken back, leaves the rest following the players.
  if (role === "maniac" && !settings.cards && (count || settings.maniac)) {
    return act({ type: "configure", maniac: count > 0 });
  }
  return act({ type: "configure", cards: { ...deck, [role]: count }, maniac: false });
}

export function DeckSettings() {
  const { deck, settings, players, cannot_start } = table();
  const mafia = deck.mafia ?? 0;
  const fault = cannot_start?.code === "too-few-players" ? null : cannot_start;
  return (
    <div class="stack">
      <p class="muted">
        {t(settings.cards ? "setting-deck-own" : "setting-deck-follows", { players: players.length })}
      </p>
      <div class="deck-settings">
        <div data-card="mafia">
          <Stepper
            name={t("role-mafia")}
            shown={mafia}
            less={mafia > 0 ? () => setCards("mafia", mafia - 1) : undefined}
            more={mafia < MOST_MAFIA ? () => setCards("mafia", mafia + 1) : undefined}
          >
            <Emblem card="mafia" />
          </Stepper>
        </div>
        {SINGLE.map((role) => (
          <div key={role} data-card={role}>
            <Switch on={Boolean(deck[role])} onChange={(on) => setCards(role, Number(on))}>
              <Emblem card={role} /> {t(`role-${role}`)}
            </Switch>
          </div>
        ))}
        <p class="row" data-card="citizen">
          <Emblem card="citizen" />
          <span class="grow">{t("setting-citizens")}</span>
          <b>{deck.citizen ?? 0}</b>
        </p>
      </div>
      {fault && (
        <p class="error" role="alert">
          {refusalText(fault)}
        </p>
      )}
      {settings.cards && (
        <Button icon="undo" data-do="book-deck" onClick={() => act({ type: "configure", cards: null })}>
          {t("lobby-book-deck")}
        </Button>
      )}
      <BalanceBar />
    </div>
  );
}
