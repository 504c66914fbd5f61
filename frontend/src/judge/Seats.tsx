/** The table. A tap on a seat is a foul, in any step. */

import { signal } from "@preact/signals";
import { knowledge } from "../console/cover";
import { giveFoul } from "../game/fouls";
import { t } from "../i18n";
import { factsOf } from "../library";
import { can, me, table } from "../net/room";
import { Emblem, Icon } from "../ui/Art";
import { Name } from "../ui/Name";
import { LAST_FOUL, type Player, TOWN } from "../wire";
import { closeIfDecided } from "./ballot";
import { FATES, FoulMarks } from "./marks";
import { sanctioned } from "./pace";

/** Counts that the host has yet to hear of, so that fouls given with no network add up. */
const onTheirWay = signal<Readonly<Record<number, number | undefined>>>({});

const foulsOf = ({ seat, fouls }: Player) => onTheirWay.value[seat] ?? fouls;

export const isPresent = ({ seat, out }: Player) => !out && !me().expelled.includes(seat);

async function foul(player: Player): Promise<void> {
  const [{ seat }, fouls] = [player, foulsOf(player)];
  const note = (count?: number) => {
    onTheirWay.value = { ...onTheirWay.value, [seat]: count };
  };
  navigator.vibrate?.(30);
  if (fouls + 1 < LAST_FOUL) note(fouls + 1);
  if (await giveFoul({ ...player, fouls }, closeIfDecided)) sanctioned.value = true;
  if (onTheirWay.value[seat] === fouls + 1) note();
}

function Seat({ player, lit }: { player: Player; lit: boolean }) {
  const { seat, name, out, technical } = player;
  const [card, fouls, present] = [knowledge.card(seat), foulsOf(player), isPresent(player)];
  return (
    <button
      type="button"
      class="judge-seat"
      data-seat={seat}
      data-fouls={fouls}
      data-lit={lit}
      data-card={card}
      data-black={card ? factsOf(card).team !== TOWN : undefined}
      disabled={!present || !can("foul")}
      onClick={() => foul(player)}
    >
      <b>
        {seat}
        {card && factsOf(card).abilities.length > 0 && <Emblem card={card} />}
        {!present && <Icon name={FATES[out?.fate ?? "removed"]} />}
      </b>
      <span class="judge-name">
        <Name name={name} />
      </span>
      <span class="unseen">{t("judge-foul.give", { count: fouls })}</span>
      <FoulMarks fouls={fouls} technical={technical.length} />
    </button>
  );
}

export const Seats = ({ lit = [] }: { lit?: readonly number[] }) => (
  <section class="judge-seats" aria-labelledby="judge-foul">
    <h2 id="judge-foul" class="eyebrow">
      {t("judge-foul")}
    </h2>
    {table().players.map((player) => (
      <Seat key={player.seat} player={player} lit={lit.includes(player.seat)} />
    ))}
  </section>
);
