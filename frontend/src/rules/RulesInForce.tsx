import { calledAs } from "../game/titles";
import "./rules.css";
import { t } from "../i18n";
import { guide, table } from "../net/room";
import { RoleCard } from "../ui/Art";
import type { HouseRules, Role } from "../wire";
import { timersInUse, timerText } from "./Timers";
import { Endings, linesOf } from "./telling";

const Paragraphs = ({ of, card }: { of: string; card?: Role }) => (
  <>
    {linesOf(of, card).map((line) => (
      <p key={line}>{line}</p>
    ))}
  </>
);

function Book() {
  const { settings, amended } = table();
  return (
    <div class="rules-book">
      <p>
        {t("setting-preset")}: <b>{t(`preset-${settings.preset}`)}</b>
        {amended.length > 0 && `. ${t("rules-amended")}`}
      </p>
      {amended.map((key) => (
        <p key={key} data-amended={key}>
          {t(`rule-${key}`)} <b>{t(`rule-${key}.${settings.rules[key as keyof HouseRules]}`)}</b>
        </p>
      ))}
    </div>
  );
}

/** The game in three sentences, for someone who has never played. */
export const Gist = () => (
  <div class="rules-short">
    <Paragraphs of="rules-short" />
  </div>
);

export function RulesInForce() {
  const { cards, sections } = guide();
  return (
    <div class="rules">
      <Gist />
      <Book />
      <ul class="rules-roles">
        {(Object.entries(cards) as [Role, number][]).map(([role, count]) => (
          <li key={role} data-role={role}>
            <RoleCard card={role} named={false} />
            <h3>
              {t("card-name", { role })} {count > 1 && <small>×{count}</small>}
            </h3>
            <Paragraphs of="card-rules" card={role} />
            {calledAs(role) && <p>{calledAs(role)}</p>}
          </li>
        ))}
      </ul>
      {sections.map((section) => (
        <section key={section} data-rules={section}>
          <h3>{t(`rules-${section}.title`)}</h3>
          {section === "end" ? <Endings /> : <Paragraphs of={`rules-${section}`} />}
        </section>
      ))}
      <section data-rules="timers">
        <h3>{t("setting-tab-timers")}</h3>
        <dl>
          {timersInUse().map((timer) => (
            <div key={timer}>
              <dt>{t(`setting-timer-${timer}`)}</dt>
              <dd>{timerText(timer)}</dd>
            </div>
          ))}
        </dl>
      </section>
    </div>
  );
}
