import "./sound.css";
import { t } from "../i18n";
import { can, inGame, me, narrated, remote, table } from "../net/room";
import { Button } from "../ui/Button";
import { Switch } from "../ui/Fields";
import { listens } from ".";
import { ambienceOn, broken, chimesOn, narratorOn, ownVoiceOn, volume } from "./choices";
import { ownVoice } from "./own-voice";
import { soundCheck, talking } from "./speaker";
import { speaks, takeOver } from "./watch";

export function Volume({ of }: { of: { value: number } }) {
  return (
    <label class="volume">
      <span>{t("sound-volume")}</span>
      <input
        type="range"
        min={20}
        max={100}
        step={5}
        value={of.value}
        onInput={(event) => {
          of.value = event.currentTarget.valueAsNumber;
        }}
      />
    </label>
  );
}

export const Toggle = ({ of, words }: { of: { value: boolean }; words: string }) => (
  <Switch
    on={of.value}
    onChange={(on) => {
      of.value = on;
    }}
  >
    {t(words)}
  </Switch>
);

/** The lobby's one button: the sound check on the speaker, or the offer to speak where nobody does. */
export function SoundCheck() {
  if (!speaks.value) {
    return can("speak") && (me().speaker || !table().has_speaker) ? (
      <Button icon="speaker" data-do="speak" onClick={() => takeOver(true)}>
        {t("sound-take-over")}
      </Button>
    ) : null;
  }
  return (
    <Button icon="speaker" data-do="sound-check" onClick={soundCheck}>
      {t(broken.value ? "sound-broken" : talking.value ? "sound-checking" : "sound-check")}
    </Button>
  );
}

const OwnSound = () => (
  <div class="stack">
    <Toggle of={narratorOn} words="sound-narrator" />
    <Toggle of={chimesOn} words="sound-chimes" />
    {speaks.value && (
      <>
        <Toggle of={ambienceOn} words="sound-narrator.rain" />
        <Volume of={volume} />
        {listens() && !inGame() && <SoundCheck />}
      </>
    )}
    <p class="muted">{t("sound-narrator.about")}</p>
  </div>
);

export function SoundSettings() {
  const { has_speaker, settings } = table();
  if (narrated()) return <OwnSound />;
  if (remote()) return <Toggle of={chimesOn} words="sound-chimes" />;
  if (!speaks.value) {
    const where = me().speaker ? "sound-by-subtitles" : has_speaker ? "sound-elsewhere" : "sound-nobody";
    return (
      <div class="stack">
        <p class="muted">{t(where)}</p>
        {can("speak") && (
          <Button icon="speaker" data-do="speak" onClick={() => takeOver(true)}>
            {t("sound-take-over")}
          </Button>
        )}
      </div>
    );
  }
  return (
    <div class="stack">
      {!inGame() && <SoundCheck />}
      <Volume of={volume} />
      <Toggle of={ambienceOn} words="sound-ambience" />
      {ownVoice(settings.language) && <Toggle of={ownVoiceOn} words="sound-own-voice" />}
      <p class="muted">{t("sound-advice")}</p>
      <Button icon="speaker-off" data-do="subtitles" onClick={() => takeOver(false)}>
        {t("sound-go-by-subtitles")}
      </Button>
    </div>
  );
}
