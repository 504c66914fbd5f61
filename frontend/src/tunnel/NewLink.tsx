import { useEffect, useState } from "preact/hooks";
import { Notice } from "../frame/Notices";
import { t } from "../i18n";
import { Link } from "../lobby/Invite";
import { me, table } from "../net/room";
import type { Move } from "../wire";
import { moveOf } from "./carrying";

const ASK_EVERY = 3_000;

/** In a paused game: the link to send to those who are still at the tunnel's former address. */
export function NewLink() {
  const { code } = table();
  const [move, setMove] = useState<Move | null>(null);
  useEffect(() => {
    const ask = () => moveOf(code).then(setMove);
    const timer = setInterval(ask, ASK_EVERY);
    void ask();
    return () => clearInterval(timer);
  }, [code]);
  if (!move?.former.length || me().member === null) return null;
  return (
    <Notice name="new-link" icon="globe" text={t(move.address ? "moving-send" : "moving-down")}>
      {move.address && <Link link={`${move.address}/${code}`} />}
    </Notice>
  );
}
