/** A judge's protocol on one page: filled in from a finished game, or blank for a pen. */

import "./protocol.css";
import type { ComponentChildren } from "preact";
import { language, t } from "../i18n";
import { amount, ifAny } from "../judge/amounts";
import { factsOf, roles } from "../library";
import { serverNow, table } from "../net/room";
import { LAST_FOUL, type Protocol, type ProtocolDay, type ProtocolSeat } from "../wire";
import { shrink, useFit } from "./fit";

const [SEATS, NIGHTS, DAYS] = [10, 8, 6];
const PARTS = ["base", "extra", "best_move", "penalty", "total"] as const;

/** At least so many places, of which the last may be empty. */
const padded = <Item,>(items: readonly Item[], least: number): (Item | undefined)[] =>
  Array.from({ length: Math.max(least, items.length) }, (_, at) => items[at]);

/** `named`: with what is known of the coming game. */
export function blankProtocol(named: boolean): Protocol {
  const { settings, players } = table();
  const seat = { role: "", fouls: 0, technical: [], removed: false, forfeited: false };
  return {
    heading: (named && settings.heading) || { table: "", game: "", judge: "" },
    title: settings.title,
    ended: named ? serverNow() : 0,
    winner: "",
    seats: named ? players.map(({ name }) => ({ ...seat, name })) : [],
    scoring: null,
    points: [],
    first_killed: null,
    best_moves: {},
    nights: [],
    days: [],
  };
}

const Field = ({ name, children }: { name: string; children?: ComponentChildren }) => (
  <p class="protocol-field" data-field={name}>
    <span>{t(`protocol-${name}`)}</span>
    <b>{children}</b>
  </p>
);

const Row = ({ head, cells }: { head: string; cells: readonly ComponentChildren[] }) => (
  <tr>
    <th>{head}</th>
    {cells.map((cell, at) => (
      <td key={at}>{cell}</td>
    ))}
  </tr>
);

const notesOn = ({ technical, removed, forfeited }: ProtocolSeat) =>
  [...technical, removed && "removed", forfeited && "forfeited"]
    .flatMap((note) => (note ? t(`protocol-note.${note}`) : []))
    .join(", ");

const Players = ({ seats, points }: Protocol) => (
  <table class="protocol-players">
    <thead>
      <tr>
        <th>{t("protocol-column.seat")}</th>
        <th class="protocol-name">{t("protocol-column.player")}</th>
        <th>{t("protocol-column.card")}</th>
        <th colSpan={LAST_FOUL}>{t("protocol-column.fouls")}</th>
        {PARTS.map((part) => (
          <th key={part}>{t(`protocol-column.${part.replace("_", "-")}`)}</th>
        ))}
        <th>{t("protocol-column.notes")}</th>
      </tr>
    </thead>
    <tbody>
      {padded(seats, SEATS).map((seat, at) => (
        <tr key={at}>
          <th>{at + 1}</th>
          <td class="protocol-name">{seat?.name}</td>
          <td class="protocol-card">{seat?.role && t("card-short", { role: seat.role })}</td>
          {padded([], LAST_FOUL).map((_, foul) => (
            <td key={foul} class="protocol-foul">
              {foul < (seat?.fouls ?? 0) && "×"}
            </td>
          ))}
          {PARTS.map((part) => (
            <td key={part} class="protocol-points" data-part={part}>
              {points[at] && (part === "base" || part === "total" ? amount : ifAny)(points[at][part])}
            </td>
          ))}
          <td class="protocol-notes">{seat && notesOn(seat)}</td>
        </tr>
      ))}
    </tbody>
  </table>
);

function Nights({ nights, seats }: Protocol) {
  const all = padded(nights, NIGHTS);
  const dealt = seats[0]?.role ? seats.map(({ role }) => role) : Object.keys(table().deck);
  const checkers = roles()
    .filter(
      (role) => dealt.includes(role) && factsOf(role).abilities.some(({ effect }) => effect === "learn"),
    )
    .reverse();
  return (
    <table class="protocol-nights">
      <thead>
        <Row head={t("protocol-night")} cells={all.map((_, at) => at + 1)} />
      </thead>
      <tbody>
        <Row
          head={t("protocol-shot")}
          cells={all.map((night) => night && (night.killed.join(", ") || t("protocol-shot.miss")))}
        />
        {checkers.map((role) => (
          <Row
            key={role}
            head={t("protocol-check", { role })}
            cells={all.map((night) => night?.checks[role])}
          />
        ))}
      </tbody>
    </table>
  );
}

function outcome({ left, cancelled }: ProtocolDay): string {
  return left.length ? left.join(", ") : t(cancelled ? "protocol-left.cancelled" : "protocol-left.nobody");
}

function Day({ day, number }: { day?: ProtocolDay; number: number }) {
  const candidates = padded(day?.candidates ?? [], SEATS);
  const by = (seat?: number) => day?.nominations.find(([, target]) => target === seat)?.[0];
  return (
    <div class="protocol-day">
      <table>
        <thead>
          <Row head={t("protocol-day", { n: number })} cells={candidates} />
        </thead>
        <tbody>
          <Row head={t("protocol-day.by")} cells={candidates.map(by)} />
          {padded(day?.ballots ?? [], day ? 2 : 3).map((ballot, at) => (
            <Row
              key={at}
              head={t(at ? "protocol-day.revote" : "protocol-day.vote")}
              cells={candidates.map((seat) => seat && ballot?.[seat])}
            />
          ))}
        </tbody>
      </table>
      <div class="protocol-fields">
        <Field name="lift">{day?.lift?.join(" : ")}</Field>
        <Field name="left">{day && outcome(day)}</Field>
      </div>
    </div>
  );
}

export function ProtocolSheet({ protocol }: { protocol: Protocol }) {
  const { heading, title, ended, winner, first_killed, best_moves, days } = protocol;
  const moves = Object.entries(best_moves).map(
    ([seat, named]) => `${Number(seat) === first_killed ? "" : `${seat}: `}${named?.join(", ") || "—"}`,
  );
  return (
    <div class="protocol" ref={useFit((box) => shrink(box, 0.3))}>
      <div>
        <h2>
          {t("protocol.title")} <span>{title}</span>
        </h2>
        <div class="protocol-fields">
          <Field name="date">{ended ? new Date(ended).toLocaleDateString(language.value) : ""}</Field>
          <Field name="table">{heading.table}</Field>
          <Field name="game">{heading.game}</Field>
          <Field name="judge">{heading.judge}</Field>
        </div>
        <Players {...protocol} />
        <div class="protocol-fields">
          <Field name="result">{winner && t(`winner-${winner}`)}</Field>
          <Field name="first-killed">{first_killed}</Field>
          <Field name="best-move">{moves.join("; ")}</Field>
        </div>
        <Nights {...protocol} />
        <div class="protocol-days">
          {padded(days, DAYS).map((day, at) => (
            <Day key={at} day={day} number={at + 1} />
          ))}
        </div>
        <Field name="remarks" />
        <div class="protocol-fields">
          <Field name="signed" />
          <Field name="signed-chief" />
        </div>
      </div>
    </div>
  );
}
