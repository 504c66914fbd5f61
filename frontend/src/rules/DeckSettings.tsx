/** The deck as it stands, and the sheets that open from it. */

import "./deck-settings.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { BalanceBar } from "../bots";
import { t } from "../i18n";
import { filler, kindOf, library, roles } from "../library";
import { act, table } from "../net/room";
import { CardTools, Editor, NewCard } from "../own";
import { allOwn, draft, showPictures } from "../own/shelf";
import { RoleCard } from "../ui/Art";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { loadDrawings } from "../ui/drawings";
import type { Card } from "../wire";
import { CardRow } from "./CardRow";
import { countOf, everyCard, recount } from "./choosing";
import { DeckFault, Library } from "./Library";
import { cardName, rulesOf } from "./whole";

/** A gang's size comes first: it is what a table changes most. */
const rank = ({ id, team }: Card) => (id === filler() ? 2 : Number(kindOf(team) !== "gang"));

function About({ card, onEdit, onClose }: { card: Card; onEdit(): void; onClose(): void }) {
  return (
    <Dialog title={<bdi>{cardName(card)}</bdi>} onClose={onClose}>
      <div class="card-about">
        <RoleCard card={card} />
        {rulesOf(card)
          .split("\n")
          .map((line) => (
            <p key={line}>{line}</p>
          ))}
      </div>
      <CardTools card={card} onEdit={onEdit} onGone={onClose} />
    </Dialog>
  );
}

function Deck() {
  const { deck, settings, players } = table();
  const [browsing, browse] = useState(false);
  const [editing, edit] = useState(false);
  const [opened, open] = useState<Card | null>(null);
  // A card that is taken out keeps its row for now, so that nothing moves under a finger.
  const listed = useRef(new Set<string>()).current;
  if (browsing) listed.clear();
  for (const id of [...Object.keys(deck), filler()]) listed.add(id);
  if (!settings.cards) listed.add(library().optional[settings.preset] ?? "");
  const cards = everyCard().filter(({ id }) => listed.has(id));
  useEffect(() => void ((browsing || editing) && loadDrawings(roles(), settings.theme)), [browsing, editing]);
  useEffect(() => showPictures([...allOwn(), ...(draft.value ? [draft.value] : [])]));

  const isNew = useRef(false);
  function onEdit() {
    isNew.current = !allOwn().some(({ id }) => id === draft.value?.id);
    open(null);
    edit(true);
  }
  function onEdited(saved?: Card) {
    edit(false);
    // A new card is dealt, and a changed one may have gained rivals or needs.
    if (saved && (isNew.current || countOf(saved)))
      void recount(saved, (now) => (saved.only_one ? 1 : now || 1));
  }
  return (
    <div class="stack">
      <div class="deck-head">
        <div class="row">
          <h3 class="grow">{t("deck-now")}</h3>
          <Button
            kind="primary"
            icon="plus"
            aria-haspopup="dialog"
            data-do="library"
            onClick={() => browse(true)}
          >
            {t("deck-add")}
          </Button>
        </div>
        <p class="muted">
          {t(settings.cards ? "setting-deck-own" : "setting-deck-follows", { players: players.length })}
        </p>
      </div>
      <ul class="deck-settings">
        {cards
          .sort((one, other) => rank(one) - rank(other))
          .map((card) => (
            <CardRow key={card.id} card={card} fixed={card.id === filler()} onOpen={open} />
          ))}
      </ul>
      <DeckFault />
      {settings.cards && (
        <Button icon="undo" data-do="book-deck" onClick={() => act({ type: "configure", cards: null })}>
          {t("lobby-book-deck")}
        </Button>
      )}
      <BalanceBar />
      {!browsing && <NewCard onEdit={onEdit} />}
      {browsing && (
        <Dialog large title={t("deck-library")} onClose={() => browse(false)}>
          <Library onOpen={open} onEdit={onEdit} onDone={() => browse(false)} />
        </Dialog>
      )}
      {opened && <About card={opened} onEdit={onEdit} onClose={() => open(null)} />}
      {editing && (
        <Dialog title={t("deck-editor")} onClose={() => edit(false)}>
          <Editor onDone={onEdited} />
        </Dialog>
      )}
    </div>
  );
}

export const DeckSettings = () => <Deck key={table().settings.preset} />;
