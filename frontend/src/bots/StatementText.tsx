import { rich } from "../i18n";
import { Who } from "../ui/Who";
import type { Statement } from "../wire";

const REASON_WORDINGS = 3;

/** As `word_statement` chooses it on the server. */
function variant({ kind, mafia, seat, target, role }: Statement): string {
  if (kind === "check") return mafia ? "check-mafia" : "check-clean";
  if (kind === "heal" && target === seat) return "heal-self";
  return role === "citizen" ? "claim-citizen" : kind;
}

/** What the speaker says and why, without the speaker's own name. */
export function StatementText({ item }: { item: Statement }) {
  const { target, role, wording, reason } = item;
  return (
    <span data-statement={item.kind}>
      {rich(`statement-${variant(item)}`, { player: <Who seat={target} />, role: role ?? "", wording })}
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
