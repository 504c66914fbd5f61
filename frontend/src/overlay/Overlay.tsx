/** A transparent page to lay over a broadcast. It has secrets only from the judge's secret link. */

import "./overlay.css";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { edition } from "../edition";
import { Countdown } from "../game/Countdown";
import { checkWord } from "../game/checks";
import { phaseTitle, roundTitle } from "../game/titles";
import { language, loadWords, t } from "../i18n";
import { FATES, FoulMarks } from "../judge/marks";
import { factsOf, powerOf } from "../library";
import { fetchJson } from "../net/api";
import { arrived, current, feed, inGame, isNight, me, status, table } from "../net/room";
import { Photo } from "../party/Photo";
import { go, route } from "../route";
import { Emblem, Icon } from "../ui/Art";
import { Name } from "../ui/Name";
import { Who } from "../ui/Who";
import { type Ballot, type Me, type Player, type RoomMade, TOWN } from "../wire";

const MOST_CHECKS = 5;

/** A page that has lost its line would not hear that its link was revoked. */
const secrets = (): Pick<Me, "cards" | "actions" | "checks"> =>
  current.value ? me() : { cards: {}, actions: [], checks: [] };

const ballots = (...kinds: Ballot["kind"][]) =>
  feed().filter((item): item is Ballot => item.type === "ballot" && kinds.includes(item.kind));

function Seat({ player: { seat, name, photo, out, fouls, technical, card: open } }: { player: Player }) {
  const card = open ?? secrets().cards[seat];
  const named = ballots("best-move").flatMap(({ pairs }) => pairs.filter(([by]) => by === seat));
  return (
    <li
      class="overlay-seat"
      data-seat={seat}
      data-card={card}
      data-black={card && factsOf(card).team !== TOWN}
      data-out={out?.fate}
      data-floor={table().floor === seat}
    >
      <div class="overlay-face">
        <Photo id={photo} />
        <b>{seat}</b>
      </div>
      <div class="overlay-facts">
        {named.length > 0 && (
          <p>{t("overlay-best-move", { seats: named.map(([, one]) => one).join(", ") })}</p>
        )}
        {card && (
          <p>
            <Emblem card={card} /> {t("card-short", { role: card })}
          </p>
        )}
        {out && (
          <p>
            <Icon name={FATES[out.fate]} /> {t(`overlay-fate.${out.fate}`)}
          </p>
        )}
      </div>
      <div class="overlay-name">
        <Name name={name} />
      </div>
      <FoulMarks fouls={fouls} technical={technical.length} />
    </li>
  );
}

function Candidates() {
  const { candidates, round, vote_cancelled, traits } = table();
  const today = (...kinds: Ballot["kind"][]) => ballots(...kinds).filter((one) => one.round === round);
  if (traits.time !== "day") return null;
  const counts = today("vote", "revote").at(-1)?.counts;
  const lift = today("lift")[0]?.counts.map(([, hands]) => hands);
  const shown = counts ?? candidates.map((seat) => [seat, undefined] as const);
  if (!shown.length && !vote_cancelled) return null;
  return (
    <p class="overlay-plate overlay-candidates">
      {t(vote_cancelled ? "judge-candidates.cancelled" : counts ? "protocol-day.vote" : "judge-candidates")}
      {shown.map(([seat, hands]) => (
        <span key={seat} data-candidate={seat}>
          <b>{seat}</b> {hands}
        </span>
      ))}
      {lift && `${t("protocol-lift")} ${lift.join(" : ")}`}
    </p>
  );
}

function NightSecrets() {
  const { actions, cards, checks } = secrets();
  const shots = actions.filter(([actor, , id]) => powerOf(cards[actor] ?? null, id)?.effect === "attack");
  const targets = isNight() ? [...new Set(shots.map(([, target]) => target))] : [];
  return (
    <div class="overlay-secrets">
      {[...new Set(checks.map(({ role }) => role ?? ""))].map((role) => (
        <p key={role} class="overlay-plate" data-checks={role}>
          {t("card-name", { role })}
          {checks
            .filter((check) => check.role === role)
            .slice(-MOST_CHECKS)
            .map((check) => (
              <span key={check.round}>
                <b>{check.seat}</b> {checkWord(check)}
              </span>
            ))}
        </p>
      ))}
      {targets.length > 0 && (
        <p class="overlay-plate" data-shot>
          {t("protocol-shot")}
          {targets.map((seat) => (
            <b key={seat}>{seat}</b>
          ))}
        </p>
      )}
    </div>
  );
}

/** At night everyone is told only that it is night. */
const moment = () =>
  [table().round && roundTitle(), (!isNight() || table().floor) && phaseTitle()].filter(Boolean).join(" · ");

function Game() {
  const { players, floor, winner, settings } = table();
  // The browser inside OBS has a language that nobody chose.
  useLayoutEffect(() => {
    language.value = settings.language;
    void loadWords();
  }, [settings.language]);
  const { table: number, game } = settings.heading ?? {};
  const heading = [
    settings.title,
    number && `${t("protocol-table")} ${number}`,
    game && `${t("protocol-game")} ${game}`,
  ];
  return (
    <>
      <header class="overlay-now">
        {heading.some(Boolean) && <p class="overlay-plate">{heading.filter(Boolean).join(" · ")}</p>}
        {(inGame() || winner) && (
          <h1 class="overlay-plate">
            {winner ? t(`winner-${winner}`) : moment()}
            {floor && <Who seat={floor} />}
            {floor && <Countdown />}
          </h1>
        )}
        <Candidates />
      </header>
      <NightSecrets />
      <ol class="overlay-seats">
        {players.map((player) => (
          <Seat key={player.seat} player={player} />
        ))}
      </ol>
    </>
  );
}

/** Each round of a tournament is a room, and the one that this link names says where its table has gone. */
function followRounds(): (() => void) | undefined {
  const { code } = route.value;
  if (!edition.byNumber) return;
  async function follow() {
    const latest = await fetchJson<RoomMade | null>(`/api/clubs/latest/${code}`, {}).catch(() => undefined);
    if (latest === null) clearInterval(timer);
    else if (latest && latest.code !== code && route.value.code === code)
      go(`/${latest.code}/overlay${location.hash}`);
  }
  const timer = setInterval(follow, 5000);
  void follow();
  return () => clearInterval(timer);
}

export function Overlay() {
  useEffect(followRounds, [route.value.code, status.value]);
  useLayoutEffect(() => {
    document.documentElement.classList.add("see-through");
    return () => document.documentElement.classList.remove("see-through");
  }, []);
  const why = status.value;
  const connected = why === "online" || why === "offline" || why === "connecting";
  return (
    <main class="overlay" data-status={why}>
      {!connected ? <p class="overlay-plate">{t("overlay-closed")}</p> : arrived() && <Game />}
    </main>
  );
}
