/** The public game: for a TV, for an owner with no seat, and for whoever came late. */

import "./screen.css";
import { Tally } from "../chat/FeedItem";
import { LatestTalk } from "../chat/LatestTalk";
import { deciding, motion, nominating } from "../game/ballots";
import { Countdown } from "../game/Countdown";
import { Ayes } from "../game/day";
import { Lines, shownLines } from "../game/Lines";
import { CutShort, FloorNotes, mayCutShort, NextFloor } from "../game/Speeches";
import { Turnout } from "../game/Turnout";
import { phaseTitle, roundTitle } from "../game/titles";
import { t } from "../i18n";
import { Join } from "../lobby/Join";
import { remote, table } from "../net/room";
import { Skyline } from "../ui/Art";
import { WhoAll } from "../ui/Who";
import { GameTable } from "./GameTable";
import { seatless } from "./seatless";

export function Screen() {
  const { phase, traits, candidates, picks, floor, round, players, settings } = table();
  const doubled = deciding() ? players.flatMap(({ seat, votes }) => (votes > 1 ? [seat] : [])) : [];
  // Nobody has watched a secret ballot's count grow, so it stays on show for the steps that follow.
  const counted = ["verdict", "blast"].includes(phase) || (settings.rules.secret_ballot && !nominating());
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
        <Lines lines={shownLines()} />
        <FloorNotes />
        <NextFloor />
        {mayCutShort() && <CutShort />}
        {nominating() && candidates.length > 0 && (
          <p>
            {t("candidates")} <WhoAll seats={candidates} />
          </p>
        )}
        {motion() && <Ayes />}
        {traits.picks === "votes" && !motion() && !floor && picks.length > 0 && (
          <Tally ballot={{ type: "ballot", round, kind: "vote", pairs: picks, counts: [], doubled }} />
        )}
        <Turnout />
        {!remote() && <LatestTalk fromVote={counted} />}
      </div>
      <div class="screen-table">
        <GameTable />
      </div>
      <Skyline />
    </div>
  );
}
