import { LineWords } from "../ui/Who";
import type { Line } from "../wire";

/** What the host says, a paragraph for each line. */
export const Lines = ({ lines }: { lines: readonly Line[] }) => (
  <div class="lines stack">
    {lines.map((line, index) => (
      <p key={`${index}-${line.code}`} data-line={line.code}>
        <LineWords line={line} />
      </p>
    ))}
  </div>
);
