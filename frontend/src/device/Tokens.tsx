import { playerText } from "../ui/Who";

/** Players by number alone, where there is no room for names. */
export const Tokens = ({ seats }: { seats: readonly number[] }) => (
  <span class="tokens">
    {seats.map((seat) => (
      <span key={seat} class="who-seat" title={playerText(seat)}>
        {seat}
      </span>
    ))}
  </span>
);
