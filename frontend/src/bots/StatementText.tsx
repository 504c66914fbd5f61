import { rich } from "../i18n";
import { Who } from "../ui/Who";
import { REASON_WORDINGS, type Statement } from "../wire";

/** What the speaker says and why, without the speaker's own name. */
export function StatementText({ item }: { item: Statement }) {
  const { kind, seat, target, mafia, role, wording, reason, reply } = item;
  return (
    <span data-statement={kind}>
      {reply && rich(`reply-${reply.occasion}`, { player: <Who seat={reply.seat} />, n: reply.n })}
      {reply && " "}
      {rich("statement", {
        kind,
        mafia: String(mafia),
        oneself: String(target === seat),
        player: <Who seat={target} />,
        role: role ?? "",
        wording,
      })}
      {reason && " "}
      {reason &&
        rich(`reason-${reason.code}`, {
          player: <Who seat={reason.seat} />,
          n: reason.n,
          wording: wording % REASON_WORDINGS,
        })}
    </span>
  );
}
