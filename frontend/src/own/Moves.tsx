/** A card's night moves. */

import { t } from "../i18n";
import { kindOf } from "../library";
import { Button } from "../ui/Button";
import { Switch } from "../ui/Fields";
import type { Ability, Card, Learn, Mark } from "../wire";
import {
  becomable,
  deedOf,
  deeds,
  type Effect,
  MARKS,
  type MarkKind,
  MOST_MOVES,
  moveOf,
  teamOptions,
  whom,
  worded,
} from "./options";
import { Select } from "./Select";

export interface Part {
  card: Card;
  change(part: Partial<Card>): void;
}

interface MoveProps<Kind = Effect> {
  card: Card;
  effect: Kind;
  set(effect: Kind): void;
}

export const times = (now: unknown) =>
  [...new Set([1, 2, 3, 4, 5, ...(typeof now === "number" && now ? [now] : [])])].map(
    (n) => [n, t("own-times", { n })] as const,
  );

/** What a move cannot do without. */
function Particulars({ card, effect, set }: MoveProps) {
  if (effect.type === "disguise") {
    const choose = (as: string) => set({ ...effect, as });
    return (
      <Select name="as" label={t("own-as")} value={effect.as} options={teamOptions()} onChange={choose} />
    );
  }
  if (effect.type !== "learn" || !effect.tag) return null;
  return (
    <Select
      name="tag"
      label={t("own-seeks")}
      value={effect.tag}
      options={effect.what === "team" ? teamOptions() : whom(card)}
      onChange={(tag) => set({ ...effect, tag })}
    />
  );
}

function Answer({ card, effect, set }: MoveProps<Learn>) {
  return (
    <>
      {kindOf(card.team) === "gang" && (
        <Switch on={Boolean(effect.tells_gang)} onChange={(tells_gang) => set({ ...effect, tells_gang })}>
          {t("own-tells-gang")}
        </Switch>
      )}
      {effect.what !== "card" && effect.what !== "visitors" && (
        <Select
          name="becomes"
          label={t("own-becomes")}
          value={effect.becomes ?? ""}
          options={[["", t("own-becomes.no")], ...becomable(card)]}
          onChange={(becomes) => set({ ...effect, becomes: becomes || null })}
        />
      )}
    </>
  );
}

export function Marks({
  effect,
  set,
  kinds = MARKS,
}: Omit<MoveProps<Mark>, "card"> & { kinds?: readonly MarkKind[] }) {
  const { marks } = effect;
  return (
    <>
      <Select
        name="lasts"
        label={t("own-lasts")}
        value={effect.lasts ?? "day"}
        options={worded((each) => `own-lasts.${each}`, ["day", "game"] as const)}
        onChange={(lasts) => set({ ...effect, lasts })}
      />
      {kinds
        .filter((mark) => mark !== marks[0])
        .map((mark) => (
          <Switch
            key={mark}
            on={marks.includes(mark)}
            onChange={(on) =>
              set({ ...effect, marks: on ? [...marks, mark] : marks.filter((each) => each !== mark) })
            }
          >
            {t(`own-also.${mark}`)}
          </Switch>
        ))}
    </>
  );
}

function Extras({ card, effect, set }: MoveProps) {
  if (effect.type === "learn") return <Answer card={card} effect={effect} set={set} />;
  if (effect.type === "mark") return <Marks effect={effect} set={set} />;
  if (effect.type !== "guard" || effect.how !== "heal") return null;
  return (
    <Select
      name="stops"
      label={t("own-stops")}
      value={effect.stops ?? "any"}
      options={worded((each) => `own-stops.${each}`, ["any", "one_attack", "gang"] as const)}
      onChange={(stops) => set({ ...effect, stops })}
    />
  );
}

function Limits({ move, set }: { move: Ability; set(part: Partial<Ability>): void }) {
  return (
    <>
      <Select
        name="uses"
        label={t("own-uses")}
        value={move.uses ?? 0}
        options={[[0, t("own-uses.any")], ...times(move.uses)]}
        onChange={(uses) => set({ uses: uses || null })}
      />
      <Switch on={move.first_night ?? true} onChange={(first_night) => set({ first_night })}>
        {t("own-first-night")}
      </Switch>
      <Select
        name="nights"
        label={t("own-nights")}
        value={move.nights ?? "all"}
        options={worded((each) => `own-nights.${each}`, ["all", "even", "odd"] as const)}
        onChange={(nights) => set({ nights })}
      />
      <Select
        name="oneself"
        label={t("own-oneself")}
        value={move.oneself ?? "never"}
        options={worded((each) => `own-oneself.${each}`, ["never", "once", "unlimited"] as const)}
        onChange={(oneself) => set({ oneself })}
      />
      <Switch on={move.repeat ?? true} onChange={(repeat) => set({ repeat })}>
        {t("own-repeat")}
      </Switch>
      {move.effect.type !== "learn" && (
        <Switch on={move.targets === 2} onChange={(two) => set({ targets: two ? 2 : 1 })}>
          {t("own-two")}
        </Switch>
      )}
    </>
  );
}

function Move({ card, change, at }: Part & { at: number }) {
  const moves = card.abilities ?? [];
  const move = moves[at];
  const others = moves.filter((each) => each !== move);
  const put = (made: Ability) => change({ abilities: [...moves.slice(0, at), made, ...moves.slice(at + 1)] });
  const remove = () => change({ abilities: others, either: card.either && others.length > 1 });
  const editing = move && { card, effect: move.effect, set: (effect: Effect) => put({ ...move, effect }) };
  return (
    <div class={move ? "panel stack" : ""} data-move={at}>
      <div class="row own-deed">
        <Select
          name="deed"
          label={t(at ? "own-deed.more" : "own-deed")}
          value={move ? deedOf(move.effect) : ""}
          options={[...(move ? [] : [["", t("own-deed.none")] as const]), ...deeds(others, move?.effect)]}
          onChange={(deed) => put(moveOf(deed, others, move))}
        />
        {move && (
          <Button
            kind="quiet"
            icon="close"
            label={t("own-deed.remove")}
            data-do="drop-move"
            onClick={remove}
          />
        )}
      </div>
      {editing && (
        <>
          <Particulars {...editing} />
          <details class="own-fold" data-fold="limits">
            <summary>{t("own-limits")}</summary>
            <div class="stack">
              <Extras {...editing} />
              <Limits move={move} set={(part) => put({ ...move, ...part })} />
            </div>
          </details>
        </>
      )}
    </div>
  );
}

export function Moves({ card, change }: Part) {
  const count = card.abilities?.length ?? 0;
  return (
    <>
      {kindOf(card.team) === "gang" && <p class="muted">{t("own-gang-shot")}</p>}
      {Array.from({ length: Math.min(count + 1, MOST_MOVES) }, (_, at) => (
        <Move key={at} card={card} change={change} at={at} />
      ))}
      {count > 1 && (
        <Switch on={Boolean(card.either)} onChange={(either) => change({ either })}>
          {t("own-either")}
        </Switch>
      )}
    </>
  );
}
