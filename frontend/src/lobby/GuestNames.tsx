import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { refusalText, table } from "../net/room";
import { Button } from "../ui/Button";
import type { Refusal } from "../wire";
import { guestNames, seatGuests } from "./drafts";

/** Names of people who play with no phone, typed one by one or pasted as a list. */
export function GuestNames({ onSeated }: { onSeated?(): void }) {
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  const id = useId();
  // With people already seated, a keyboard that opens by itself would only hide them.
  useLayoutEffect(() => void (table().players.length || field.current?.focus()), []);
  async function submit(event: Event) {
    event.preventDefault();
    const refused = await seatGuests();
    setRefusal(refused);
    if (!refused) onSeated?.();
  }
  return (
    <form class="guest-names" onSubmit={submit}>
      <label for={id}>{t("lobby-names")}</label>
      <textarea
        ref={field}
        id={id}
        class="field"
        name="names"
        rows={Math.min(6, Math.max(2, guestNames.value.split("\n").length))}
        maxLength={1500}
        autofocus={Boolean(onSeated)}
        autocapitalize="words"
        spellcheck={false}
        placeholder={t("lobby-names.example")}
        aria-invalid={Boolean(refusal)}
        aria-describedby={`${id}-note`}
        value={guestNames.value}
        onInput={(event) => {
          guestNames.value = event.currentTarget.value;
        }}
        onKeyDown={(event) => event.key === "Enter" && !event.shiftKey && !event.isComposing && submit(event)}
      />
      <div class="row">
        <p id={`${id}-note`} class={refusal ? "grow error" : "grow muted"} aria-live="polite">
          {refusal ? refusalText(refusal) : t("lobby-names.how")}
        </p>
        <Button type="submit" kind={guestNames.value ? "primary" : "plain"} data-do="add-guests">
          {t("lobby-names.add")}
        </Button>
      </div>
    </form>
  );
}
