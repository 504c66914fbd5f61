/** The owner's seating plan: the order of the chairs, names, and who goes. */

import "./seating.css";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { act, memberOf, playerAt, send, table } from "../net/room";
import { Portrait } from "../party";
import { Button } from "../ui/Button";
import { askTwice } from "../ui/Dialog";
import { SeatPicker } from "../ui/SeatPicker";
import type { Player } from "../wire";
import { NameForm } from "./NameForm";
import { Opens } from "./Opens";

const order = () => table().players.map((player) => player.member);

/** The table is round: past the last chair comes the first. */
function move({ member, seat }: Player, by: number) {
  const members = order().filter((other) => other !== member);
  const chairs = members.length + 1;
  members.splice((seat - 1 + by + chairs) % chairs, 0, member);
  return act({ type: "reorder", members });
}

/** It asks first, since an order that was tapped in chair by chair would be lost. */
async function shuffle() {
  if (!(await askTwice(t("seating-shuffle.sure"), t("seating-shuffle")))) return;
  const [left, members]: [number[], number[]] = [order(), []];
  while (left.length) members.push(...left.splice(Math.floor(Math.random() * left.length), 1));
  await act({ type: "reorder", members });
}

async function remove({ member, name, kind }: Player) {
  if (kind === "bot" || (await askTwice(t("seating-remove.sure", { name }), t("seating-remove")))) {
    await act({ type: "remove", member });
  }
}

function Tools({ player }: { player: Player | undefined }) {
  const rename = (close: () => void) =>
    player && (
      <NameForm
        label={t("seating-rename.label")}
        action={t("seating-rename.save")}
        focus
        rename={{ from: player.name, to: (name) => send({ type: "rename", member: player.member, name }) }}
        onDone={close}
      />
    );
  return (
    <div class="row fill">
      <Button
        icon="up"
        label={t("seating-earlier")}
        data-do="earlier"
        data-again
        disabled={!player}
        onClick={() => player && move(player, -1)}
      />
      <Button
        icon="down"
        label={t("seating-later")}
        data-do="later"
        data-again
        disabled={!player}
        onClick={() => player && move(player, 1)}
      />
      <Opens
        icon="pen"
        label={t("seating-rename")}
        heading={t("seating-rename")}
        data-do="rename-other"
        disabled={!player || player.kind === "phone"}
        body={rename}
      />
      <Opens
        key={player?.member}
        icon="picture"
        label={t(table().staging.spoken ? "menu-portraits" : "menu-portraits.photo")}
        heading={player?.name ?? ""}
        data-do="portrait-other"
        disabled={!player}
        body={() => player && <Portrait member={player.member} />}
      />
      <Button icon="removed" data-do="unseat" disabled={!player} onClick={() => player && remove(player)}>
        {t("seating-remove")}
      </Button>
    </div>
  );
}

/** One tap a person, round the table. Those not tapped keep their order, after the others. */
function InOrder({ onDone }: { onDone(): void }) {
  const [tapped, setTapped] = useState<readonly number[]>([]);
  const present = tapped.filter((member) => memberOf(member));
  const placeOf = (seat: number) => present.indexOf(playerAt(seat)?.member ?? 0) + 1;
  async function finish(first: readonly number[]) {
    if (await act({ type: "reorder", members: [...new Set([...first, ...order()])] })) onDone();
  }
  function tap(seat: number) {
    const member = playerAt(seat)?.member ?? 0;
    const now = present.includes(member) ? present.filter((other) => other !== member) : [...present, member];
    setTapped(now);
    if (now.length === order().length) void finish(now);
  }
  const { players } = table();
  return (
    <>
      <p class="muted" aria-live="polite">
        {t("seating-in-order.next", { seat: present.length + 1 })}
      </p>
      <div class="in-order">
        <SeatPicker
          players={players}
          onPick={tap}
          count={placeOf}
          picked={players.map(({ seat }) => seat).filter(placeOf)}
        />
      </div>
      <div class="seating-tools row fill">
        <Button onClick={onDone}>{t("cancel")}</Button>
        <Button kind="primary" data-do="order-done" onClick={() => finish(present)}>
          {t("seating-in-order.done")}
        </Button>
      </div>
    </>
  );
}

export function Seating() {
  const [chosen, choose] = useState<number | null>(null);
  const [inOrder, setInOrder] = useState(false);
  const player = memberOf(chosen);
  if (inOrder) return <InOrder onDone={() => setInOrder(false)} />;
  return (
    <>
      <p class="muted">{t("seating.how")}</p>
      <SeatPicker
        players={table().players}
        picked={player ? [player.seat] : []}
        onPick={(seat) => choose(playerAt(seat)?.member ?? null)}
      />
      <div class="seating-tools stack">
        <Tools player={player} />
        <div class="row fill">
          <Button data-do="in-order" onClick={() => setInOrder(true)}>
            {t("seating-in-order")}
          </Button>
          <Button data-do="shuffle" disabled={order().length < 2} onClick={shuffle}>
            {t("seating-shuffle")}
          </Button>
        </div>
      </div>
    </>
  );
}
