/** The roster. */

import { useState } from "preact/hooks";
import { t } from "../i18n";
import { act } from "./api";
import { at, club, organises } from "./club";
import { matching } from "./names";
import { Player } from "./Player";
import { Field, PageLink, TextForm, useFirst } from "./pieces";

function Roster() {
  const [typed, setTyped] = useState("");
  const all = [...club().players].sort((one, other) => one.name.localeCompare(other.name));
  const [rows, more] = useFirst(matching(all, typed));
  return (
    <>
      {organises() && (
        <TextForm
          label={t("club-add-players")}
          name="players"
          action={t("club-add-players.do")}
          onSubmit={(names) => act({ type: "add-players", names })}
        />
      )}
      {all.length > 10 && (
        <Field
          label={t("club-find", { n: all.length })}
          name="find"
          type="search"
          value={typed}
          onText={setTyped}
        />
      )}
      {!rows.length && <p data-empty>{t("club-nobody")}</p>}
      <ul class="club-roster">
        {rows.map(({ id, name, games, nicknames }) => (
          <li key={id}>
            <PageLink class="club-entry" to={at("players", id)} data-player={name}>
              <b>{name}</b>
              <span class="muted">
                {[t("club-games", { n: games }), ...nicknames.map((one) => one.name)].join(" · ")}
              </span>
            </PageLink>
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}

export function Players({ rest: [id] }: { rest: string[] }) {
  if (!id) return <Roster />;
  const player = club().players.find((one) => [one, ...one.nicknames].some((self) => String(self.id) === id));
  return player ? <Player player={player} /> : <p class="error">{t("refusal-club-no-player")}</p>;
}
