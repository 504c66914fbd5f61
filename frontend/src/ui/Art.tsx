import "./scenery.css";
import { t } from "../i18n";
import type { Card, Role } from "../wire";
import { drawing, emblemOf, faceOf } from "./drawings";

const Drawing = ({ markup, class: className }: { markup: string; class: string }) => (
  <span class={className} aria-hidden="true" dangerouslySetInnerHTML={{ __html: markup }} />
);

/** `name` is a file in art/icons. */
export const Icon = ({ name }: { name: string }) => (
  <Drawing markup={drawing(`icons/${name}`)} class="icon" />
);

export const Emblem = ({ card }: { card: Role | Card }) => <Drawing markup={emblemOf(card)} class="icon" />;

export const EffectSign = ({ effect }: { effect: string }) => (
  <Drawing markup={drawing(`effects/${effect}`)} class="icon" />
);

/** A playing card, as wide as its box. With no role, its back. */
export function RoleCard({ card, named = true }: { card: Role | Card | null; named?: boolean }) {
  const { id, face }: Partial<Card> = typeof card === "string" ? { id: card } : { ...card };
  const name = id && named ? (face?.name ?? t("card-name", { role: id })) : "";
  return (
    <span class={named ? "card" : "card unnamed"}>
      <Drawing markup={card ? faceOf(card) : drawing("cards/back")} class="card-face" />
      {name && (
        <span class="card-name" style={{ "--letters": name.length }}>
          {name}
        </span>
      )}
    </span>
  );
}

/** The city along the bottom of the nearest positioned box, behind its text. */
export const Skyline = () => <Drawing markup={drawing("skyline")} class="city" />;
