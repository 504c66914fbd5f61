import { t } from "../i18n";
import { RoleCard } from "../ui/Art";
import { Button } from "../ui/Button";
import type { Card } from "../wire";
import { countOf, mostOf, namesOf, outcome, recount } from "./choosing";
import { cardName, gistOf } from "./whole";

function Count({ card }: { card: Card }) {
  const [count, name] = [countOf(card), cardName(card)];
  if (card.only_one) {
    return (
      <button
        type="button"
        class="switch"
        role="switch"
        aria-label={name}
        aria-checked={count > 0}
        onClick={() => recount(card, () => Number(!count))}
      />
    );
  }
  const full = count >= mostOf(card);
  return (
    <div class="card-count">
      {count > 0 && (
        <>
          <Button
            icon="minus"
            label={t("less", { name })}
            data-do="less"
            data-again
            onClick={() => recount(card, (now) => now - 1)}
          />
          <output>{count}</output>
        </>
      )}
      <Button
        key="more"
        icon="plus"
        label={t("more", { name })}
        data-do="more"
        data-again
        aria-disabled={full}
        onClick={() => full || recount(card, (now) => now + 1)}
      />
    </div>
  );
}

/** What adding it would do to the other cards. */
function Sequel({ card }: { card: Card }) {
  if (countOf(card) || !(card.only_one || card.succeeds || card.tags)) return null;
  const { come, go } = outcome(card, 1);
  return (
    <>
      {go.length > 0 && <b data-replaces> {t("deck-replaces", { names: namesOf(go) })}</b>}
      {come.length > 0 && <b data-brings> {t("deck-brings", { names: namesOf(come) })}</b>}
    </>
  );
}

export function CardRow({ card, fixed, onOpen }: { card: Card; fixed?: boolean; onOpen(card: Card): void }) {
  return (
    <li class="card-row" data-card={card.id} data-count={countOf(card)}>
      <RoleCard card={card} named={false} />
      <button
        type="button"
        class="card-title"
        aria-haspopup="dialog"
        data-do="about"
        onClick={() => onOpen(card)}
      >
        <bdi>{cardName(card)}</bdi>
      </button>
      {fixed ? <b class="card-rest">{countOf(card)}</b> : <Count card={card} />}
      <p class="muted">
        {fixed ? t("deck-filler") : gistOf(card)}
        <Sequel card={card} />
      </p>
    </li>
  );
}
