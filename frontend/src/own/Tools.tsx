/** What can be done with a card besides dealing it. */

import { t } from "../i18n";
import { randomId } from "../net/identity";
import { cardName, libraryNames } from "../rules/whole";
import { Button } from "../ui/Button";
import { askTwice } from "../ui/Dialog";
import { toast } from "../ui/Toast";
import { type Card, TOWN } from "../wire";
import { nameOf, retarget, withKin } from "./cards";
import { CardFault, exportFile } from "./file";
import { Import } from "./Import";
import { deleteCard, neededBy } from "./keeping";
import { freeName } from "./names";
import { allOwn, draft } from "./shelf";

const newId = () => `own_${randomId(4)}`;
const isBlank = (card: Card) => !nameOf(card) && Object.keys(card).length <= 3 && !card.face?.picture;

function copyOf(card: Card): Card {
  const id = newId();
  const name = freeName(cardName(card), [...libraryNames(), ...allOwn().map(nameOf)]);
  const copy = retarget(card, (other) => (other === card.id ? id : other));
  return { ...copy, id, face: { picture: card.face ? undefined : `cards/${card.id}`, ...card.face, name } };
}

/** The draft, unless nothing would be lost with it. */
function unsaved(): Card | null {
  const card = draft.value;
  const untouched = allOwn().some((other) => JSON.stringify(other) === JSON.stringify(card));
  return card && !isBlank(card) && !untouched ? card : null;
}

async function begin(card: Card, onEdit: () => void): Promise<void> {
  const old = unsaved();
  if (old?.id !== card.id) {
    const name = old && (nameOf(old) || t("own-new"));
    if (name && !(await askTwice(t("own-draft.lost", { name }), t("own-discard")))) return;
    draft.value = card;
  }
  onEdit();
}

export function NewCard({ onEdit }: { onEdit(): void }) {
  const old = unsaved();
  const blank = () => ({ id: newId(), team: TOWN, face: { name: "" } });
  return (
    <div class="stack own-tools">
      {old && (
        <Button kind="primary" icon="pen" data-do="resume-card" onClick={onEdit}>
          {t("own-draft", { name: nameOf(old) || t("own-new") })}
        </Button>
      )}
      <Button icon="plus" data-do="new-card" onClick={() => begin(blank(), onEdit)}>
        {t("own-make")}
      </Button>
      <Import />
    </div>
  );
}

export function CardTools({ card, onEdit, onGone }: { card: Card; onEdit(): void; onGone(): void }) {
  const name = nameOf(card);
  async function remove() {
    const why = neededBy(card);
    if (why) return toast(why);
    if (!(await askTwice(t("own-delete.sure", { name }), t("own-delete")))) return;
    try {
      await deleteCard(card);
      onGone();
    } catch (fault) {
      if (!(fault instanceof CardFault)) throw fault;
      toast(fault.message);
    }
  }
  return (
    <div class="stack">
      {card.face && (
        <Button icon="pen" data-do="edit-card" onClick={() => begin(card, onEdit)}>
          {t("own-edit")}
        </Button>
      )}
      <Button icon="copy" data-do="copy-card" onClick={() => begin(copyOf(card), onEdit)}>
        {t("own-copy")}
      </Button>
      {card.face && (
        <div class="row fill">
          <Button
            icon="download"
            data-do="export"
            onClick={() => exportFile(name, withKin([card.id], allOwn()))}
          >
            {t("own-export")}
          </Button>
          <Button icon="close" data-do="delete" onClick={remove}>
            {t("own-delete")}
          </Button>
        </div>
      )}
    </div>
  );
}
