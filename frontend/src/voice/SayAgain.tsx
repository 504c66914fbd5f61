import { t } from "../i18n";
import { Button } from "../ui/Button";
import { voice } from "./watch";

export function SayAgain() {
  const speaker = voice.value;
  return (
    speaker && (
      <Button
        kind="quiet"
        icon="repeat"
        label={t("sound-say-again")}
        data-do="say-again"
        onClick={speaker.sayAgain}
      />
    )
  );
}
