import type { ComponentChildren } from "preact";
import type { Report } from "../club/api";
import { t } from "../i18n";
import { Icon } from "../ui/Art";
import { Stepper } from "../ui/Fields";
import { Name } from "../ui/Name";
import { namesOf, restingIn } from "./board";
import type { Board } from "./wire";

export const Stale = ({ of }: { of: Report<unknown> }) =>
  of.failure ? (
    <p class="error" role="status" data-stale>
      <Icon name="offline" /> {t("tourney-stale")}
    </p>
  ) : null;

export const Seats = ({ names }: { names: readonly (string | undefined)[] }) => (
  <ol class="tourney-seats">
    {names.map((name, at) => (
      <li key={at}>
        <b>{at + 1}</b>
        <span class="tourney-name">
          <Name name={name ?? ""} />
        </span>
      </li>
    ))}
  </ol>
);

export function Resting({ board, round }: { board: Board; round: number }) {
  const names = namesOf(board);
  const resting = restingIn(board, round).map((player) => names.get(player));
  return resting.length ? <p class="muted">{t("tourney-resting", { names: resting.join(", ") })}</p> : null;
}

/** A part of a page that opens on a tap. */
export function Fold(props: {
  title: ComponentChildren;
  part: string;
  open?: boolean;
  children: ComponentChildren;
}) {
  return (
    <details class="panel" data-part={props.part} open={props.open}>
      <summary>{props.title}</summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}

interface CountProps {
  name: string;
  part: string;
  value: number;
  most: number;
  onChange(value: number): void;
}

export const Count = ({ name, part, value, most, onChange }: CountProps) => (
  <div data-count={part}>
    <Stepper
      name={name}
      shown={value}
      less={value > 1 ? () => onChange(value - 1) : undefined}
      more={value < most ? () => onChange(value + 1) : undefined}
    />
  </div>
);
