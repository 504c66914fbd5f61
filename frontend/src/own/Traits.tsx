/** What a card has besides its night moves. Each part is folded until it holds something. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { kindOf } from "../library";
import { Switch } from "../ui/Fields";
import type { Card, Showing } from "../wire";
import { Marks, type Part, times } from "./Moves";
import {
  becomable,
  deedOf,
  effectOf,
  MARKS,
  rivalries,
  sharedTags,
  tagName,
  teamOptions,
  whom,
  worded,
} from "./options";
import { Select } from "./Select";

const BY_DAY = MARKS.filter((mark) => mark !== "bond");

function Fold({ name, used, children }: { name: string; used: unknown; children: ComponentChildren }) {
  const [atFirst] = useState(Boolean(used));
  return (
    <details class="own-fold" data-fold={name} open={atFirst}>
      <summary>{t(`own-fold.${name}`)}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

function ByDay({ card: { shows }, change }: Part) {
  const set = (part: Partial<Showing>) => shows && change({ shows: { ...shows, ...part } });
  function setWhen(when: Showing["when"] | "never") {
    const effect = when === "discussion" ? effectOf("double_vote") : effectOf("attack");
    change({ shows: when === "never" ? null : ({ when, effect } as Showing) });
  }
  return (
    <Fold name="day" used={shows}>
      <Select
        name="shows"
        label={t("own-shows")}
        value={shows?.when ?? "never"}
        options={worded((each) => `own-shows.${each}`, ["never", "discussion", "jailed", "out"] as const)}
        onChange={setWhen}
      />
      {shows && shows.when !== "discussion" && <p class="muted">{t("own-shows.takes")}</p>}
      {shows?.when === "discussion" && (
        <Select
          name="day-deed"
          label={t("own-shows.deed")}
          value={deedOf(shows.effect)}
          options={worded((each) => `own-deed.${each}`, ["attack", ...BY_DAY])}
          onChange={(deed) =>
            set({ effect: effectOf(deed) as Showing["effect"], oneself: shows.oneself && deed !== "attack" })
          }
        />
      )}
      {shows?.effect.type === "mark" && (
        <>
          <Switch on={Boolean(shows.oneself)} onChange={(oneself) => set({ oneself })}>
            {t("own-shows.oneself")}
          </Switch>
          <Marks effect={shows.effect} kinds={BY_DAY} set={(effect) => set({ effect })} />
        </>
      )}
    </Fold>
  );
}

function Attacked({ card, change }: Part) {
  return (
    <Fold name="attacked" used={card.survives || card.turns}>
      <Select<Card["survives"]>
        name="survives"
        label={t("own-survives")}
        value={card.survives ?? 0}
        options={[
          [0, t("own-survives.never")],
          ...times(card.survives),
          ["always", t("own-survives.always")],
        ]}
        onChange={(survives) => change({ survives })}
      />
      <Select
        name="turns"
        label={t("own-turns")}
        value={card.turns ?? ""}
        options={[["", t("own-becomes.no")], ...becomable(card, true)]}
        onChange={(turns) => change({ turns: turns || null })}
      />
    </Fold>
  );
}

function Ties({ card, change }: Part) {
  return (
    <Fold name="ties" used={card.knows || card.hears || card.succeeds}>
      {(["knows", "hears", "succeeds"] as const).map((tie) => (
        <Select
          key={tie}
          name={tie}
          label={t(`own-tie.${tie}`)}
          value={card[tie] ?? ""}
          options={[["", t("own-tie.none")], ...whom(card, tie !== "succeeds")]}
          onChange={(tag) => change({ [tie]: tag })}
        />
      ))}
    </Fold>
  );
}

function Standing({ card, change }: Part) {
  const { tags = [] } = card;
  return (
    <Fold name="standing" used={card.looks || card.last_say || card.only_one || tags.length}>
      <Select
        name="looks"
        label={t("own-looks")}
        value={card.looks ?? ""}
        options={[["", t("own-looks.true")], ...teamOptions()]}
        onChange={(looks) => change({ looks: looks || null })}
      />
      {kindOf(card.team) === "gang" && (
        <Switch on={Boolean(card.last_say)} onChange={(last_say) => change({ last_say })}>
          {t("own-last-say")}
        </Switch>
      )}
      {sharedTags().map((tag) => (
        <Switch
          key={tag}
          on={tags.includes(tag)}
          onChange={(on) => change({ tags: on ? [...tags, tag] : tags.filter((each) => each !== tag) })}
        >
          {t("own-counts-as", { names: tagName(tag) })}
        </Switch>
      ))}
      <Select
        name="copies"
        label={t("own-copies")}
        value={card.only_one ?? ""}
        options={[["", t("own-copies.any")], [card.id, t("own-copies.one")], ...rivalries(card)]}
        onChange={(only_one) => change({ only_one })}
      />
    </Fold>
  );
}

export const Traits = (part: Part) => (
  <div>
    <ByDay {...part} />
    <Attacked {...part} />
    <Ties {...part} />
    <Standing {...part} />
  </div>
);
