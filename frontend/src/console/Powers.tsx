import { useState } from "preact/hooks";
import { type Draft, redraft } from "../device/entry";
import { mayRelay } from "../device/relay";
import { edition } from "../edition";
import { Fouls } from "../frame/Fouls";
import { cardsToShow } from "../game/day";
import { t } from "../i18n";
import { can, table } from "../net/room";
import { href } from "../route";
import { Icon } from "../ui/Art";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Who } from "../ui/Who";
import { townAsleep } from "./cover";
import { marksOf } from "./marks";

export const ScreenLink = () => (
  <a class="button" data-do="screen" href={href(`/${table().code}/screen`)} target="_blank" rel="noreferrer">
    <Icon name="screen" />
    <span>
      {t("console-screen")}
      {edition.byNumber && <small class="muted">{t("console-screen-hint", { code: table().code })}</small>}
    </span>
  </a>
);

/** The marks in words, which a phone's tiles have no room for. */
function Legend() {
  const marked = table().players.flatMap(({ seat }) => marksOf(seat).map((mark) => ({ seat, ...mark })));
  return (
    <details class="mark-legend" open={townAsleep()}>
      <summary>{t("console-marks")}</summary>
      <ul class="mark-list">
        {marked.map(({ seat, id, sign, words }) => (
          <li key={`${seat} ${id}`}>
            {sign} <Who seat={seat} /> — {words}
          </li>
        ))}
        {!marked.length && <li class="muted">{t("console-marks.none")}</li>}
      </ul>
    </details>
  );
}

const DECREES = [
  ["kill", "grave"],
  ["save", "heal"],
  ["silence", "silenced"],
  ["no_vote", "no-vote"],
] as const;

export function Powers({ onClose, onUndo }: { onClose(): void; onUndo(): void }) {
  const dealt = can("correct");
  const errands: [NonNullable<Draft["errand"]>, string, boolean][] = [
    ["relay", "chat", mayRelay()],
    ["show", "crown", cardsToShow()],
    ["verdict", "gavel", can("name-verdict")],
    ["correct", "repeat", dealt],
    ["remove", "removed", dealt],
    ["peek", "eye", dealt],
  ];
  const [fouls, showFouls] = useState(false);
  function begin(errand: Draft["errand"]) {
    redraft({ errand });
    onClose();
  }
  if (fouls) {
    return (
      <Dialog key="fouls" title={t("menu-fouls")} onClose={onClose}>
        <Fouls />
      </Dialog>
    );
  }
  return (
    <Dialog title={t("console-powers")} onClose={onClose}>
      {can("decree") && (
        <div class="host-choices pairs">
          {DECREES.map(([kind, icon]) => (
            <Button key={kind} icon={icon} data-do={kind} onClick={() => begin(kind)}>
              {t(`console-decree-${kind.replace("_", "-")}`)}
            </Button>
          ))}
        </div>
      )}
      <div class="host-choices">
        {errands.map(
          ([errand, icon, allowed]) =>
            allowed && (
              <Button key={errand} icon={icon} data-do={errand} onClick={() => begin(errand)}>
                {t(`console-power-${errand}`)}
              </Button>
            ),
        )}
        {can("foul") && (
          <Button icon="foul" data-do="fouls" onClick={() => showFouls(true)}>
            {t("console-power-fouls")}
          </Button>
        )}
        {can("undo") && (
          <Button icon="undo" data-do="undo-many" onClick={onUndo}>
            {t("console-undo-many")}
          </Button>
        )}
        <ScreenLink />
      </div>
      <Legend />
    </Dialog>
  );
}
