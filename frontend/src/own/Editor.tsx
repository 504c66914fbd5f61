/** The card editor. Every change goes to the draft, and the host words what it comes to. */

import "./own.css";
import { useId, useState } from "preact/hooks";
import { t } from "../i18n";
import { teams } from "../library";
import { Opens } from "../lobby/Opens";
import { sameName } from "../memory/saved";
import { refusalText } from "../net/room";
import { libraryNames, usePreview } from "../rules/whole";
import { RoleCard } from "../ui/Art";
import { Button } from "../ui/Button";
import { askTwice } from "../ui/Dialog";
import { Choice } from "../ui/Fields";
import { type Card, type Face, TOWN } from "../wire";
import { nameOf, needing, withKin, withPicture } from "./cards";
import { CardFault, ofCard } from "./file";
import { keepCard } from "./keeping";
import { Moves, type Part } from "./Moves";
import { hasMarkup, isSeen, NAME_LENGTH, oneLine, WAKE_LENGTH } from "./names";
import { onSide, teamOptions, worded } from "./options";
import { Pictures } from "./Pictures";
import { allOwn, draft, dropUnusedPictures } from "./shelf";
import { Traits } from "./Traits";

const ALONE = "alone";

function nameFault(card: Card): string | null {
  const name = nameOf(card);
  if (!isSeen(name)) return t("own-name.empty");
  if (hasMarkup(`${name} ${card.face?.wake}`)) return t("own-name.markup");
  const others = allOwn().filter(({ id }) => id !== card.id);
  const taken = [...libraryNames(), ...others.map(nameOf)].some((other) => sameName(other, name));
  return taken ? t("own-name.taken") : null;
}

function Text({ card, change, field, longest }: Part & { field: "name" | "wake"; longest: number }) {
  const id = useId();
  return (
    <div class="own-field">
      <label for={id}>{t(field === "name" ? "own-name" : "own-line")}</label>
      <input
        id={id}
        class="field"
        name={`card-${field}`}
        autocomplete="off"
        maxLength={longest}
        placeholder={t(field === "name" ? "own-name.example" : "own-line.example")}
        value={card.face?.[field] ?? ""}
        onInput={(event) => change({ face: { ...card.face, [field]: event.currentTarget.value } as Face })}
      />
    </div>
  );
}

function Side({ card, change }: Part) {
  const { wins = "team" } = card;
  return (
    <div class="stack own-side">
      <Choice
        legend={t("own-side")}
        value={wins === "team" ? card.team : ALONE}
        options={[...teamOptions(), [ALONE, t("own-side.alone")]]}
        onChange={(side) =>
          change(teams().includes(side) ? onSide(card, side) : onSide(card, TOWN, "jailed"))
        }
      />
      {wins !== "team" && (
        <Choice
          stacked
          legend={t("own-goal")}
          value={wins}
          options={worded((each) => `own-goal.${each}`, ["jailed", "never"] as const)}
          onChange={(goal) => change({ wins: goal })}
        />
      )}
    </div>
  );
}

function tidy(card: Card): Card {
  const wake = card.abilities?.length ? oneLine(card.face?.wake ?? "") : "";
  return { ...card, face: { ...card.face, name: oneLine(nameOf(card)), wake } };
}

function Form({ card, onDone }: { card: Card; onDone(saved?: Card): void }) {
  const [failure, setFailure] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  const made = tidy(card);
  const shown = { ...made, face: { ...made.face, name: nameOf(made) || t("own-new") } };
  // Those that lean on it are asked about too, since a change here can spoil them.
  const kin = withKin([card.id, ...needing(card.id, allOwn()).map(({ id }) => id)], [shown, ...allOwn()]);
  const { rules, refusal, stale } = usePreview(kin);
  const flaw = refusal && ofCard(kin[refusal.n - 1] ?? shown, refusal.n, refusalText(refusal));
  const fault = failure ?? flaw ?? (nameOf(made) && nameFault(made));

  function change(part: Partial<Card>) {
    draft.value = { ...(draft.value ?? card), ...part };
    setFailure(null);
  }
  async function save() {
    const wrong = nameFault(made);
    if (wrong || busy) return setFailure(wrong);
    setBusy(true);
    try {
      onDone(await keepCard(made));
      draft.value = null;
      dropUnusedPictures();
    } catch (error) {
      if (!(error instanceof CardFault)) throw error;
      setFailure(error.message);
    } finally {
      setBusy(false);
    }
  }
  async function discard() {
    if (!(await askTwice(t("own-discard.sure"), t("own-discard")))) return;
    onDone();
    draft.value = null;
    dropUnusedPictures();
  }
  const gallery = (close: () => void) => (
    <Pictures
      card={shown}
      onChoose={(picture) => {
        change(withPicture(draft.value ?? card, picture));
        close();
      }}
    />
  );
  const part = { card, change };
  return (
    <div class="own-editor">
      <section class="own-preview" aria-label={t("own-preview")} aria-busy={stale}>
        <RoleCard card={shown} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <p tabIndex={0} aria-live="polite">
          {rules}
        </p>
      </section>
      <div class="stack own-form">
        <div class="row own-deed">
          <Text {...part} field="name" longest={NAME_LENGTH} />
          <Opens large icon="picture" heading={t("own-picture")} data-do="picture" body={gallery}>
            {t("own-picture")}
          </Opens>
        </div>
        <Side {...part} />
        <Moves {...part} />
        {Boolean(card.abilities?.length) && <Text {...part} field="wake" longest={WAKE_LENGTH} />}
        <Traits {...part} />
      </div>
      <div class="sheet-foot">
        <p class="error" role="alert">
          {fault}
        </p>
        <div class="row fill">
          <Button data-do="discard-card" onClick={discard}>
            {t("own-discard")}
          </Button>
          <Button kind="primary" data-do="save-card" aria-disabled={busy} onClick={save}>
            {t("own-save")}
          </Button>
        </div>
      </div>
    </div>
  );
}

export const Editor = ({ onDone }: { onDone(saved?: Card): void }) =>
  draft.value && <Form card={draft.value} onDone={onDone} />;
