import { useId, useState } from "preact/hooks";
import { t } from "../i18n";
import { callView, refusalText, send } from "../net/room";
import { Button } from "../ui/Button";
import { MOST_CALLERS, type Refusal } from "../wire";
import { sheetOpen } from ".";

/** The owner's field for a call that runs somewhere else. */
export function OwnLink() {
  const { link = "" } = callView.value;
  const [typed, setTyped] = useState(link);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const id = useId();
  async function save(url: string) {
    const refused = await send({ type: "link-call", url });
    setRefusal(refused);
    if (!refused) sheetOpen.value = false;
  }
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void save(typed);
      }}
    >
      <label for={id}>
        <b>{t("call-link")}</b>
      </label>
      <p class="muted">{t("call-link.about", { n: MOST_CALLERS })}</p>
      <input
        id={id}
        class="field"
        name="call-link"
        inputMode="url"
        placeholder="https://"
        autocapitalize="none"
        spellcheck={false}
        maxLength={2000}
        aria-invalid={Boolean(refusal)}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      {refusal && (
        <p class="error" role="alert">
          {refusalText(refusal)}
        </p>
      )}
      <div class="row fill">
        {link && (
          <Button data-do="drop-link" onClick={() => save("")}>
            {t("call-link.drop")}
          </Button>
        )}
        <Button type="submit" data-do="save-link">
          {t("call-link.save")}
        </Button>
      </div>
    </form>
  );
}
