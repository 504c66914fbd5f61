import "./own.css";
import { useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { CardFault, readFile } from "./file";
import { unpack } from "./unpack";

export function Import() {
  const input = useRef<HTMLInputElement>(null);
  const [note, setNote] = useState({ state: "idle", text: "" });
  async function open({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
    const file = field.files?.[0];
    if (!file) return;
    setNote({ state: "busy", text: t("own-import.busy") });
    try {
      setNote({ state: "done", text: unpack(await readFile(file)) });
    } catch (fault) {
      if (!(fault instanceof CardFault)) throw fault;
      setNote({ state: "refused", text: `${fault.message} ${t("own-import.refused")}` });
    } finally {
      // Or the same file, once mended, could not be chosen again.
      field.value = "";
    }
  }
  return (
    <div class="own-import" data-import={note.state}>
      <Button
        icon="up"
        data-do="import"
        disabled={note.state === "busy"}
        onClick={() => input.current?.click()}
      >
        {t("own-import")}
      </Button>
      <input ref={input} type="file" hidden onChange={open} />
      <p role="status" class={note.state === "refused" ? "error" : ""}>
        {note.text}
      </p>
    </div>
  );
}
