import { useState } from "preact/hooks";
import { t } from "../i18n";
import { library, plainCard } from "../library";
import { act, guide, table } from "../net/room";
import { Button } from "../ui/Button";
import { Choice, Switch } from "../ui/Fields";
import type { HouseRules } from "../wire";
import { chosenDeck } from "./choosing";

type Key = keyof HouseRules;

const keys = () => Object.keys(guide().choices) as Key[];
/** In the order in which a day meets them. */
const DAY: Key[] = [
  "speeches",
  "ballot",
  "few_nominees",
  "abstain",
  "secret_ballot",
  "second_tie",
  "confirm",
  "last_words",
  "fouls",
];
const inOrder = () => keys().flatMap((rule) => (rule === "ballot" ? DAY : DAY.includes(rule) ? [] : [rule]));
/** The section that each of these rules opens. */
const SECTIONS: Partial<Record<Key, string>> = {
  first_night: "night",
  speeches: "day",
  mafia_wins: "end",
  reveal: "secrets",
};
/** Answers with more letters than this do not fit side by side on a phone. */
const ONE_LINE = 26;

/** Whether it is about cards of which the deck has none. A team's plain card stands for the team. */
function isIdle(rule: Key): boolean {
  const { settings, deck, amended } = table();
  const sides = settings.own.filter(({ id }) => deck[id]).map(({ team }) => plainCard(team));
  const cards = library().house[rule];
  return (
    Boolean(cards) && !amended.includes(rule) && !cards?.some((role) => deck[role] || sides.includes(role))
  );
}

const isMoot = (rule: Key) => rule === "few_nominees" && table().settings.rules.ballot !== "nominated";

function HouseRule({ rule }: { rule: Key }) {
  const options = (guide().choices[rule] ?? []).map((value) => [value, t(`rule-${rule}.${value}`)] as const);
  return (
    <div data-rule={rule} class={table().amended.includes(rule) ? "amended" : ""}>
      <Choice<string | boolean>
        legend={t(`rule-${rule}`)}
        value={table().settings.rules[rule]}
        options={options}
        stacked={options.map(([, text]) => text).join("").length > ONE_LINE}
        onChange={(value) => act({ type: "configure", rules: { [rule]: value } })}
      />
    </div>
  );
}

export function HouseRuleSettings() {
  const { settings, amended } = table();
  const [all, showAll] = useState(false);
  const matters = (rule: Key) => !isMoot(rule) && (all || !isIdle(rule));
  return (
    <div class="house-rules">
      {inOrder().flatMap((rule) => [
        SECTIONS[rule] && <h3 key={`before-${rule}`}>{t(`rules-${SECTIONS[rule]}.title`)}</h3>,
        matters(rule) && <HouseRule key={rule} rule={rule} />,
      ])}
      {/* A book's deck may yet gain a card as players come, but the table's own will not. */}
      {!settings.cards && keys().some(isIdle) && (
        <div data-setting="idle-rules">
          <Switch on={all} onChange={showAll}>
            {t("deck-idle-rules")}
          </Switch>
        </div>
      )}
      <Button
        icon="undo"
        data-do="book-rules"
        aria-disabled={!amended.length}
        onClick={() => act({ type: "configure", preset: settings.preset, ...chosenDeck() })}
      >
        {t("setting-book-rules")}
      </Button>
    </div>
  );
}
