import { feed, table } from "../net/room";
import { FeedItem } from "./FeedItem";

const MOST = 8;

/** The last things said in this round, as many as fit. */
export function LatestTalk() {
  const { round } = table();
  const said = [...feed().entries()].filter(
    ([, item]) => item.round === round && (item.type === "chat" || item.type === "statement"),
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
