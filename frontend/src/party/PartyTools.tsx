/** The lobby's offers to whoever runs the room or its sound. */

import { t } from "../i18n";
import { Opens } from "../lobby/Opens";
import { can, table } from "../net/room";
import { ownVoiceOn } from "../voice/choices";
import { ownVoice } from "../voice/own-voice";
import { Toggle } from "../voice/SoundSettings";
import { speaks } from "../voice/watch";
import { MusicSettings, offersMusic, TitleForm } from "./index";

export const PartyTools = () => (
  <>
    {speaks.value && ownVoice(table().settings.language) && (
      <Toggle of={ownVoiceOn} words="sound-own-voice" />
    )}
    <div class="row fill wrap">
      {offersMusic() && (
        <Opens icon="moon" heading={t("menu-music")} data-do="party-music" body={() => <MusicSettings />}>
          {t("party-music")}
        </Opens>
      )}
      {can("configure") && (
        <Opens
          icon="pen"
          heading={t("menu-title")}
          data-do="party-title"
          body={(close) => <TitleForm onDone={close} />}
        >
          {t("party-title.short")}
        </Opens>
      )}
    </div>
  </>
);
