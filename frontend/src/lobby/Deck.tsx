import "./deck.css";
import { t } from "../i18n";
import { roles } from "../library";
import { table } from "../net/room";
import { RulesInForce } from "../rules";
import { RoleCard } from "../ui/Art";
import { Opens } from "./Opens";

/** The cards that would be dealt now, or their backs until there are players enough. */
export function Deck() {
  const { deck, settings, cannot_start } = table();
  if (cannot_start?.code === "too-few-players") {
    return (
      <div class="deck-waiting">
        <RoleCard card={null} />
        <p class="muted">{t(settings.cards ? "lobby-deck-own" : "lobby-deck-waits")}</p>
      </div>
    );
  }
  const kinds = roles().filter((role) => deck[role]);
  return (
    <>
      <ul
        class="deck"
        aria-label={t("lobby-deck")}
        style={{ "--across": kinds.length > 3 ? Math.ceil(kinds.length / 2) : 3 }}
      >
        {kinds.map((role) => (
          <li key={role} data-card={role} data-count={deck[role]}>
            <RoleCard card={role} named={false} />
            <span class="card-name" style={{ "--letters": t("card-short", { role }).length }}>
              {t("card-short", { role })}
            </span>
            {deck[role] !== 1 && <b class="deck-count">×{deck[role]}</b>}
          </li>
        ))}
      </ul>
      {settings.cards && <p class="deck-own">{t("lobby-deck-own")}</p>}
    </>
  );
}

export function RulesButton() {
  const { settings, amended } = table();
  const preset = t(`preset-${settings.preset}`);
  return (
    <Opens large icon="rules" heading={t("menu-rules")} data-do="lobby-rules" body={() => <RulesInForce />}>
      {t("lobby-rules", { preset, changes: amended.length })}
    </Opens>
  );
}
