import type { ComponentChildren } from "preact";
import { Statements } from "../bots";
import { LatestTalk } from "../chat/LatestTalk";
import { can, table } from "../net/room";
import { wide } from "../route";
import { SecretButton, SecretSheet } from "./Secret";
import { alone } from "./secrets";

interface Props {
  children: ComponentChildren;
  /** The step's one button, beside the card's. */
  action?: ComponentChildren;
  /** The children show the secrets themselves while the card is held. */
  ownSecrets?: boolean;
}

/** A player's column: the step above, and under the thumb the card and the step's button. */
export function Stage({ children, action, ownSecrets }: Props) {
  const { phase, players } = table();
  const withBots = players.some((player) => player.kind === "bot" && !player.out);
  const verdict = phase === "verdict";
  const talk = alone() || verdict ? !wide.value : withBots && ["discussion", "defence"].includes(phase);
  return (
    <div class="stage">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="stage-step" tabIndex={0}>
        {children}
      </div>
      {talk && <LatestTalk fromVote={verdict} />}
      {withBots && can("state") && phase !== "morning" && <Statements />}
      <div class="stage-dock">
        <SecretButton />
        {action}
      </div>
      {!ownSecrets && <SecretSheet />}
    </div>
  );
}
