/** Names, cards and the first to be killed, all by taps on one table. */

import { useRef } from "preact/hooks";
import { t } from "../../i18n";
import { factsOf, filler, kindOf, roles } from "../../library";
import { Choice, Stepper } from "../../ui/Fields";
import { Name } from "../../ui/Name";
import { club } from "../club";
import { Offers, offered, plainly } from "../names";
import { cardName, Select } from "../pieces";
import { type Draft, emptySeat, KILLED, marked, NAMES, onward, tapped, withSeat } from "./draft";

export interface Editing {
  draft: Draft;
  change(draft: Draft): void;
}

const [FEWEST, MOST] = [3, 50];

function Naming({ draft, change }: Editing) {
  const { cursor, seats } = draft;
  const input = useRef<HTMLInputElement>(null);
  const typed = seats[cursor]?.player ?? "";
  const taken = seats.filter((_, place) => place !== cursor).map(({ player }) => player);
  const { players } = club();
  const listed = players.some((one) =>
    [one, ...one.nicknames].some(({ name }) => plainly(name) === plainly(typed)),
  );
  const unlisted = Boolean(typed.trim()) && !listed;
  const pick = ({ name }: { name: string }) => change(onward(withSeat(draft, cursor, { player: name })));
  const settled = listed && document.activeElement !== input.current;
  return (
    <div class="entry-naming">
      <label class="row">
        <b>{t("club-entry.seat", { seat: cursor + 1 })}</b>
        <input
          ref={input}
          class="field"
          name="player"
          autocomplete="off"
          autocapitalize="words"
          spellcheck={false}
          enterKeyHint="next"
          maxLength={100}
          placeholder={t("club-entry.name")}
          value={typed}
          onInput={({ currentTarget }) => change(withSeat(draft, cursor, { player: currentTarget.value }))}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.isComposing) return;
            event.preventDefault();
            pick((typed.trim() && offered(players, typed, taken)[0]) || { name: typed });
          }}
        />
      </label>
      <Offers
        players={players}
        typed={settled ? "" : typed}
        taken={taken}
        most={unlisted ? 6 : 9}
        onPick={pick}
      />
      {unlisted && (
        <button
          type="button"
          class="button"
          data-do="new-player"
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => change(onward(draft))}
        >
          {t("club-entry.new", { name: typed })}
        </button>
      )}
    </div>
  );
}

export function Seats({ draft, change }: Editing) {
  const { brush, cursor, seats } = draft;
  const prompt =
    brush === KILLED
      ? t("club-entry.killed")
      : t("club-entry.card", { card: brush === NAMES ? "" : cardName({ role: brush }) });
  return (
    <section class="stack entry-seats">
      <Choice
        legend={t("club-entry.marking")}
        value={brush}
        options={[
          [NAMES, t("club-entry.names")],
          ...marked().map((role) => [role, t("card-short", { role })] as const),
          [KILLED, t("club-column.first_killed")],
        ]}
        onChange={(to) => change({ ...draft, brush: to })}
      />
      {brush === NAMES && <Naming draft={draft} change={change} />}
      <p class={brush === NAMES ? "unseen" : "entry-prompt"} role="status">
        {brush !== NAMES && prompt}
      </p>
      <div class="entry-table" style={{ "--rows": Math.ceil(seats.length / 2) }}>
        {[...seats.entries()].map(([place, seat]) => (
          <button
            key={place}
            type="button"
            data-seat={place + 1}
            data-side={seat.role === filler() ? undefined : kindOf(factsOf(seat.role).team)}
            aria-current={brush === NAMES && place === cursor}
            onClick={() => change(tapped(draft, place))}
          >
            <b>{place + 1}</b>
            <span>
              <Name name={seat.player} />
            </span>
            <small>
              {[
                seat.role !== filler() && (seat.face || t("card-short", { role: seat.role })),
                seat.first_killed && t("club-mark.first_killed"),
              ]
                .filter(Boolean)
                .join(" ")}
            </small>
          </button>
        ))}
      </div>
    </section>
  );
}

/** For a game that was played by other rules. */
export function OtherTable({ draft, change }: Editing) {
  const { seats, brush } = draft;
  const others = roles().filter((role) => role !== filler() && !marked().includes(role));
  return (
    <>
      <Stepper
        name={t("club-entry.size")}
        shown={seats.length}
        less={
          seats.length > FEWEST ? () => change({ ...draft, seats: seats.slice(0, -1), cursor: 0 }) : undefined
        }
        more={seats.length < MOST ? () => change({ ...draft, seats: [...seats, emptySeat()] }) : undefined}
      />
      <Select
        label={t("club-entry.other-card")}
        name="card"
        value={others.includes(brush) ? brush : KILLED}
        options={[[KILLED, "—"], ...others.map((role) => [role, cardName({ role })] as const)]}
        onChange={(to) => change({ ...draft, brush: to })}
      />
    </>
  );
}
