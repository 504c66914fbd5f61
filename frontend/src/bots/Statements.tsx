import { useState } from "preact/hooks";
import { t } from "../i18n";
import { act, can, guide, me, playerAt, table } from "../net/room";
import { Emblem, Icon } from "../ui/Art";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { SeatPicker } from "../ui/SeatPicker";
import type { Remark, Role, State } from "../wire";
import "./statements.css";

const ICONS: Record<string, string> = {
  suspect: "eye",
  trust: "shield",
  ask: "help",
  "check-mafia": "jail",
  "check-clean": "check",
  heal: "heal",
};

function Cards({ say }: { say(role: Role): void }) {
  return (
    <div class="claims">
      {(Object.keys(guide().cards) as Role[]).map((role) => (
        <button key={role} type="button" class="button" data-claim={role} onClick={() => say(role)}>
          <Emblem card={role} />
          {t("card-name", { role })}
        </button>
      ))}
    </div>
  );
}

function Seats({ remark, speaker, say }: { remark: Remark; speaker: number; say(target: number): void }) {
  const players = table().players.filter(
    ({ seat, out }) => (remark.of_the_out || !out) && (remark.of_oneself || seat !== speaker),
  );
  return <SeatPicker players={players} onPick={say} />;
}

interface Props {
  speaker?: number;
  /** One button that opens the others, where there is no room for them. */
  folded?: boolean;
  onSaid?(): void;
}

/** Say something that bots understand: one tap for what, and one for whom. */
export function Statements({ speaker = me().seat, folded, onSaid }: Props) {
  const [open, setOpen] = useState(false);
  const [begun, begin] = useState<{ remark: Remark; round: number } | null>(null);
  const { round } = table();
  const player = playerAt(speaker);
  if (!can("state") || !player || player.out || player.silenced) return null;
  // A remark that the night cut short must not spring up again in the morning.
  const remark = begun?.round === round ? begun.remark : null;
  const say = (rest: Partial<State>) => {
    begin(null);
    if (!remark) return;
    void act({
      type: "state",
      step: table().step,
      seat: speaker,
      kind: remark.kind,
      mafia: remark.mafia,
      ...rest,
    });
    onSaid?.();
  };
  const choices = (
    <section class="remarks" aria-label={t("remarks")}>
      {guide().remarks.map((offered) => (
        <button
          key={offered.name}
          type="button"
          class="button"
          data-remark={offered.name}
          aria-haspopup="dialog"
          onClick={() => {
            setOpen(false);
            begin({ remark: offered, round });
          }}
        >
          <Icon name={ICONS[offered.name] ?? "chat"} />
          {t(`remark-${offered.name}`)}
        </button>
      ))}
    </section>
  );
  return (
    <>
      {folded ? (
        <Button data-do="remarks" aria-haspopup="dialog" onClick={() => setOpen(true)}>
          {t("remarks")}
        </Button>
      ) : (
        choices
      )}
      {open && (
        <Dialog title={t("remarks")} onClose={() => setOpen(false)}>
          {choices}
        </Dialog>
      )}
      {remark && (
        <Dialog title={t(`remark-${remark.name}.question`)} onClose={() => begin(null)}>
          <p class="muted">{t("remarks.hint")}</p>
          {remark.kind === "claim" ? (
            <Cards say={(role) => say({ role })} />
          ) : (
            <Seats remark={remark} speaker={speaker} say={(target) => say({ target })} />
          )}
        </Dialog>
      )}
    </>
  );
}
