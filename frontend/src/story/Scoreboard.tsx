import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { factsOf, kindOf, plainCard, teams } from "../library";
import { me, table } from "../net/room";
import { wide } from "../route";
import { Emblem, Icon } from "../ui/Art";
import { Name } from "../ui/Name";
import type { Score, Team } from "../wire";
import "./scoreboard.css";

/** As many as a television shows, and nobody scrolls a television. */
const ROWS = 14;

function Row({ score, children }: { score: Score; children: ComponentChildren }) {
  return (
    <tr class={score.member === me().member ? "mine" : ""}>
      <th scope="row">
        <Name name={score.name} />
      </th>
      {children}
    </tr>
  );
}

/** Wins that were for no side. */
const personal = ({ wins, wins_as }: Score) =>
  Object.values(wins_as).reduce((left: number, n = 0) => left - n, wins);

function Rows({ players, sides }: { players: readonly Score[]; sides: readonly Team[] }) {
  const apart = players.some(personal);
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{t("scores-player")}</th>
          {sides.map((side) => (
            <th key={side} scope="col" title={t(`team-${side}`)}>
              <Emblem card={plainCard(side)} />
              <span class="unseen">{t(`team-${side}`)}</span>
            </th>
          ))}
          {apart && (
            <th scope="col" title={t("team-apart")}>
              <Icon name="crown" />
              <span class="unseen">{t("team-apart")}</span>
            </th>
          )}
          <th scope="col">{t("scores-wins")}</th>
          <th scope="col">{t("scores-games")}</th>
        </tr>
      </thead>
      <tbody>
        {players.map((score) => (
          <Row key={score.member} score={score}>
            {sides.map((side) => (
              <td key={side}>{score.wins_as[side] ?? "·"}</td>
            ))}
            {apart && <td data-personal>{personal(score) || "·"}</td>}
            <td class="wins">{score.wins}</td>
            <td>{score.games}</td>
          </Row>
        ))}
      </tbody>
    </table>
  );
}

function Columns({ players }: { players: readonly Score[] }) {
  const half = Math.ceil(players.length / 2);
  return (
    <div class="score-columns">
      {[players.slice(0, half), players.slice(half)].map((column, index) => (
        <table key={index}>
          <thead>
            <tr>
              <th scope="col">{t("scores-player")}</th>
              <th scope="col" title={t("scores-wins")}>
                <Icon name="trophy" />
                <span class="unseen">{t("scores-wins")}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {column.map((score) => (
              <Row key={score.member} score={score}>
                <td class="wins">{score.wins}</td>
              </Row>
            ))}
          </tbody>
        </table>
      ))}
    </div>
  );
}

/** The room's games so far: wins by side, and by player with the side that they won for. */
export function Scoreboard() {
  const scores = table().scoreboard;
  if (!scores?.players.length) return null;
  const dealt = Object.keys(table().deck).map((card) => factsOf(card).team);
  const sides = teams().filter(
    (side) => scores.sides[side] || (kindOf(side) !== "lone" && dealt.includes(side)),
  );
  return (
    <div class="scoreboard">
      <h2>{t("scores-title")}</h2>
      <dl>
        {[...sides, ...(scores.sides.draw ? (["draw"] as const) : [])].map((side) => (
          <div key={side}>
            <dt>{side === "draw" ? t("scores-draws") : t(`team-${side}`)}</dt>
            <dd data-side={side}>{scores.sides[side] ?? 0}</dd>
          </div>
        ))}
      </dl>
      {wide.value && scores.players.length > ROWS ? (
        <Columns players={scores.players} />
      ) : (
        <Rows players={scores.players} sides={sides} />
      )}
    </div>
  );
}
