/** Every card that can go into the deck, by group. */

import { useRef } from "preact/hooks";
import { t } from "../i18n";
import { factsOf, filler, library } from "../library";
import { refusalText, table } from "../net/room";
import { NewCard } from "../own";
import { allOwn } from "../own/shelf";
import { Button } from "../ui/Button";
import type { Card } from "../wire";
import { CardRow } from "./CardRow";
import { cardName, libraryCards } from "./whole";

const groupOf = ({ id, face }: Card) => (face ? "own" : factsOf(id).group);

export function DeckFault() {
  const { cannot_start } = table();
  return (
    <p class="error" role="alert">
      {cannot_start && cannot_start.code !== "too-few-players" && refusalText(cannot_start)}
    </p>
  );
}

interface Props {
  onOpen(card: Card): void;
  onEdit(): void;
  onDone(): void;
}

export function Library({ onOpen, onEdit, onDone }: Props) {
  const whole = useRef<HTMLDivElement>(null);
  const { deck, players } = table();
  const own = allOwn().sort((one, other) => cardName(one).localeCompare(cardName(other)));
  const cards = [...libraryCards().filter(({ id }) => id !== filler()), ...own];
  const chosen = cards.reduce((sum, { id }) => sum + (deck[id] ?? 0), 0);
  const groups = library().groups.filter(
    (group) => group === "own" || cards.some((card) => groupOf(card) === group),
  );
  const jump = (group: string) => whole.current?.querySelector(`[data-group=${group}]`)?.scrollIntoView();
  return (
    <div ref={whole} class="library">
      <div class="library-groups">
        {groups.map((group) => (
          <Button key={group} data-jump={group} onClick={() => jump(group)}>
            {t(`card-group.${group}`)}
          </Button>
        ))}
      </div>
      {groups.map((group) => (
        <section key={group} data-group={group}>
          <h3>{t(`card-group.${group}`)}</h3>
          <ul>
            {cards
              .filter((card) => groupOf(card) === group)
              .map((card) => (
                <CardRow key={card.id} card={card} onOpen={onOpen} />
              ))}
          </ul>
          {group === "own" && <NewCard onEdit={onEdit} />}
        </section>
      ))}
      <div class="sheet-foot">
        <DeckFault />
        <div class="row">
          <p class="grow muted" role="status">
            {t("deck-tally", { cards: chosen, players: players.length })}
          </p>
          <Button kind="primary" data-do="deck-done" onClick={onDone}>
            {t("deck-done")}
          </Button>
        </div>
      </div>
    </div>
  );
}
