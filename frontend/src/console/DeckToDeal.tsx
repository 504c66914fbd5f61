import "./deck.css";
import { t } from "../i18n";
import { table } from "../net/room";
import { RoleCard } from "../ui/Art";
import { ROLES } from "../wire";

/** The real cards to take out of the box, large enough to count by. */
export function DeckToDeal() {
  const { deck } = table();
  const roles = ROLES.filter((role) => deck[role]);
  return (
    <div class="console-deck">
      <ul style={{ "--kinds": roles.length, "--half": Math.ceil(roles.length / 2) }}>
        {roles.map((role) => (
          <li key={role} data-card={role} data-count={deck[role]}>
            <RoleCard card={role} named={false} />
            <b>×{deck[role]}</b>
            {t(`short-${role}`)}
          </li>
        ))}
      </ul>
    </div>
  );
}
