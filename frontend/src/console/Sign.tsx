/** Silent cards: the whole display turned to a woken player, with nothing else on it. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Forward } from "../device/Ask";
import { closeStep, draft } from "../device/entry";
import { TidingsOnShow } from "../device/Tidings";
import { Tokens } from "../device/Tokens";
import { askerOf, checkHeading, foundBy } from "../game/checks";
import { About } from "../game/Findings";
import { HoldCard } from "../game/HoldCard";
import { isSecond, questionsOf } from "../game/questions";
import { t } from "../i18n";
import { me, table } from "../net/room";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Who } from "../ui/Who";
import type { Check } from "../wire";
import { hide } from "./Curtain";
import { townAsleep } from "./cover";
import { cardOf } from "./marks";
import { wokenQuestion } from "./woken";

interface Shown {
  words: ReturnType<typeof foundBy> | "another" | "again" | "this-one" | "close-eyes" | "card" | "tidings";
  seat?: number;
  check?: Check;
}

const shown = signal<(Shown & { step: number }) | null>(null);

export function showSign(sign: Shown): void {
  shown.value = { ...sign, step: table().step };
}

export function signUp() {
  const sign = shown.value;
  return sign?.step === table().step && (sign.words === "card" || townAsleep()) ? sign : null;
}

export function putSignAway(): void {
  // The console is in a guest's hands, and behind their card lie all the others.
  const inOtherHands = shown.value?.words === "card";
  shown.value = null;
  if (inOtherHands) hide(true);
}

export function tonightsAnswer(): Check | undefined {
  const { phase, round } = table();
  return me()
    .checks.filter(
      (check) =>
        phase === "call" &&
        check.round === round &&
        me().woken.includes(askerOf(check)) &&
        check.role === table().awake,
    )
    .at(-1);
}

export const answerSign = (check: Check): Shown => ({ words: foundBy(check), seat: check.seat, check });

const signText = ({ words, check }: Shown) => (check ? checkHeading(check) : t(`console-sign-${words}`));

export function Sign({ words, seat, check }: Shown) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  // A card with two moves has not finished when it has had its answer.
  const tidings = words === "tidings" && me().tidings;
  const answered = tidings || (check && questionsOf(0).filter((one) => !isSecond(one)).length < 2);
  const text = signText({ words, check });
  return (
    <dialog ref={element} class="sign" data-sign={words} aria-labelledby="sign-words" onCancel={putSignAway}>
      <div class="sign-face">
        {seat ? <p class="sign-player">{check ? <About check={check} /> : <Who seat={seat} />}</p> : null}
        <h2 id="sign-words" class={tidings ? "unseen" : ""} data-long={Boolean(check) && text.length > 10}>
          {text}
        </h2>
        {tidings && <TidingsOnShow tidings={tidings} />}
        {words === "card" && seat && <HoldCard card={cardOf(seat)} copy={me().copies[seat]} />}
      </div>
      <div class="row fill">
        <Button data-do="sign-away" onClick={putSignAway}>
          {t(words === "card" ? "device-put-away" : "console-sign-away")}
        </Button>
        {answered && <Forward action={{ id: "sign-next", words: t("hands-go-on"), run: closeStep }} />}
      </div>
    </dialog>
  );
}

export function SignChoice({ onClose }: { onClose(): void }) {
  const seat = (draft().picks ?? wokenQuestion()?.picked)?.[0];
  const found = tonightsAnswer();
  const signs: (Shown | null)[] = [
    found ? answerSign(found) : null,
    me().tidings && { words: "tidings" },
    { words: "another" },
    seat && table().phase === "call" ? { words: "this-one", seat } : null,
    { words: "again" },
    { words: "close-eyes" },
  ];
  const choose = (sign: Shown) => {
    onClose();
    showSign(sign);
  };
  return (
    <Dialog title={t("console-signs")} onClose={onClose}>
      <div class="stack">
        {signs.map(
          (sign) =>
            sign && (
              <Button key={sign.words} data-do={`sign-${sign.words}`} onClick={() => choose(sign)}>
                {sign.seat && <Tokens seats={[sign.seat]} />} {signText(sign)}
              </Button>
            ),
        )}
      </div>
    </Dialog>
  );
}
