/** One level down: the graver sanctions, each of which asks first, and what is rarely needed. */

import { useState } from "preact/hooks";
import { type Draft, redraft } from "../device/entry";
import { t } from "../i18n";
import { gongOn } from "../music/choice";
import { act, can, playerAt, table } from "../net/room";
import { Button } from "../ui/Button";
import { askTwice, Dialog } from "../ui/Dialog";
import { Switch } from "../ui/Fields";
import { playerText } from "../ui/Who";
import { type Command, LAST_TECH_FOUL, type Player } from "../wire";
import { closeIfDecided } from "./ballot";
import { Keys } from "./Keys";
import { sanctioned } from "./pace";
import { isPresent } from "./Seats";
import { JudgeTools } from "./Tools";

/** Each with its command, or `false` where it does not apply. */
function sanctionsFor(player: Player): Record<string, Command | false> {
  const { seat, fouls, technical } = player;
  const present = isPresent(player);
  const tech = (given: Player["technical"]): Command | false =>
    present && { type: "tech-fouls", seat, fouls: given };
  return {
    unfoul: present && fouls > 0 && { type: "foul", seat, count: fouls - 1 },
    ...(can("tech-fouls") && {
      untech: technical.length > 0 && tech(technical.slice(0, -1)),
      minor: tech([...technical, "minor"]),
      major: tech([...technical, "major"]),
    }),
    disqualify: present && can("disqualify") && { type: "disqualify", seat },
    forfeit: can("forfeit") && { type: "forfeit", step: table().step, seat },
  };
}

const MERCIES = ["unfoul", "untech"];

function Sanctions({ onDone }: { onDone(): void }) {
  const [seat, setSeat] = useState(0);
  const player = playerAt(seat);
  async function impose(name: string, command: Command) {
    const removes = command.type === "tech-fouls" && command.fouls.length === LAST_TECH_FOUL;
    const question = () =>
      t(removes ? "judge-technical.last" : `judge-${name}.sure`, { player: playerText(seat) });
    if (!MERCIES.includes(name) && !(await askTwice(question(), t(`judge-${name}`)))) return;
    if (removes || command.type === "disqualify") await closeIfDecided();
    if (!(await act(command))) return;
    sanctioned.value = true;
    onDone();
  }
  return (
    <section class="stack">
      <Keys prompt={{ ask: "", pick: setSeat, picked: [seat] }} />
      <p class="muted" role="status">
        {player ? playerText(seat) : t("judge-more.who")}
      </p>
      <div class="judge-choices">
        {Object.entries(sanctionsFor(player ?? (playerAt(1) as Player))).map(([name, command]) => (
          <Button
            key={name}
            data-do={name}
            disabled={!player || !command}
            onClick={() => command && impose(name, command)}
          >
            {t(`judge-${name}`)}
          </Button>
        ))}
      </div>
    </section>
  );
}

export function More({ onClose }: { onClose(): void }) {
  const errands: [NonNullable<Draft["errand"]>, boolean][] = [
    ["correct", can("correct")],
    ["peek", can("correct")],
    ["verdict", can("name-verdict")],
  ];
  function begin(errand: Draft["errand"]) {
    redraft({ errand });
    onClose();
  }
  return (
    <Dialog title={t("judge-more")} onClose={onClose}>
      <Sanctions onDone={onClose} />
      <div class="judge-choices">
        {errands.map(
          ([errand, allowed]) =>
            allowed && (
              <Button key={errand} kind="quiet" data-do={errand} onClick={() => begin(errand)}>
                {t(`console-power-${errand}`)}
              </Button>
            ),
        )}
        {can("redo") && (
          <Button
            kind="quiet"
            data-do="redo"
            onClick={() => act({ type: "redo", step: table().step }).then(onClose)}
          >
            {t("console-redo")}
          </Button>
        )}
      </div>
      <Switch
        on={gongOn.value}
        onChange={(on) => {
          gongOn.value = on;
        }}
      >
        {t("judge-sounds")}
      </Switch>
      <JudgeTools />
    </Dialog>
  );
}
