import { rich, t } from "../i18n";
import { act, can, feed, table } from "../net/room";
import { Button } from "../ui/Button";
import { Who } from "../ui/Who";
import type { Statement, Understood } from "../wire";
import "./understanding.css";

const gist = ({ round, seat, kind, target, role, mafia }: Statement) =>
  [round, seat, kind, target, role, mafia].join();

function Gists({ lead, statements }: { lead: string; statements: readonly Statement[] }) {
  if (!statements.length) return null;
  return (
    <p>
      {lead}
      {statements.map((said, at) => (
        <span key={gist(said)} data-understood={said.kind}>
          {at ? "; " : " "}
          {rich("understood-gist", {
            kind: said.kind,
            mafia: String(said.mafia),
            player: <Who seat={said.target} />,
            role: said.role ?? "",
          })}
        </span>
      ))}
    </p>
  );
}

/** Under one's own message: what the bots took from it, and the tap that a claim or a report waits for. */
export function Understanding({ item }: { item: Understood }) {
  const { round, step } = table();
  const since = feed().slice(feed().indexOf(item));
  const made = new Set(since.flatMap((said) => (said.type === "statement" ? gist(said) : [])));
  const affirmed = item.offered.filter((said) => made.has(gist(said)));
  const open = item.round === round && can("affirm");
  const waiting = open ? item.offered.filter((said) => !affirmed.includes(said)) : [];
  return (
    <div class="understanding">
      <Gists lead={t("understood")} statements={[...item.taken, ...affirmed]} />
      {item.spent && <p>{t("understood-spent")}</p>}
      {waiting.length > 0 && (
        <div>
          <Gists lead={t("understood-offer")} statements={waiting} />
          <Button data-do="affirm" onClick={() => void act({ type: "affirm", number: item.number, step })}>
            {t("understood-affirm")}
          </Button>
        </div>
      )}
    </div>
  );
}
