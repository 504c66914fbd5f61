/** The button that a player holds to see their secrets, and what it shows. */

import "./card.css";
import { useEffect } from "preact/hooks";
import { rich, t } from "../i18n";
import { me, playerAt, table } from "../net/room";
import { RoleCard } from "../ui/Art";
import { Button } from "../ui/Button";
import { holdProps } from "../ui/hold";
import { SeatPicker } from "../ui/SeatPicker";
import { Who } from "../ui/Who";
import type { Question } from "../wire";
import { secretBallot } from "./ballots";
import { checkWord } from "./checks";
import { About, Change } from "./Findings";
import { mustLook, noteLook } from "./looking";
import { planWords } from "./plan";
import { questionsOf } from "./questions";
import { alone, changes, held, hold, myChecks, noteOn, tonightsChecks } from "./secrets";
import { oneGang } from "./sides";
import { aboutRole, cardTitle } from "./titles";

/** As many as fit under the card on the smallest phone. */
const FACTS = 10;

/** A finger that only brushes the button has read nothing. */
const READING = 400;

export function SecretButton() {
  useEffect(() => () => hold(false), []);
  const due = mustLook();
  useEffect(() => {
    if (!due || !held.value) return;
    const timer = setTimeout(noteLook, READING);
    return () => clearTimeout(timer);
  }, [due, held.value]);
  const { role, seat } = me();
  if (!role) return null;
  const { phase, settings } = table();
  // The label is the same for every card: only its owner learns that there is news under it.
  const fate = playerAt(seat)?.out?.fate;
  const watching = fate && fate !== "removed" && settings.rules.dead_watch;
  const label = watching ? "secret.watch" : phase === "morning" ? "secret.morning" : "secret";
  return (
    <Button
      kind={due ? "primary" : "plain"}
      icon="eye"
      class="secret-button"
      data-due={due}
      {...holdProps(hold)}
    >
      {due ? t("secret.due") : alone() ? t("card-name", { role }) : t(label)}
      <small>{t("secret.how")}</small>
    </Button>
  );
}

function Facts({ room }: { room: number }) {
  const { cards, seat, role } = me();
  const known = table().players.filter((player) => player.seat !== seat && cards[player.seat]);
  const gang = known.every((player) => oneGang(cards[player.seat] ?? "", role ?? ""));
  // A card with both lists has the same room for them, and a second heading. Tonight's answers always show.
  const left = Math.max(1, tonightsChecks().length, known.length ? room - known.length - 2 : room);
  const rows = myChecks().some((check) => check.other || check.visitors) ? Math.ceil(left / 2) : left;
  const checks = myChecks().slice(-Math.max(rows, tonightsChecks().length)).reverse();
  if (!known.length && !checks.length) return null;
  return (
    <div class="secret-facts" data-many={known.length + checks.length > 5}>
      {known.length > 0 && <p class="eyebrow">{t(gang ? "secret-team" : "secret-known")}</p>}
      <ul>
        {known.map((player) => (
          <li key={player.seat}>
            <Who seat={player.seat} /> <span>{noteOn(player, true)}</span>
          </li>
        ))}
      </ul>
      {checks.length > 0 && (
        <p class="eyebrow">{t(checks.some((check) => check.to) ? "secret-checks.heard" : "secret-checks")}</p>
      )}
      <ul>
        {checks.map((check, at) => (
          <li key={at} data-check={check.seat}>
            <About check={check} /> <span>{checkWord(check)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function OwnVote({ question: { kind, picked } }: { question: Question }) {
  const [seat] = picked ?? [];
  if (!picked) return null;
  const choice = kind === "confirm" ? t(seat ? "aye" : "nay") : seat ? <Who seat={seat} /> : t("pass");
  return <p data-own-vote>{rich("secret-vote", { choice })}</p>;
}

function Known() {
  const { role, copy, watching, arbiter, seat, cards } = me();
  const { players, phase, round } = table();
  if (watching) {
    return (
      <div class="stack">
        <p class="eyebrow">{t("secret-all")}</p>
        <SeatPicker players={players} note={(player) => noteOn(player, true)} />
      </div>
    );
  }
  // An heir's card changes as the day ends, and is still news in the next round.
  const turned = changes(1);
  const met = round === 1 && Object.values(cards).some((card) => !oneGang(card ?? "", role ?? ""));
  const quiet = !tonightsChecks().length && !turned.length && !met && !(round === 1 && planWords());
  const plan = planWords();
  const [ballot] = secretBallot() ? questionsOf(seat) : [];
  return (
    <>
      {turned.map((one, at) => (
        <Change key={at} turned={one} own={one.seat === seat} />
      ))}
      <div class="secret-role" data-card={role}>
        <RoleCard card={role} />
        <div>
          <h2>{cardTitle(role ?? "", copy)}</h2>
          <p>{role && aboutRole(role, copy)}</p>
        </div>
      </div>
      {arbiter === seat && <p>{t("secret-arbiter")}</p>}
      {plan && <p data-plan>{plan}</p>}
      {ballot && <OwnVote question={ballot} />}
      {phase === "morning" && !alone() && quiet && <p class="muted">{t("secret-no-news")}</p>}
      <Facts room={FACTS - 2 * turned.length - (plan ? 3 : 0)} />
    </>
  );
}

export const SecretSheet = () => (
  <div class="secret-sheet" aria-live="polite">
    {held.value && <Known />}
  </div>
);
