/** Pips on a 3×3 grid, counted along its rows. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function pipPath(pip: number, radius: number): string {
  const half = (way: number): string => `a${radius} ${radius} 0 0 0 ${way * 2 * radius} 0`;
  return `M${26 + (pip % 3) * 24 - radius} ${24.5 + Math.floor(pip / 3) * 24}${half(1)}${half(-1)}`;
}

/** The faces from 1 to 6 on a square of 100. Each is one path, so that a throw builds no elements. */
export const PIP_PATHS = PIPS.map((pips) =>
  pips.map((pip) => pipPath(pip, pips.length > 1 ? 9.5 : 15)).join(""),
);
export const STAR = "M50 18l9 21 23 2-17 15 5 23-20-12-20 12 5-23-17-15 23-2z";
export const BLANK = "M36.5 44h27a4.5 4.5 0 0 1 0 9h-27a4.5 4.5 0 0 1 0-9z";
