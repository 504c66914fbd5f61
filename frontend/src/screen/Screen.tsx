/** The public game: for a TV, for an owner with no seat, and for whoever came late. */

import "./screen.css";
import { LatestTalk } from "../chat/LatestTalk";
import { Countdown } from "../game/Countdown";
import { Lines } from "../game/Lines";
import { Turnout } from "../game/Turnout";
import { phaseTitle, roundTitle } from "../game/titles";
import { t } from "../i18n";
import { Join } from "../lobby/Join";
import { me, table } from "../net/room";
import { route } from "../route";
import { Skyline } from "../ui/Art";
import { WhoAll } from "../ui/Who";
import { GameTable } from "./GameTable";

/** A device that only shows the game, or runs it, is not offered a seat. */
export const seatless = () => !route.value.screen && !me().seat && !me().owner && !me().console;

export function Screen() {
  const { lines, phase, candidates, way } = table();
  return (
    <div class={seatless() ? "screen visiting" : "screen"}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="screen-words" tabIndex={0}>
        <div class="screen-title">
          <p class="eyebrow">{roundTitle()}</p>
          <h2>{phaseTitle()}</h2>
          <Countdown />
        </div>
        {seatless() && <Join />}
        <Lines lines={lines} />
        {phase === "discussion" && candidates.length > 0 && (
          <p>
            {t("candidates")} <WhoAll seats={candidates} />
          </p>
        )}
        <Turnout />
        {way !== "online" && <LatestTalk />}
      </div>
      <div class="screen-table">
        <GameTable />
      </div>
      <Skyline />
    </div>
  );
}
