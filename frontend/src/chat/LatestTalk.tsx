import { feed, table } from "../net/room";
import { FeedItem, isTalk } from "./FeedItem";

const MOST = 8;

/** The last things said in this round, as many as fit. With `fromVote`, its last vote and what followed. */
export function LatestTalk({ fromVote }: { fromVote?: boolean }) {
  const { round, untold } = table();
  const today = [...feed().entries()].filter(([, item]) => item.round === round);
  const [vote = -1] =
    today.findLast(
      ([, item]) => fromVote && !untold && item.type === "ballot" && item.kind.endsWith("vote"),
    ) ?? [];
  const said = today.filter(
    ([index, item]) =>
      index === vote || (index > vote && (isTalk(item) || (vote >= 0 && item.type === "ballot"))),
  );
  if (!said.length) return null;
  return (
    <div class="latest-talk">
      {said.slice(-MOST).map(([index, item]) => (
        <FeedItem key={index} item={item} />
      ))}
    </div>
  );
}
