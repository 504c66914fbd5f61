import "./deck.css";
import { t } from "../i18n";
import { factsOf, plainCard, roles } from "../library";
import { table } from "../net/room";
import { RoleCard } from "../ui/Art";
import type { Role } from "../wire";

/** More kinds than this are a list. */
const MOST_LARGE = 8;

/** Holders of one special card are called apart, so each must be able to tell which is theirs. */
const isNumbered = (role: Role) => (table().deck[role] ?? 0) > 1 && role !== plainCard(factsOf(role).team);

export const needsNumbers = () => Object.keys(table().deck).some(isNumbered);

/** The real cards to take out of the box, large enough to count by. */
export function DeckToDeal() {
  const { deck } = table();
  const kinds = roles().filter((role) => deck[role]);
  const listed = kinds.length > MOST_LARGE;
  return (
    <div class={listed ? "console-deck listed" : "console-deck"} tabIndex={listed ? 0 : undefined}>
      <ul style={{ "--kinds": kinds.length, "--half": Math.ceil(kinds.length / 2) }}>
        {kinds.map((role) => (
          <li key={role} data-card={role} data-count={deck[role]}>
            <RoleCard card={role} named={false} />
            <b>×{deck[role]}</b>
            <span>
              {t("card-short", { role })}
              {isNumbered(role) && <small>{t("console-deck-numbers", { count: deck[role] ?? 0 })}</small>}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
