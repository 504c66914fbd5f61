import { t } from "../i18n";
import { Button } from "../ui/Button";
import { sayAgain } from "./speaker";
import { speaks } from "./watch";

export function SayAgain() {
  if (!speaks.value) return null;
  return (
    <Button kind="quiet" icon="repeat" label={t("sound-say-again")} data-do="say-again" onClick={sayAgain} />
  );
}
