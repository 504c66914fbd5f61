/** The end of a game: who won, every card face up, and what to do next. */

import "./ending.css";
import { UndoEnding } from "../console";
import { Lines, stepNews } from "../game/Lines";
import { APART, sideOf } from "../game/sides";
import { t } from "../i18n";
import { JudgeTools } from "../judge";
import { killersFirst } from "../library";
import { Join } from "../lobby/Join";
import { act, can, me, memberOf, table } from "../net/room";
import { Photo } from "../party";
import { FinaleButton } from "../print/buttons";
import { wide } from "../route";
import { seatless } from "../screen/seatless";
import { Scoreboard, Story } from "../story";
import { Download } from "../story/Download";
import { NextRound } from "../tourney";
import { Icon, RoleCard, Skyline } from "../ui/Art";
import { Button } from "../ui/Button";
import { lazy } from "../ui/lazy";
import { RoundTable } from "../ui/RoundTable";
import { SeatMark } from "../ui/SeatPicker";
import { Who } from "../ui/Who";
import type { Team } from "../wire";

const Points = lazy(() => import("../judge/Points").then((module) => module.Points), "judge", "club");

const won = (seat: number) => table().winners.includes(seat);

function Result() {
  const { winner } = table();
  const { seat, role } = me();
  const words = !won(seat) ? "ending-lost" : sideOf(role ?? "") === APART ? "ending-won.apart" : "ending-won";
  return (
    <div class="ending-result" data-winner={winner}>
      <h2>{t(`winner-${winner}`)}</h2>
      {seat > 0 && (winner !== "draw" || won(seat)) && <p>{t(words)}</p>}
    </div>
  );
}

function Cards({ side }: { side: Team }) {
  const players = table().players.filter(({ card }) => card && sideOf(card) === side);
  if (!players.length) return null;
  return (
    <section class="ending-cards" data-side={side}>
      <h3 class="eyebrow">
        {side === table().winner && <Icon name="trophy" />} {t(`team-${side}`)}
      </h3>
      <ul>
        {players.map((player, index) => (
          <li key={player.seat} style={{ "--turn": index }}>
            <RoleCard card={player.card} named={false} />
            <SeatMark player={player} />
            <Who seat={player.seat} />
            <small>
              {side === APART && won(player.seat) && <Icon name="trophy" />}{" "}
              {t("card-short", { role: player.card ?? "" })}
            </small>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Actions() {
  const { step, owner } = table();
  const name = memberOf(owner)?.name;
  return (
    <div class="ending-actions">
      <Story />
      <FinaleButton />
      {can("undo") && <UndoEnding />}
      {table().fixture ? (
        <NextRound />
      ) : can("reopen") ? (
        <Button kind="primary" data-do="again" onClick={() => act({ type: "reopen", step })}>
          {t("ending-again")}
        </Button>
      ) : (
        <p class="muted">{name ? t("ending-wait.named", { name }) : t("ending-wait")}</p>
      )}
    </div>
  );
}

export function Ending() {
  const { players, code, games, points } = table();
  const winners = players.filter(({ seat }) => won(seat));
  const lastNews = stepNews().filter(({ code }) => code !== "card" && !code.startsWith("winner-"));
  return (
    <div class="ending">
      <div class="ending-side">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <div class="ending-scroll" tabIndex={0}>
          {!wide.value && <Result />}
          <Lines lines={lastNews} />
          {seatless() && <Join />}
          {points.length > 0 && <Points />}
          {can("share-cards") && <JudgeTools />}
          {!wide.value && !points.length && (
            <div class="ending-sides">
              {[...killersFirst(), APART].map((side) => (
                <Cards key={side} side={side} />
              ))}
            </div>
          )}
          <Scoreboard />
          <Download kind="quiet" path={`/api/rooms/${code}/games/${games}/sheet`} data-do="sheet">
            {t("ending-sheet")}
          </Download>
        </div>
        <Actions />
      </div>
      {wide.value && (
        <div class="ending-table">
          <RoundTable players={players} lit={winners.map(({ seat }) => seat)} cardsUp Photo={Photo}>
            <Result />
          </RoundTable>
          <Skyline />
        </div>
      )}
    </div>
  );
}
