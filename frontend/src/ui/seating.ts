/** Where the chairs of a round table stand in a box. */

export interface Point {
  x: number;
  y: number;
}

export type Side = "above" | "below" | "left" | "right";

/** Names hang under the tokens, stand round the outside of the table, or have no room. */
type Names = "under" | "outside" | "none";

export interface Seating {
  chairs: Point[];
  /** Where each name stands, if they are outside the table. */
  sides?: Side[];
  /** The diameter of a seat's token, the width that its name may take, and the name's type size. */
  token: number;
  label: number;
  /** 0 where there is room only for numbers. */
  type: number;
  /** Half the table's width and height, and how far its centre is above the box's. */
  reach: Point;
  lift: number;
  rim(inset: number): Point[];
}

const SAMPLES = 360;
const SMALLEST_TYPE = 10;
const SMALLEST_TOKEN = 20;
export const CROWD = 14;

interface Plan {
  count: number;
  names: Names;
  /** How many lines a name may take, and the letters of the longest. */
  lines: number;
  letters: number;
  tall: boolean;
}

/** A chair, in tokens. A crowded table has squarer corners, and names that are large for their tokens. */
function chairShape({ count, names, lines, letters, tall }: Plan, token: number) {
  if (names === "outside") {
    const more = (lines - 1) * 0.5;
    const [above, height] = [1.85 + more, 1.4 + more];
    return { type: 0.5, above, below: above, width: 3.7, height, margin: 4.1, squareness: 5 };
  }
  const [crowded, named] = [count > CROWD, names === "under"];
  const type = named ? Math.max(crowded ? 0.39 : 0.29, SMALLEST_TYPE / token) : 0;
  const [above, below] = [tall ? 0.72 : 0.66, 0.6 + type * (lines + 1) * 1.05];
  // In pixels, a line of up to ten letters in the smallest type.
  const narrowest = Math.min(letters, 10) * SMALLEST_TYPE * 0.7;
  const width = named ? Math.max(2.5, narrowest / token) : 1.26;
  return {
    type,
    above,
    below,
    width,
    height: above + below,
    margin: width / 2,
    squareness: crowded ? 5 : 2.7,
  };
}

/** A name stands beside its chair where a neighbour nearer the middle leaves no room above or below. */
function sidesOf(chairs: Point[], label: number): Side[] {
  return chairs.map(({ x, y }, index) => {
    const neighbours = [chairs.at(index - 1), chairs[(index + 1) % chairs.length]];
    const hemmed = neighbours.some(
      (other) => other && Math.abs(other.x) <= Math.abs(x) + 1 && Math.abs(other.x - x) < label,
    );
    if (hemmed) return x < 0 ? "left" : "right";
    return y < 0 ? "above" : "below";
  });
}

function rimOf(reach: Point, squareness: number): Point[] {
  return Array.from({ length: SAMPLES + 1 }, (_, index) => {
    const [x, y] = [Math.sin((2 * Math.PI * index) / SAMPLES), -Math.cos((2 * Math.PI * index) / SAMPLES)];
    const radius = (Math.abs(x) ** squareness + Math.abs(y) ** squareness) ** (-1 / squareness);
    return { x: reach.x * x * radius, y: reach.y * y * radius };
  });
}

function arrange(plan: Plan, width: number, height: number): Seating {
  const { count, names } = plan;
  // Names outside take their room from the table, which large tokens would leave too small.
  const largest = Math.min(width, height) * (names === "outside" ? 0.062 : 0.115);
  for (let token = largest; ; token *= 0.97) {
    const shape = chairShape(plan, Math.max(token, 1));
    // In tokens: two chairs are clear of each other when this is at least one token.
    const apart = (one: Point, other: Point) =>
      Math.max(Math.abs(one.x - other.x) / shape.width, Math.abs(one.y - other.y) / shape.height);
    const reach = {
      x: width / 2 - token * shape.margin,
      y: (height - token * (shape.above + shape.below)) / 2,
    };
    const rim = rimOf(reach, shape.squareness);
    let length = 0;
    const walked = rim.map((point, index) => {
      length += apart(point, rim[index - 1] ?? point);
      return length;
    });
    const chairs = Array.from({ length: count }, (_, index) => {
      const half = length / SAMPLES / 2;
      return rim[walked.findIndex((far) => far + half >= (length * index) / count)] ?? { x: 0, y: 0 };
    });
    const clear = chairs.every((chair, index) => apart(chair, chairs.at(index - 1) ?? chair) >= token * 0.94);
    if (clear || count < 2 || token < 8) {
      const label = token * shape.width * 0.94;
      return {
        chairs,
        sides: names === "outside" ? sidesOf(chairs, label) : undefined,
        token,
        reach,
        label,
        type: token * shape.type,
        lift: (token * (shape.below - shape.above)) / 2,
        rim: (inset) => rimOf({ x: reach.x - inset, y: reach.y - inset }, shape.squareness),
      };
    }
  }
}

/** One step from a chair straight onto the table. */
export function onward({ x, y }: Point, reach: Point): Point {
  const [across, down] = [(x / reach.x) ** 3 / reach.x, (y / reach.y) ** 3 / reach.y];
  const length = Math.hypot(across, down) || 1;
  return { x: -across / length, y: -down / length };
}

/** Clockwise from the top, as large as fits. Points are measured from the table's centre. */
export function seating(plan: Omit<Plan, "names">, width: number, height: number): Seating {
  const { count, tall } = plan;
  const withNames = (names: Names) => arrange({ ...plan, names }, width, height);
  const named = withNames("under");
  if (count > CROWD && !tall && width > Math.max(height, 700)) {
    const outside = withNames("outside");
    if (outside.type > named.type) return outside;
  }
  return named.token < SMALLEST_TOKEN ? withNames("none") : named;
}
