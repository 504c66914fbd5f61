import { t } from "../i18n";
import { me, table } from "../net/room";
import { Emblem } from "../ui/Art";
import "./scoreboard.css";

const SIDES = [
  ["town", "citizen"],
  ["mafia", "mafia"],
  ["maniac", "maniac"],
] as const;

/** The room's games so far: wins by side, and by player with the side that they won for. */
export function Scoreboard() {
  const scores = table().scoreboard;
  if (!scores?.players.length) return null;
  const sides = SIDES.filter(([side]) => side !== "maniac" || scores.sides.maniac);
  return (
    <div class="scoreboard">
      <h2>{t("scores-title")}</h2>
      <dl>
        {[...sides.map(([side]) => side), ...(scores.sides.draw ? (["draw"] as const) : [])].map((side) => (
          <div key={side}>
            <dt>{side === "draw" ? t("scores-draws") : t(`team-${side}`)}</dt>
            <dd data-side={side}>{scores.sides[side] ?? 0}</dd>
          </div>
        ))}
      </dl>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("scores-player")}</th>
            {sides.map(([side, card]) => (
              <th key={side} scope="col" title={t(`team-${side}`)}>
                <Emblem card={card} />
                <span class="unseen">{t(`team-${side}`)}</span>
              </th>
            ))}
            <th scope="col">{t("scores-wins")}</th>
            <th scope="col">{t("scores-games")}</th>
          </tr>
        </thead>
        <tbody>
          {scores.players.map(({ member, name, games, wins, wins_as }) => (
            <tr key={member} class={member === me().member ? "mine" : ""}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              {sides.map(([side]) => (
                <td key={side}>{wins_as[side] ?? "·"}</td>
              ))}
              <td class="wins">{wins}</td>
              <td>{games}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
