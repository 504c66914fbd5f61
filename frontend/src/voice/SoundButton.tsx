import { useRef } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { broken, chimesOn, narratorOn, trouble } from "./choices";

/** All the host's sound on this device, on or off. It shows what is heard, so a blocked voice looks off. */
export function SoundButton() {
  const heard = narratorOn.value && trouble.value === null;
  // The press itself unlocks the sound, and must not then turn it off.
  const whenPressed = useRef<boolean | null>(null);
  function press() {
    whenPressed.current = heard;
  }
  function turn() {
    narratorOn.value = chimesOn.value = !(whenPressed.current ?? heard);
    broken.value = false;
    whenPressed.current = null;
  }
  return (
    <Button
      kind="quiet"
      icon={heard ? "speaker" : "speaker-off"}
      label={t(heard ? "sound-narrator.off" : "sound-retry")}
      data-do="narrator"
      data-heard={String(heard)}
      onPointerDown={press}
      onKeyDown={press}
      onClick={turn}
    />
  );
}
