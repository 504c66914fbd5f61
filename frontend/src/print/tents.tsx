/** Seat numbers, four to a sheet. Each folds into a tent that reads from both sides. */

import { Fit } from "./fit";
import { HEIGHT, inGroups, WIDTH } from "./Paper";

const Side = ({ seat, name }: { seat: number; name: string }) => (
  <div class="tent-side">
    <b>{seat}</b>
    {name && (
      <Fit class="tent-name">
        <bdi>{name}</bdi>
      </Fit>
    )}
  </div>
);

/** `names` are by seat, and an empty one leaves the number alone. */
export function tentSheets(names: string[]) {
  const seats = names.map((name, at) => ({ seat: at + 1, name }));
  return inGroups(seats, 4).map((four) => (
    <>
      <ul class="paper-tents">
        {four.map((tent) => (
          <li key={tent.seat}>
            <Side {...tent} />
            <Side {...tent} />
          </li>
        ))}
      </ul>
      <svg class="paper-lines" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        <path d={`M0 0H${WIDTH}V${HEIGHT}H0zM${WIDTH / 2} 0V${HEIGHT}M0 ${HEIGHT / 2}H${WIDTH}`} />
        <path d={`M0 ${HEIGHT / 4}H${WIDTH}M0 ${HEIGHT * 0.75}H${WIDTH}`} stroke-dasharray="1 2" />
      </svg>
    </>
  ));
}
