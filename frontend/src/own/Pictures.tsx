/** The choice of a card's picture. */

import { useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { addressOf } from "../media/cardImages";
import { shrinkPicture } from "../media/shrink";
import { MediaFault, putMedia } from "../media/store";
import { cardName, libraryCards } from "../rules/whole";
import { Emblem, RoleCard } from "../ui/Art";
import { Button } from "../ui/Button";
import { WINDOW } from "../ui/drawings";
import type { Card } from "../wire";
import { withPicture } from "./cards";
import { pictures } from "./shelf";

const SHARPER = 2;

const Unnamed: typeof Emblem = ({ card }) => <RoleCard card={card} named={false} />;

export function Pictures({ card, onChoose }: { card: Card; onChoose(picture: string): void }) {
  const input = useRef<HTMLInputElement>(null);
  const [note, setNote] = useState("");
  async function upload({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
    const file = field.files?.[0];
    if (!file) return;
    setNote(t("own-picture.busy"));
    try {
      const small = await shrinkPicture(file, {
        width: SHARPER * WINDOW.width,
        height: SHARPER * WINDOW.height,
      });
      const id = await putMedia(small);
      pictures.put(id, await addressOf(small));
      onChoose(`media/${id}`);
    } catch (fault) {
      if (!(fault instanceof MediaFault)) throw fault;
      setNote(fault.message);
    } finally {
      field.value = "";
    }
  }
  const gallery = (folder: string, Drawn: typeof Emblem) => (
    <div class="own-gallery">
      {libraryCards().map((model) => {
        const picture = `${folder}/${model.id}`;
        return (
          <button
            key={picture}
            type="button"
            aria-label={cardName(model)}
            aria-pressed={card.face?.picture === picture}
            data-picture={picture}
            onClick={() => onChoose(picture)}
          >
            <Drawn card={withPicture(card, picture)} />
          </button>
        );
      })}
    </div>
  );
  return (
    <>
      <div class="own-import">
        <Button icon="picture" onClick={() => input.current?.click()}>
          {t("own-picture.upload")}
        </Button>
        <input ref={input} type="file" accept="image/*" name="picture" hidden onChange={upload} />
        <p role="status" class="error">
          {note}
        </p>
      </div>
      <Button data-picture="" onClick={() => onChoose("")}>
        {t("own-picture.none")}
      </Button>
      <h3>{t("own-picture.cards")}</h3>
      {gallery("cards", Unnamed)}
      <h3>{t("own-picture.emblems")}</h3>
      {gallery("emblems", Emblem)}
    </>
  );
}
