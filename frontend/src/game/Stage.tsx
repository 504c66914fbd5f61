import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Statements } from "../bots";
import { LatestTalk } from "../chat/LatestTalk";
import { can, me, newsTime, table } from "../net/room";
import { wide } from "../route";
import { rem, useSize } from "../ui/size";
import { mayShowCard, ShowCard } from "./day";
import { talking } from "./floor";
import { SecretButton, SecretSheet } from "./Secret";
import { alone } from "./secrets";

interface Props {
  children: ComponentChildren;
  /** The step's one button, beside the card's. */
  action?: ComponentChildren;
  /** The children show the secrets themselves while the card is held. */
  ownSecrets?: boolean;
}

/** What the seats must leave, in rem, for the question, a few lines of talk, the statements and the dock. */
const ROOM = { phone: 21, wide: 24 };

/** A player's column: the step above, and under the thumb the card and the step's button. */
export function Stage({ children, action, ownSecrets }: Props) {
  const { phase, players } = table();
  const withBots = players.some((player) => player.kind === "bot" && !player.out);
  const verdict = phase === "verdict";
  const talk = alone() || verdict ? !wide.value : withBots && talking();
  const speaks = withBots && can("state") && !newsTime();
  const { box, height } = useSize();
  // The seats come first: where they need the statements' room, those fold into one button of the dock.
  const [folded, fold] = useState(false);
  useLayoutEffect(() => {
    const seats = box.current?.querySelector(".stage-step .seats");
    const left = (height - (seats?.clientHeight ?? 0)) / rem();
    fold(height > 0 && left < ROOM[wide.value ? "wide" : "phone"]);
  });
  return (
    <div class={withBots ? "stage with-bots" : "stage"} ref={box}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="stage-step" tabIndex={0}>
        {children}
      </div>
      {talk && <LatestTalk fromVote={verdict} />}
      {speaks && !folded && <Statements />}
      <div class="stage-dock">
        <SecretButton />
        {mayShowCard(me().seat) && <ShowCard seat={me().seat} />}
        {speaks && folded && <Statements folded />}
        {action}
      </div>
      {!ownSecrets && <SecretSheet />}
    </div>
  );
}
