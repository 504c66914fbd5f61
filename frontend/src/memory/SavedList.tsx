/** Things saved by name: load one, save this lobby's, rename, replace, delete. */

import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { language, t } from "../i18n";
import { Opens } from "../lobby/Opens";
import { randomId } from "../net/identity";
import { isSeen, oneLine } from "../own/names";
import { kept, type Shelf } from "../storage";
import { Icon } from "../ui/Art";
import { Button } from "../ui/Button";
import { askTwice } from "../ui/Dialog";
import { toast } from "../ui/Toast";
import { thisLobby } from "./plan";
import { type Named, SET_NAME_LENGTH, sameName } from "./saved";

const drafts = { company: kept("company-name", "", thisLobby), set: kept("set-name", "", thisLobby) };

interface Props<Value> {
  /** Chooses the words. */
  what: keyof typeof drafts;
  shelf: Shelf<Named<Value>>;
  /** This lobby's, if there is anything to save. */
  now: Value | null;
  /** The last evening's. */
  last: Value | undefined;
  about(value: Value): ComponentChildren;
  inForce?(value: Value): boolean;
  onLoad(value: Named<Value>, id: string): void;
  onExport?(value: Named<Value>): void;
}

interface TitleProps {
  label: string;
  example?: string;
  value: string;
  onInput(value: string): void;
  /** Gives what is wrong with it, if anything. */
  onSave(name: string): Promise<string | null>;
}

function TitleForm({ label, example, value, onInput, onSave }: TitleProps) {
  const [fault, setFault] = useState<string | null>(null);
  const id = useId();
  async function submit(event: Event) {
    event.preventDefault();
    const name = oneLine(value);
    setFault(isSeen(name) ? await onSave(name) : t("memory-name.empty"));
  }
  return (
    <form class="title-form" onSubmit={submit}>
      <label for={id}>{label}</label>
      <div class="row">
        <input
          id={id}
          class="field"
          name="title"
          autocomplete="off"
          enterKeyHint="done"
          maxLength={SET_NAME_LENGTH}
          placeholder={example}
          aria-invalid={Boolean(fault)}
          aria-describedby={`${id}-fault`}
          value={value}
          onInput={(event) => {
            onInput(event.currentTarget.value);
            setFault(null);
          }}
        />
        <Button type="submit" kind={value ? "primary" : "plain"} data-do="save">
          {t("seating-rename.save")}
        </Button>
      </div>
      <p id={`${id}-fault`} class="error" role="alert">
        {fault}
      </p>
    </form>
  );
}

function Rename({ from, onSave }: { from: string; onSave: TitleProps["onSave"] }) {
  const [name, setName] = useState(from);
  return <TitleForm label={t("memory-name")} value={name} onInput={setName} onSave={onSave} />;
}

export function SavedList<Value extends object>(props: Props<Value>) {
  const { what, shelf, now, last, about, inForce, onLoad, onExport } = props;
  const whole = useRef<HTMLDivElement>(null);
  const saved = shelf.all().sort(([, one], [, other]) => one.name.localeCompare(other.name, language.value));
  const namesake = (name: string) => shelf.all().find(([, other]) => sameName(other.name, name));
  const mayReplace = (name: string) =>
    askTwice(t(`memory-${what}.replace-sure`, { name }), t("memory-replace"));

  function store(id: string, value: Named<Value>) {
    shelf.put(id, value);
    toast(shelf.lasts(id) ? t("memory-saved", { name: value.name }) : t("memory-unsaved"));
  }
  async function saveNow(name: string) {
    const [id, old] = namesake(name) ?? [randomId(6)];
    if (!now || (old && !(await mayReplace(old.name)))) return null;
    store(id, { ...now, name });
    drafts[what].value = "";
    return null;
  }
  const tools = (id: string, value: Named<Value>) => (close: () => void) => {
    async function rename(name: string) {
      if ((namesake(name)?.[0] ?? id) !== id) return t("memory-name.taken");
      store(id, { ...value, name });
      close();
      return null;
    }
    async function replace() {
      if (!now || !(await mayReplace(value.name))) return;
      store(id, { ...now, name: value.name });
      close();
    }
    async function remove() {
      if (!(await askTwice(t(`memory-${what}.delete-sure`, { name: value.name }), t("memory-delete"))))
        return;
      shelf.drop(id);
      // Its button is gone, and the keyboard would be left nowhere.
      setTimeout(() => whole.current?.focus());
    }
    return (
      <>
        <p class="muted">{about(value)}</p>
        <Rename from={value.name} onSave={rename} />
        <div class="stack">
          {onExport && (
            <Button icon="download" data-do="export" onClick={() => onExport(value)}>
              {t("memory-set.export")}
            </Button>
          )}
          <Button icon="repeat" data-do="replace" disabled={!now} onClick={replace}>
            {t(`memory-${what}.replace`)}
          </Button>
          <Button icon="close" data-do="delete" onClick={remove}>
            {t("memory-delete")}
          </Button>
        </div>
      </>
    );
  };
  const choice = (id: string, value: Named<Value>) => (
    <button
      type="button"
      class="grow"
      data-do="load"
      aria-current={inForce?.(value)}
      onClick={() => onLoad(value, id)}
    >
      <b>
        <bdi>{value.name}</bdi> {inForce?.(value) && <Icon name="check" />}
      </b>
      <span class="muted">{about(value)}</span>
      {!shelf.lasts(id) && <span class="error">{t("memory-unsaved.short")}</span>}
    </button>
  );
  return (
    <div ref={whole} class="saved" tabIndex={-1}>
      <p class="muted">{t(saved.length || last ? `memory-${what}.how` : `memory-${what}.none`)}</p>
      {(saved.length > 0 || last) && (
        <ul>
          {last && <li data-last>{choice("last", { ...last, name: t("home-again") })}</li>}
          {saved.map(([id, value]) => (
            <li key={id} data-saved>
              {choice(id, value)}
              <Opens
                kind="quiet"
                icon="pen"
                label={t("memory-change", { name: value.name })}
                heading={value.name}
                data-do="change"
                body={tools(id, value)}
              />
            </li>
          ))}
        </ul>
      )}
      {now && (
        <TitleForm
          label={t(`memory-${what}.save`)}
          example={t(`memory-${what}.example`)}
          value={drafts[what].value}
          onInput={(name) => {
            drafts[what].value = name;
          }}
          onSave={saveNow}
        />
      )}
    </div>
  );
}
