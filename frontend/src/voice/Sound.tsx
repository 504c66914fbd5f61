import "./sound.css";
import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { can, eyesClosed, inGame, me, oneDevice, status, table } from "../net/room";
import { Icon } from "../ui/Art";
import { Button } from "../ui/Button";
import { lazy } from "../ui/lazy";
import { listens } from ".";
import { trouble } from "./choices";
import { alarmed, bySubtitles, resigned, takeOver, voiceless, watchSound } from "./watch";

const Loudspeaker = lazy(() => import("./Loudspeaker").then((module) => module.Loudspeaker));

function notice(): string | null {
  const { has_speaker, staging } = table();
  if (!inGame() || status.value !== "online" || !staging.spoken) return null;
  const mine = resigned.value ? !has_speaker : me().speaker && !bySubtitles.value;
  if (mine && trouble.value) return trouble.value;
  // A voice is of no use without the one device itself.
  if (oneDevice() && !me().shared) return null;
  if (has_speaker || !can("speak")) return null;
  if (!eyesClosed()) return voiceless.value ? "nobody" : null;
  return alarmed.value ? "night-holds" : null;
}

function Notice() {
  const what = notice();
  if (!what) return null;
  const failed = what === "blocked" || what === "broken";
  const night = eyesClosed();
  return (
    <section class="sound-notice" role="alert" data-sound={what}>
      <p>
        <Icon name="speaker-off" />
        <span>
          {t(`sound-${what}`)} {t(night ? "sound-night-waits" : "sound-day-goes-on")}
        </span>
      </p>
      <div class="row fill wrap">
        <Button kind={night ? "primary" : "plain"} data-do="speak" onClick={() => takeOver(true)}>
          {t(failed ? "sound-retry" : "sound-take-over")}
        </Button>
        {(night || failed) && (
          <Button data-do="subtitles" onClick={() => takeOver(false)}>
            {t("sound-go-by-subtitles")}
          </Button>
        )}
      </div>
    </section>
  );
}

/** Runs this device's sound for as long as it is drawn, and says when it needs help. */
export function Sound() {
  useEffect(watchSound, []);
  return (
    <>
      <Notice />
      {(me().speaker || me().console || me().music || listens()) && <Loudspeaker />}
    </>
  );
}
