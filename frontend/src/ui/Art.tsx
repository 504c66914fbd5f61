import "./scenery.css";
import { t } from "../i18n";
import type { Role } from "../wire";

// Every card is in the bundle: fetching one by its name would tell the network who holds it.
const drawings = import.meta.glob<string>(["../art/{icons,emblems,cards}/*.svg", "../art/skyline.svg"], {
  query: "?raw",
  import: "default",
  eager: true,
});

function Drawing({ path, class: className }: { path: string; class: string }) {
  const markup = drawings[`../art/${path}.svg`];
  if (!markup) throw new Error(`no drawing ${path}`);
  return <span class={className} aria-hidden="true" dangerouslySetInnerHTML={{ __html: markup }} />;
}

/** `name` is a file in art/icons. */
export const Icon = ({ name }: { name: string }) => <Drawing path={`icons/${name}`} class="icon" />;

export const Emblem = ({ card }: { card: Role }) => <Drawing path={`emblems/${card}`} class="icon" />;

/** A playing card, as wide as its box. With no role, its back. */
export function RoleCard({ card, named = true }: { card: Role | null; named?: boolean }) {
  return (
    <span class={named ? "card" : "card unnamed"}>
      <Drawing path={`cards/${card ?? "back"}`} class="card-face" />
      {card && named && <span class="card-name">{t(`role-${card}`)}</span>}
    </span>
  );
}

/** The city along the bottom of the nearest positioned box, behind its text. */
export const Skyline = () => <Drawing path="skyline" class="city" />;
