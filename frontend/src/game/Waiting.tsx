/** A player's screen while nothing is asked of them. */

import { eyesMayBeOpen } from "../eyes";
import { rich, t } from "../i18n";
import { eyesClosed, isNight, me, newsTime, playerAt, table } from "../net/room";
import { wide } from "../route";
import { SeatPicker } from "../ui/SeatPicker";
import { Standing } from "../ui/Standing";
import { Who, WhoAll } from "../ui/Who";
import { accused, deciding, discussing, motion, nominating, seatNote, votesFor, voting } from "./ballots";
import { Ayes } from "./day";
import { Change, CheckAnswer } from "./Findings";
import { Farewell, justOut, Lines, shownLines, stepNews } from "./Lines";
import { mustLook } from "./looking";
import { FloorNotes, NextFloor } from "./Speeches";
import { alone, answerInCall, changes, tonightsChecks } from "./secrets";

function advice(): string {
  const { phase, floor, night_form, staging, penalty } = table();
  const player = playerAt(me().seat);
  if (phase === "blast") return "advice-blast";
  if (penalty === "silence") return floor === me().seat ? "advice-silenced" : "advice-wait";
  if (floor === me().seat)
    return staging.by_hand ? "advice-speak.console" : alone() ? "advice-speak.online" : "advice-speak";
  if (player?.out) return alone() ? "advice-out.online" : "advice-out";
  if (player?.kind === "guest") return "advice-shared";
  if (phase === "sitting") return "advice-sitting";
  if (eyesClosed()) return night_form === "device" ? "advice-sleep.device" : "advice-sleep";
  if (phase === "morning" && !alone() && mustLook()) return "advice-look";
  if (accused() === me().seat) return "advice-accused";
  if (deciding()) return player?.votes ? "advice-voted" : "advice-no-vote";
  if (player?.silenced && phase !== "verdict") return "advice-silenced";
  if (discussing()) return staging.by_hand ? "advice-talk.console" : "advice-talk";
  return floor ? "advice-listen" : "advice-wait";
}

/** The seat's number, to be read from across the table. */
function Resting() {
  const { seat } = me();
  const player = playerAt(seat);
  return (
    <div class={player?.out ? "resting out" : "resting"}>
      <span class="resting-seat">{seat}</span>
      <bdi>{player?.name}</bdi>
      {player && <Standing player={player} />}
    </div>
  );
}

/** Online the night's private news needs no finger. */
const Tidings = () => (
  <>
    {changes().map((one) => (
      <Change key={one.seat} turned={one} own={one.seat === me().seat} />
    ))}
    {tonightsChecks().map((check, at) => (
      <CheckAnswer key={at} check={check} />
    ))}
  </>
);

function Centrepiece() {
  const { phase, players, candidates } = table();
  const news = newsTime();
  const out = playerAt(me().seat)?.out;
  if (news && justOut().length && !wide.value) return <Farewell />;
  if (motion() && !wide.value) return <Ayes />;
  if (!alone() && !((out || deciding()) && voting())) return <Resting />;
  if (wide.value) return <Resting />;
  if (news) return <span class="luminary" />;
  const standing = candidates.length && !nominating() && phase !== "poll" && !isNight();
  return (
    <SeatPicker
      players={standing ? players.filter(({ seat }) => candidates.includes(seat)) : players}
      note={(player) => seatNote(player)}
      count={votesFor}
    />
  );
}

export function Waiting() {
  const { phase, candidates, floor } = table();
  const answer = answerInCall();
  // The asker's eyes are the only ones open.
  if (answer && !eyesMayBeOpen()) return <CheckAnswer check={answer} />;
  const words = advice();
  const news = newsTime();
  const named = words.startsWith("advice-speak") || words === "advice-listen";
  const told = stepNews().filter(({ code }) => !(code === "card" && news) && !(code === "speech" && named));
  // Over somebody else's card, "you are out" would read as today's news.
  const stale = words.startsWith("advice-out") && !justOut().includes(me().seat);
  return (
    <div class="waiting">
      {!(news && (words === "advice-wait" || stale)) && (
        <div class="ask-words" data-advice={words}>
          <h2>{t(words.split(".")[0] ?? words)}</h2>
          <p class="ask-hint">
            {rich(words.includes(".") ? words : `${words}.hint`, { player: <Who seat={floor ?? 0} /> })}
          </p>
        </div>
      )}
      <Centrepiece />
      {/* The morning after a quiet night has no news, and must still say something. */}
      <Lines lines={news && !told.length ? shownLines() : told} />
      <FloorNotes />
      <NextFloor />
      {nominating() && candidates.length > 0 && (floor || !alone()) && (
        <p>
          {t("candidates")} <WhoAll seats={candidates} />
        </p>
      )}
      {phase === "morning" && alone() && <Tidings />}
    </div>
  );
}
