import { useState } from "preact/hooks";
import { club } from "../club/club";
import { Offers } from "../club/names";
import { Field, Form, Select } from "../club/pieces";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Fields";
import { toast } from "../ui/Toast";
import { act } from "./api";
import { byName, roundName, sittingOf, sittingsOf } from "./board";
import type { Office } from "./wire";

export function Substitution({ office: { board, states }, onDone }: { office: Office; onDone(): void }) {
  const [player, setPlayer] = useState(0);
  const [name, setName] = useState("");
  const [chosen, setRound] = useState(0);
  const [onward, setOnward] = useState(true);
  const roundsLeft = (id: number) =>
    sittingsOf(board, id).flatMap(({ round, table, done }) =>
      done || states[round - 1]?.[table - 1] === "playing" ? [] : round,
    );
  const [rounds, people] = [roundsLeft(player), byName(board)];
  const round = rounds.includes(chosen) ? chosen : rounds[0];
  const players = people.filter(({ id }) => roundsLeft(id).length);
  async function substitute() {
    if (!round || !(await act({ type: "substitute", player, name, round, onward }))) return;
    toast(t("tourney-substitute.done"));
    onDone();
  }
  if (!players.length) return <p>{t("tourney-substitute.none")}</p>;
  return (
    <Form onSubmit={substitute}>
      <Select
        label={t("tourney-substitute.leaves")}
        name="leaves"
        value={player}
        options={[[0, "—"], ...players.map((one) => [one.id, one.name] as const)]}
        onChange={setPlayer}
      />
      {round && (
        <>
          <Field label={t("tourney-substitute.comes")} name="comes" required value={name} onText={setName} />
          <Offers
            players={club().players}
            typed={name}
            taken={people.flatMap((one) => (sittingOf(board, one.id, round) ? one.name : []))}
            onPick={(one) => setName(one.name)}
          />
          <Select
            label={t("tourney-column.round")}
            name="from"
            value={round}
            options={rounds.map((one) => [one, roundName(board, one)] as const)}
            onChange={setRound}
          />
          <Choice
            stacked
            legend={t("tourney-substitute.span")}
            value={onward}
            options={[
              [true, t("tourney-substitute.onward")],
              [false, t("tourney-substitute.once")],
            ]}
            onChange={setOnward}
          />
          <p class="muted">{t("tourney-substitute.about")}</p>
          <Button type="submit" kind="primary" data-do="save-substitute">
            {t("tourney-substitute.do")}
          </Button>
        </>
      )}
    </Form>
  );
}
