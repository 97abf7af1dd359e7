// Where hexes lie in the picture, as in combat/screens/battlefield/plane.py.
// A map is an array of strings, with a sign for each hex. A hex is [column, row].

const WIDTH = 52;
const ROW = 45;
const MARGIN = 26;

export const centre = ([column, row]) => [WIDTH * column + (WIDTH / 2) * (1 + (row & 1)), ROW * row + 30];
export const signAt = (rows, [column, row]) => rows[row]?.[column];
export const isSame = (one, other) => String(one) === String(other);
export const isSameSize = (one, other) => one.length === other.length && one[0].length === other[0].length;
export const textOf = (rows) => rows.map((signs, row) => `${" ".repeat(row & 1)}${[...signs].join(" ")}\n`).join("");

export const viewBox = (rows) => [
  -MARGIN,
  -MARGIN,
  WIDTH * (rows[0].length + 0.5) + 2 * MARGIN,
  ROW * rows.length + 15 + 2 * MARGIN,
];

/** The hex itself, and the six beside it. */
export function around([column, row]) {
  const slanted = [-1, 1].flatMap((down) => [-1, 0].map((east) => [column + east + (row & 1), row + down]));
  return [[column, row], [column - 1, row], [column + 1, row], ...slanted];
}

export function hexAt([x, y]) {
  const away = (hex) => Math.hypot(centre(hex)[0] - x, centre(hex)[1] - y);
  const near = around([Math.floor(x / WIDTH), Math.round((y - 30) / ROW)]);
  return near.reduce((best, hex) => (away(hex) < away(best) ? hex : best));
}

/** Every hex on the way between two points, so that a quick stroke has no gaps. */
export function hexesAlong([x, y], [toX, toY]) {
  const steps = Math.ceil(Math.hypot(toX - x, toY - y) / (WIDTH / 3)) || 1;
  const at = (share) => hexAt([x + (toX - x) * share, y + (toY - y) * share]);
  return Array.from({ length: steps }, (_, step) => at((step + 1) / steps));
}

/** Its place on the other half, as in scenarios/painter/shaping.py. */
export const twinOf = (rows, [column, row]) => [
  rows.length & 1 ? column : rows[0].length - 1 - column,
  rows.length - 1 - row,
];

export function withSign(rows, [column, row], sign) {
  if (!signAt(rows, [column, row])) return rows;
  return rows.map((signs, each) => (each === row ? signs.slice(0, column) + sign + signs.slice(column + 1) : signs));
}
