import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { inGame } from "../net/room";
import { Icon } from "../ui/Art";
import { Button } from "../ui/Button";
import { unlocked } from "../voice/audio";
import { speaks } from "../voice/watch";
import { fault } from "./choice";
import { playMusic } from "./player";

/** Plays the room's music for as long as it is drawn, and says when it cannot. */
export function Music() {
  useEffect(playMusic, []);
  // The speaker has a notice of its own for this.
  const blocked = !unlocked.value && !speaks.value;
  const [why, args] = blocked ? ["music-blocked"] : (fault.value ?? []);
  if (!why || !(blocked || inGame())) return null;
  return (
    <section class="sound-notice" role="alert" data-music={why}>
      <p>
        <Icon name="speaker-off" />
        <span class="grow">{t(why, args)}</span>
        {/* Any tap lets the sound start. */}
        {why === "music-blocked" && <Button data-do="music-retry">{t("music-blocked.retry")}</Button>}
      </p>
    </section>
  );
}
