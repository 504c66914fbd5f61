/** Each seat's points after a game. The judge taps a row to grade it. */

import "./points.css";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { can, table } from "../net/room";
import { Emblem } from "../ui/Art";
import { Dialog } from "../ui/Dialog";
import { Who } from "../ui/Who";
import type { Role, Scoring, SeatPoints } from "../wire";
import { amount } from "./amounts";
import { Grading } from "./Grading";

interface Props {
  game: number;
  scoring: Scoring;
  seats: readonly { name: string; role: Role }[];
  points: readonly SeatPoints[];
  onGraded?(): void;
}

const PARTS = ["extra", "best_move", "penalty"] as const;

export function PointsTable({ game, scoring, seats, points, onGraded }: Props) {
  const [open, setOpen] = useState(0);
  const grades = can("give-grades");
  const [Row, opened] = [grades ? "button" : "div", points[open - 1]] as const;
  return (
    <section class="points">
      <h3 class="eyebrow">{t(grades ? "judge-points.give" : "judge-points")}</h3>
      {seats.map(({ name, role }, at) => {
        const own = points[at] as SeatPoints;
        const parts = PARTS.filter((part) => Number(own[part]));
        return (
          <Row key={at} class="points-row" data-points={at + 1} onClick={() => grades && setOpen(at + 1)}>
            <Emblem card={role} />
            <span class="grow">
              <Who seat={at + 1} name={name} />
              <small>
                {[
                  t("card-name", { role }),
                  ...parts.map((part) =>
                    t(`judge-part.${part.replace("_", "-")}`, { points: amount(own[part]) }),
                  ),
                ].join(" · ")}
              </small>
            </span>
            <b>{amount(own.total)}</b>
          </Row>
        );
      })}
      {opened && (
        <Dialog title={<Who seat={open} name={seats[open - 1]?.name} />} onClose={() => setOpen(0)}>
          <Grading
            game={game}
            seat={open}
            scoring={scoring}
            points={opened}
            onGraded={onGraded}
            onDone={() => setOpen(0)}
          />
        </Dialog>
      )}
    </section>
  );
}

/** Of the game on show. */
export function Points() {
  const { games, settings, players, points } = table();
  const seats = players.map(({ name, card }) => ({ name, role: card ?? "" }));
  return (
    settings.scoring && <PointsTable game={games} scoring={settings.scoring} seats={seats} points={points} />
  );
}
