import "../lobby/join.css";
import { useId, useState } from "preact/hooks";
import { t } from "../i18n";
import { refusalText, send, table } from "../net/room";
import { kept } from "../storage";
import { Button } from "../ui/Button";
import type { Refusal } from "../wire";

const typed = kept<string | null>("title", null, () => table().code);

export function TitleForm({ onDone }: { onDone(): void }) {
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const id = useId();
  const title = typed.value ?? table().settings.title;
  async function submit(event: Event) {
    event.preventDefault();
    const refused = await send({ type: "configure", title });
    setRefusal(refused);
    if (refused) return;
    typed.value = null;
    onDone();
  }
  return (
    <form class="name-form" onSubmit={submit}>
      <label for={id}>{t("party-title")}</label>
      <input
        id={id}
        class="field"
        name="title"
        maxLength={400}
        placeholder={t("party-title.example")}
        aria-invalid={Boolean(refusal)}
        aria-describedby={`${id}-refusal`}
        value={title}
        onInput={(event) => {
          typed.value = event.currentTarget.value;
          setRefusal(null);
        }}
      />
      <p id={`${id}-refusal`} class="error" role="alert">
        {refusal && refusalText(refusal)}
      </p>
      <Button type="submit" kind="primary" data-do="save-title">
        {t("seating-rename.save")}
      </Button>
      <p class="muted">{t("party-title.about")}</p>
    </form>
  );
}
