import "./card.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { RoleCard } from "../ui/Art";
import { holdProps } from "../ui/hold";
import type { Role } from "../wire";
import { aboutRole, cardTitle } from "./titles";

interface Props {
  card: Role | null;
  copy?: number;
  onSeen?(): void;
}

/** A card that fills its box, face down except under a finger. A shared device asks for it in `onSeen`. */
export function HoldCard({ card, copy, onSeen }: Props) {
  const [held, show] = useState(false);
  const shown = held && card !== null;
  useEffect(() => {
    const hide = () => show(false);
    document.addEventListener("visibilitychange", hide);
    return () => document.removeEventListener("visibilitychange", hide);
  }, []);
  const press = (down: boolean) => {
    show(down);
    if (down) onSeen?.();
  };
  // The words stand above the card, where the finger does not cover them.
  return (
    <div class="hold-card">
      <p aria-live="polite" data-card={shown ? card : undefined}>
        {shown && <b>{cardTitle(card, copy)}. </b>}
        {shown ? aboutRole(card, copy) : t("hold-card.how")}
      </p>
      <div>
        <button type="button" aria-label={shown ? undefined : t("hold-card")} {...holdProps(press)}>
          <RoleCard key={shown} card={shown ? card : null} />
        </button>
      </div>
    </div>
  );
}
