/** One item of the feed in words, for the chat and the history. */

import "./feed.css";
import { Fragment } from "preact";
import { StatementText, Understanding } from "../bots";
import { checkSource, checkWord } from "../game/checks";
import { About, Change } from "../game/Findings";
import { actionsOf } from "../game/secrets";
import { hueOf, sideOf } from "../game/sides";
import { t } from "../i18n";
import { factsOf, powerOf } from "../library";
import { me, playerAt, table } from "../net/room";
import { LineWords, playerText, Who } from "../ui/Who";
import type { Ballot, Chat, Item, Visits } from "../wire";

/** Why a candidate has more votes than voters, if they do. */
function byDefault({ kind, pairs, counts }: Ballot, seat: number, unnamed: number): string | null {
  const { staging, settings } = table();
  if (!unnamed || kind === "confirm" || kind === "lift" || settings.rules.secret_ballot) return null;
  if (pairs.length || !staging.by_hand) return t("ballot-default", { n: unnamed });
  // A human host's totals name no voter, and do not say how many hands stayed down.
  return !settings.rules.abstain && seat === counts.at(-1)?.[0] ? t("ballot-default-hands") : null;
}

export function Tally({ ballot }: { ballot: Ballot }) {
  const named = new Set([...ballot.counts.map(([seat]) => seat), ...ballot.pairs.map(([, whom]) => whom)]);
  const rows = [...named].map((seat) => {
    const by = ballot.pairs.flatMap(([who, whom]) => (whom === seat ? [who] : []));
    const cast = by.length + by.filter((who) => ballot.doubled.includes(who)).length;
    const count = ballot.counts.find(([whom]) => whom === seat)?.[1] ?? cast;
    return { seat, by, count, note: byDefault(ballot, seat, count - cast) };
  });
  const mover = ballot.kind === "best-move" && ballot.pairs[0]?.[0];
  const counted = ballot.kind !== "nominations" && !mover;
  const accused = ["confirm", "lift"].includes(ballot.kind) && rows[0]?.seat;
  const voter = (seat: number) => (ballot.doubled.includes(seat) ? `${seat}×2` : seat);
  const shown = accused
    ? rows
    : rows.filter(({ count }) => count).sort((one, other) => (counted ? other.count - one.count : 0));
  return (
    <div class="feed-record" data-ballot={ballot.kind}>
      <p class="eyebrow">{t(`ballot-${ballot.kind}`, { player: playerText(accused || mover || 0) })}</p>
      {shown.map(({ seat, by, count, note }) => (
        <Fragment key={seat}>
          <p>
            {accused ? <span class="who">{t(seat ? "aye" : "nay")}</span> : <Who seat={seat} />}
            <span class={by.length > 4 ? "muted long" : "muted"}>
              {by.length > 0 && !mover && t("note-voters", { seats: by.map(voter).join(", ") })}
            </span>
            {counted && <b>{count}</b>}
          </p>
          {note && (
            <small class="muted" data-default-votes>
              {note}
            </small>
          )}
        </Fragment>
      ))}
      {!shown.length && <p class="muted">{t("ballot-empty")}</p>}
    </div>
  );
}

function NightVisits({ visits }: { visits: Visits }) {
  return (
    <div class="feed-record">
      <p class="eyebrow">{t("feed-visits")}</p>
      {actionsOf(visits).map(([who, whom, ability]) => {
        const now = playerAt(who)?.card ?? me().cards[who];
        // The card of that night may have changed since.
        const card = !ability || powerOf(now, ability) ? now : null;
        const several = card && factsOf(card).abilities.length > 1;
        return (
          <p key={`${who} ${whom} ${ability}`}>
            <Who seat={who} />
            <span class="muted">
              {card && t(several ? "card-mark" : "card-short", { role: card, ability })} →
            </span>
            <Who seat={whom} />
          </p>
        );
      })}
    </div>
  );
}

/** Whoever watches reads every gang's chat, and must be able to tell them apart. */
function Message({ item: { channel, seat, name, text } }: { item: Chat }) {
  const card = (seat === me().seat ? me().role : me().cards[seat]) ?? playerAt(seat)?.card;
  const gang = channel === "mafia" && card;
  const label = gang
    ? t("channel-gang", { team: t(`team-${sideOf(card)}`) })
    : channel !== "all" && t(`channel-${channel}`);
  return (
    <p class="feed-said" data-channel={channel} data-kind={gang ? hueOf(card) : undefined}>
      {label && <span class="feed-channel">{label}</span>}
      <Who seat={seat} name={name} />: <bdi data-said>{text}</bdi>
    </p>
  );
}

/** What was read from a typed line is not said again, and its author is told only what there is to tell. */
export const isTalk = (item: Item) =>
  item.type === "chat" ||
  (item.type === "statement" && !item.typed) ||
  (item.type === "understood" && (item.spent || item.taken.length + item.offered.length > 0));

export function FeedItem({ item }: { item: Item }) {
  switch (item.type) {
    case "line":
      return (
        <p class="feed-line" data-line={item.code}>
          <LineWords line={item} />
        </p>
      );
    case "ballot":
      return <Tally ballot={item} />;
    case "visits":
      return <NightVisits visits={item} />;
    case "check":
      return (
        <div class="feed-record">
          <p class="eyebrow">{checkSource(item)}</p>
          <p>
            <span>
              <About check={item} /> — {checkWord(item)}
            </span>
          </p>
        </div>
      );
    case "turned":
      return <Change turned={item} own={item.seat === me().seat} />;
    case "plan":
      return <p class="feed-line">{t("plan", { seat: item.seat })}</p>;
    case "statement":
      return (
        <p class="feed-said">
          <Who seat={item.seat} />: <StatementText item={item} />
        </p>
      );
    case "understood":
      return <Understanding item={item} />;
    case "chat":
      return <Message item={item} />;
  }
}
