import "./join.css";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { act, can, me, memberOf, refusalText, table } from "../net/room";
import { recall } from "../storage";
import { Icon } from "../ui/Art";
import { Button } from "../ui/Button";
import type { Refusal } from "../wire";
import { ClaimSeat, ClaimStatus } from "./Claim";
import { ownName, sitAs } from "./drafts";

function NameForm({ focus }: { focus: boolean }) {
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const input = useRef<HTMLInputElement>(null);
  const id = useId();
  useLayoutEffect(() => void (focus && input.current?.focus()), []);
  const name = ownName.value ?? recall("name") ?? "";
  const namesake = refusal?.code === "name-taken" && can("claim") ? memberOf(refusal.n) : undefined;
  return (
    <form
      class="name-form"
      onSubmit={async (event) => {
        event.preventDefault();
        setRefusal(await sitAs(name));
      }}
    >
      <label for={id}>{t(me().owner ? "join-name.owner" : "join-name")}</label>
      <input
        ref={input}
        id={id}
        class="field"
        name="name"
        autocomplete="given-name"
        autocapitalize="words"
        enterKeyHint="go"
        spellcheck={false}
        aria-invalid={Boolean(refusal)}
        aria-describedby={`${id}-refusal`}
        value={name}
        onInput={(event) => {
          ownName.value = event.currentTarget.value;
          setRefusal(null);
        }}
      />
      <Button type="submit" kind="primary" data-do="join">
        {t(table().phase === "lobby" ? "join-sit" : "join-sit.later")}
      </Button>
      <p id={`${id}-refusal`} class="error" role="alert">
        {refusal && refusalText(refusal)}
      </p>
      {namesake && namesake.kind !== "bot" && (
        <Button data-do="claim-namesake" onClick={() => act({ type: "claim", member: namesake.member })}>
          {t("join-that-is-me")}
        </Button>
      )}
    </form>
  );
}

/** For a device with no seat: take one, wait for the next game, or ask for one's own seat back. */
export function Join() {
  const { phase, locked, latecomers } = table();
  const { member, owner, signed_out } = me();
  const late = latecomers.find((player) => player.member === member);
  if (locked && member === null) {
    return (
      <div class="join panel" data-join="locked">
        <p>
          <Icon name="lock" /> <b>{t("refusal-room-locked")}</b>
        </p>
        <p class="muted">{t("join-locked")}</p>
      </div>
    );
  }
  return (
    <div class="join panel">
      {signed_out && member === null && <p class="muted">{t("join-signed-out")}</p>}
      {late && <p data-join="late">{t("join-waiting", { name: late.name })}</p>}
      {!late && phase !== "lobby" && can("join") && <p class="muted">{t("join-late")}</p>}
      {!late && can("join") && <NameForm focus={phase === "lobby" && !owner} />}
      {can("claim") && <ClaimStatus />}
      {can("claim") && <ClaimSeat />}
    </div>
  );
}
