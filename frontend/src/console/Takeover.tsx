import "./takeover.css";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { filler } from "../library";
import { Opens } from "../lobby/Opens";
import { act, inGame, me, table } from "../net/room";
import { Button } from "../ui/Button";
import { askTwice } from "../ui/Dialog";
import { Who } from "../ui/Who";
import type { Role } from "../wire";

const cardName = (role: Role) => t("card-name", { role });

async function dealAgain() {
  const sure = !inGame() || (await askTwice(t("join-stand-in.deal"), t("console-takeover.afresh")));
  if (sure) await act({ type: "take-controls" });
}

function Naming() {
  // Not `kept`: the browser's storage never holds who had which card.
  const [marked, setMarked] = useState<Record<number, Role>>({});
  const [wrong, setWrong] = useState(false);
  const { players, deck } = table();
  const roles = Object.keys(deck);
  const plain = filler() in deck ? filler() : (roles[0] ?? "");
  const people = players.filter(({ kind }) => kind !== "bot");
  const cards = Object.fromEntries(people.map(({ seat }) => [seat, marked[seat] ?? plain]));
  // What the deck rules out must not cost a try.
  const excess = roles.filter(
    (role) => Object.values(cards).filter((card) => card === role).length > (deck[role] ?? 0),
  );
  function mark(seat: number, role: Role) {
    setMarked({ ...marked, [seat]: role });
    setWrong(false);
  }
  async function goOn() {
    if (await act({ type: "take-controls", cards })) setWrong(!me().console);
  }
  return (
    <>
      <p class="muted">{t("console-takeover.about")}</p>
      <div class="takeover">
        {people.map(({ seat, name }) => (
          <label key={seat}>
            <Who seat={seat} name={name} />
            <select
              class="field"
              name={`card-${seat}`}
              value={cards[seat]}
              onChange={(event) => mark(seat, event.currentTarget.value)}
            >
              {roles.map((role) => (
                <option key={role} value={role}>
                  {cardName(role)}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <p role="status" data-takeover={wrong ? "wrong" : ""}>
        {wrong && t("console-takeover.wrong")}
        {excess.length > 0 && t("console-takeover.too-many", { cards: excess.map(cardName).join(", ") })}
      </p>
      <Button kind="primary" data-do="name-cards" disabled={wrong || excess.length > 0} onClick={goOn}>
        {t("join-stand-in")}
      </Button>
      <Button data-do="deal-again" onClick={dealAgain}>
        {t("console-takeover.afresh")}
      </Button>
    </>
  );
}

/** For a host whose console has died. Until the roll call ends, the game has no cards to name. */
export function Takeover() {
  const { phase, real_cards } = table();
  const button = { kind: "primary", "data-do": "stand-in", children: t("join-stand-in") } as const;
  const unknown = real_cards && (phase === "deal" || phase === "roll-call");
  if (!inGame() || unknown) return <Button {...button} onClick={dealAgain} />;
  return <Opens {...button} heading={t("console-takeover")} body={() => <Naming />} />;
}
