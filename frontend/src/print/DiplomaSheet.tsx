import type { Diploma, Diplomas } from "../wire";
import { linesOf, ornamentOf, TEXT_WIDTH } from "./diploma";
import { Fit } from "./fit";

export function DiplomaSheet({ evening, diploma }: { evening: Diplomas; diploma: Diploma }) {
  return (
    <div class="diploma">
      <span aria-hidden="true" dangerouslySetInnerHTML={{ __html: ornamentOf(diploma) }} />
      {linesOf(evening, diploma).map(({ text, y, size, colour, display }) => (
        <Fit
          key={y}
          class={display ? "diploma-line display" : "diploma-line"}
          style={{ top: `${y}mm`, width: `${TEXT_WIDTH}mm`, fontSize: `${size}mm`, color: colour }}
        >
          <bdi>{text}</bdi>
        </Fit>
      ))}
    </div>
  );
}
