/** Where the chairs of a round table stand in a box. */

export interface Point {
  x: number;
  y: number;
}

export interface Seating {
  chairs: Point[];
  /** The diameter of a seat's token, and the width that its name may take. */
  token: number;
  label: number;
  /** Half the table's width and height. */
  reach: Point;
}

const SAMPLES = 720;
const SQUARENESS = 2.7;
/** A chair with its name is this much wider than it is tall. */
const CHAIR_SHAPE = 1.25;

export function onRim(reach: Point, turn: number): Point {
  const bend = (value: number) => Math.sign(value) * Math.abs(value) ** (2 / SQUARENESS);
  const angle = 2 * Math.PI * turn;
  return { x: reach.x * bend(Math.sin(angle)), y: -reach.y * bend(Math.cos(angle)) };
}

/** Clockwise from the top, evenly by eye. Points are measured from the table's centre. */
export function seating(count: number, width: number, height: number): Seating {
  const around = 1.7 * (width / CHAIR_SHAPE + height) * 0.82;
  const token = Math.min(Math.min(width, height) * 0.115, (around / Math.max(count, 1)) * 0.46);
  const reach = { x: width / 2 - token * 1.3, y: height / 2 - token * 1.12 };
  const rim = Array.from({ length: SAMPLES + 1 }, (_, index) => onRim(reach, index / SAMPLES));
  let length = 0;
  const walked = rim.map((point, index) => {
    const last = rim[index - 1] ?? point;
    length += Math.hypot((point.x - last.x) / CHAIR_SHAPE, point.y - last.y);
    return length;
  });
  const chairs = Array.from({ length: count }, (_, index) => {
    return rim[walked.findIndex((far) => far >= (length * index) / count)] ?? { x: 0, y: 0 };
  });
  return {
    chairs,
    token,
    reach,
    label: Math.min(token * 2.5, (length / Math.max(count, 1)) * CHAIR_SHAPE * 0.92),
  };
}
