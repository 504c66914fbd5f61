/** A vote by show of hands: pick the candidate, then tap whoever raised theirs. */

import { secretBallot, weigh } from "../game/ballots";
import { held } from "../game/secrets";
import { rich, t } from "../i18n";
import { me, oneDevice, playerAt, roundAScreen, table } from "../net/room";
import { Who } from "../ui/Who";
import {
  type Action,
  allVotes,
  amend,
  answer,
  barOut,
  barVoter,
  castVotes,
  draft,
  type Entry,
  guestSeats,
  living,
  redraft,
} from "./entry";
import { lostChoices, namedBy, ownSeats } from "./naming";
import { Tokens } from "./Tokens";

/** A secret ballot's votes are not on the table. The console, which may enter them, has them in its questions. */
export const handsFor = (candidate: number) =>
  secretBallot()
    ? me().questions.flatMap(({ seat, picked }) => (picked?.includes(candidate) ? [seat] : []))
    : table().picks.flatMap(([who, whom]) => (whom === candidate ? [who] : []));

export const votesEntered = (candidate: number) => weigh(handsFor(candidate));

/** Who is called after `seat`. Nobody is on an open ballot, where most candidates get no hands. */
export function nextCandidate(seat: number): number | undefined {
  const { candidates } = table();
  const open = candidates.length === living().length && candidates.length > 3;
  return open ? undefined : candidates[candidates.indexOf(seat) + 1];
}

export function tally(cast: number, count: (seat: number) => number): Entry {
  const { candidates, default_vote } = table();
  const [of, lost] = [allVotes(), lostChoices()];
  return {
    ask: t("hands-pick-candidate"),
    hint: lost.length
      ? rich("hands-lost", { seats: <Tokens seats={lost} /> })
      : !cast
        ? t("hands-vote-hint")
        : default_vote && cast < of
          ? rich("hands-rest-go", { cast, of, seats: <Tokens seats={[default_vote]} /> })
          : t("hands-cast", { cast, of }),
    only: candidates,
    lit: me().console && candidates.length < living().length ? candidates : [],
    bar: (seat) =>
      candidates.includes(seat) ? null : (barOut(seat) ?? t("refusal-not-a-candidate", { n: seat })),
    count,
    pick: (who) => amend({ who }),
  };
}

function answerForTheRest(picks: readonly number[]): (() => void) | undefined {
  const rest = me().questions.filter(({ picked, may_pass }) =>
    picks.length ? !picked?.length : !picked && may_pass,
  );
  if (!rest.length) return undefined;
  return () => {
    for (const { seat } of rest) void answer(seat, picks);
  };
}

export function raisedText(candidate: number): string {
  const [count, votes] = [handsFor(candidate).length, votesEntered(candidate)];
  return t(count === votes ? "hands-raised" : "hands-raised.weighed", { count, votes });
}

function hands(candidate: number): Entry {
  const raised = (seat: number) => handsFor(candidate).includes(seat);
  const next = roundAScreen() ? undefined : nextCandidate(candidate);
  return {
    ask: rich(me().console ? "hands-who-votes" : "device-who-votes", { player: <Who seat={candidate} /> }),
    hint: raisedText(candidate),
    only: ownSeats(),
    picked: handsFor(candidate),
    bar: barVoter,
    names: namedBy,
    pick(seat) {
      amend({});
      void answer(seat, raised(seat) ? [] : [candidate]);
    },
    back: () => redraft({ who: 0 }),
    actions: [{ id: "the-rest", words: t("hands-the-rest"), run: answerForTheRest([candidate]) }],
    forward: {
      id: "hands-on",
      words: next ? t("hands-next-candidate", { seat: next }) : t("hands-done"),
      run: () => redraft({ who: next ?? 0 }),
    },
  };
}

/** Until a hand is entered, the main button leads to the first candidate rather than to the verdict. */
function firstCall(): Action | undefined {
  const { real_cards } = table();
  const first = nextCandidate(0);
  const begun = draft().who !== undefined || guestSeats().some((seat) => playerAt(seat)?.ready);
  if (!first || begun || !(oneDevice() || real_cards)) return undefined;
  return {
    id: "hands-on",
    words: t("hands-first-candidate", { seat: first }),
    run: () => redraft({ who: first }),
  };
}

/** `who: 0` is the overview, once the candidates have been gone through. */
export function votes(): Entry {
  const { who = 0 } = draft();
  const { candidates, settings } = table();
  if (candidates.includes(who)) return hands(who);
  // Beside phones nobody closes the vote by hand, so guests who sit out must say so.
  const abstain = roundAScreen() && settings.rules.abstain;
  return {
    ...tally(castVotes(), (seat) => (secretBallot() && !held.value ? 0 : votesEntered(seat))),
    actions: [abstain && { id: "abstain", words: t("hands-abstain"), run: answerForTheRest([]) }],
    forward: firstCall(),
  };
}
