/** The host's powers that are aimed at a seat. Each takes over the table until it is done or dropped. */

import {
  amend,
  barAnswer,
  barOut,
  type Draft,
  draft,
  dropErrand,
  type Entry,
  enter,
  type Ruling,
  redraft,
} from "../device/entry";
import { relay } from "../device/relay";
import { rich, t } from "../i18n";
import { roles } from "../library";
import { isNight, me, playerAt, table } from "../net/room";
import { Button } from "../ui/Button";
import { askTwice } from "../ui/Dialog";
import { playerText, Who } from "../ui/Who";
import type { Command, Role } from "../wire";
import { cardOf } from "./marks";
import { showSign } from "./Sign";

async function rule(question: string, yes: string, command: Command) {
  if ((await askTwice(question, yes)) && (await enter(command))) redraft();
}

function verdict(): Entry {
  const { step } = table();
  const name = (seat: number | null) =>
    rule(
      seat ? t("console-verdict-sure", { player: playerText(seat) }) : t("console-verdict-nobody-sure"),
      t("console-verdict-yes"),
      { type: "name-verdict", step, seat },
    );
  return {
    ask: t("console-verdict-ask"),
    hint: t("console-verdict-hint"),
    bar: barOut,
    pick: name,
    actions: [{ id: "nobody", words: t("console-nobody"), run: () => name(null) }],
  };
}

const removal = (): Entry => ({
  ask: t("console-remove-ask"),
  hint: t("console-remove-hint"),
  bar: barOut,
  pick: (seat) =>
    rule(t("console-remove-sure", { player: playerText(seat) }), t("console-remove-yes"), {
      type: "remove",
      member: playerAt(seat)?.member ?? 0,
    }),
});

function correct(...cards: (readonly [number, Role])[]) {
  const { step } = table();
  const changes = cards.map(([seat, role]) => `${playerText(seat)} — ${t("card-noun", { role })}`);
  const question = t("console-correct-sure", { changes: changes.join("; "), night: String(isNight()) });
  return rule(question, t("console-correct-yes"), { type: "correct", step, cards });
}

function correction(): Entry {
  const { who, picks } = draft();
  const held = who && cardOf(who);
  if (!held) {
    return { ask: t("console-correct-ask"), hint: t("console-correct-hint"), pick: (who) => amend({ who }) };
  }
  const player = <Who seat={who} />;
  if (picks) {
    return {
      ask: rich("console-which-card", { player }),
      hint: t("console-which-card-hint"),
      body: (
        <div class="pad words">
          {roles()
            .filter((role) => role !== held)
            .map((role) => (
              <Button key={role} data-card={role} onClick={() => correct([who, role])}>
                {t("card-name", { role })}
              </Button>
            ))}
        </div>
      ),
      back: () => amend({ picks: undefined }),
    };
  }
  return {
    ask: rich("console-swap-ask", { player }),
    hint: t("console-swap-hint"),
    picked: [who],
    bar: (seat) => (cardOf(seat) === held ? t("console-same-card") : null),
    pick: (seat) =>
      seat === who ? amend({ who: undefined }) : correct([who, cardOf(seat) ?? held], [seat, held]),
    back: () => amend({ who: undefined }),
    actions: [{ id: "other-card", words: t("console-other-card"), run: () => amend({ picks: [] }) }],
  };
}

const reminder = (): Entry => ({
  ask: t("console-show-ask"),
  hint: t("console-show-hint"),
  pick(seat) {
    redraft();
    showSign({ words: "card", seat });
  },
});

/** At night it is only a mark until dawn. By day everyone is told at once, so it asks first. */
function decree(kind: Ruling): Entry {
  const { step, untold } = table();
  const secret = isNight() || untold;
  const id = kind.replace("_", "-");
  async function pick(seat: number) {
    const command = { type: "decree", step, kind, seat } as const;
    if (!secret)
      return rule(
        t(`console-decree-${id}.sure`, { player: playerText(seat) }),
        t(`console-decree-${id}`),
        command,
      );
    if (await enter(command)) redraft();
  }
  return {
    ask: t(`console-decree-${id}.ask`),
    hint: t(
      secret
        ? "console-decree-when.night"
        : kind === "save"
          ? "console-decree-when.alibi"
          : "console-decree-when",
    ),
    bar: barOut,
    pick,
  };
}

/** No seat is barred beforehand, which would show a guest behind the host whose card it is. */
function showing(): Entry {
  const { step } = table();
  const offerOf = (seat?: number) => me().shows.find((offer) => offer.seat === seat);
  const show = (seat: number, target: number) =>
    rule(t("console-shows.sure", { player: playerText(seat) }), t("show-card"), {
      type: "show",
      step,
      seat,
      target,
    });
  const offer = offerOf(draft().who);
  if (offer) {
    return {
      ask: rich("console-shows.at", { player: <Who seat={offer.seat} /> }),
      lit: [offer.seat],
      bar: (seat) => barAnswer(offer, seat),
      pick: (target) => show(offer.seat, target),
      back: () => amend({ who: undefined }),
    };
  }
  return {
    ask: t("console-shows"),
    hint: t("console-shows.hint"),
    bar: barOut,
    pick(seat) {
      const options = offerOf(seat)?.options;
      if (!options) amend({ complaint: t("refusal-nothing-to-show", { seat }) });
      else if (options.includes(seat)) void show(seat, seat);
      else amend({ who: seat });
    },
  };
}

const RULINGS: Partial<Record<NonNullable<Draft["errand"]>, () => Entry>> = {
  verdict,
  remove: removal,
  correct: correction,
  peek: reminder,
  relay,
  show: showing,
  kill: () => decree("kill"),
  save: () => decree("save"),
  silence: () => decree("silence"),
  no_vote: () => decree("no_vote"),
};

export function ruling(): Entry | null {
  const { errand } = draft();
  const entry = errand && RULINGS[errand]?.();
  return entry ? { ...entry, forward: dropErrand() } : null;
}
