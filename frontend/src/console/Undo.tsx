import "./choices.css";
import { useState } from "preact/hooks";
import { castVotes } from "../device/entry";
import { deciding } from "../game/ballots";
import { phaseTitle, roundTitle } from "../game/titles";
import { t } from "../i18n";
import { act, can, me, table } from "../net/room";
import { Button } from "../ui/Button";
import { askTwice, Dialog } from "../ui/Dialog";
import { playerText } from "../ui/Who";
import type { UndoPoint } from "../wire";
import { typedVotes } from "./totals";

async function undo({ count, seen }: UndoPoint): Promise<boolean> {
  const { step, phase } = table();
  const entered = table().picks.length > 0 || (deciding() && castVotes() > 0) || typedVotes() > 0;
  const warning =
    phase === "over"
      ? t("console-undo-all-seen")
      : t("console-undo-seen", { players: seen.map(playerText).join(", "), count: seen.length });
  const costs = [seen.length > 0 && warning, entered && t("console-undo-entered")].filter(Boolean);
  if (costs.length && !(await askTwice(costs.join(" "), t("console-undo-anyway")))) return false;
  return act({ type: "undo", step, count });
}

export function UndoOne() {
  const last = can("undo") ? me().undo[0] : undefined;
  return (
    <Button
      icon="undo"
      label={t("console-undo-one")}
      data-do="undo"
      aria-disabled={!last}
      onClick={() => last && undo(last)}
    />
  );
}

export function Redo() {
  if (!can("redo")) return null;
  const redo = () => act({ type: "redo", step: table().step });
  return <Button icon="redo" label={t("console-redo")} data-do="redo" onClick={redo} />;
}

function pointName(point: UndoPoint): string {
  if (point.phase === "deal") return phaseTitle(point);
  const role = point.phase === "roll-call" ? `: ${t("card-short", { role: point.awake ?? "" })}` : "";
  return `${roundTitle(point)} · ${phaseTitle(point)}${role}`;
}

export function UndoList({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t("console-undo-to")} onClose={onClose}>
      <ol class="host-choices">
        {me().undo.map((point) => (
          <li key={point.count}>
            <Button
              icon={point.time === "night" ? "moon" : "sun"}
              data-undo={point.count}
              onClick={async () => (await undo(point)) && onClose()}
            >
              {pointName(point)}
              {point.removed && (
                <small>{t("console-undo-removal", { player: playerText(point.removed) })}</small>
              )}
              {point.untold && <small>{t("console-undo-untold")}</small>}
              {point.corrected && <small>{t("console-undo-correction")}</small>}
              {point.seen.length > 0 && <small class="error">{t("console-undo-risky")}</small>}
            </Button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}

/** For the ending, which a slip of the finger may have brought about. */
export function UndoEnding() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="undo" label={t("console-undo-many")} data-do="undo-many" onClick={() => setOpen(true)} />
      {open && <UndoList onClose={() => setOpen(false)} />}
    </>
  );
}
