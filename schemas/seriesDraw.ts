/** The fewest games that `seats` allows, dealt in a snake. With two seats an odd one out sits alone, which is a bye. */
export function deal<Entrant>(seeded: Entrant[], seats: number): Entrant[][] {
  const count = Math.ceil(seeded.length / seats);
  const gameOf = (seed: number): number =>
    Math.floor(seed / count) % 2 === 0 ? seed % count : count - 1 - (seed % count);
  return Array.from({ length: count }, (_, game) => seeded.filter((_, seed) => gameOf(seed) === game));
}

/** How many go on from each game of a stage. If that would be everybody, each game's last goes out. */
export function quotas(sizes: number[], advance: number): number[] {
  const isStuck = sizes.every((size) => size <= advance);
  return sizes.map((size) => Math.min(advance, isStuck ? Math.max(1, size - 1) : size));
}

/** The sizes of the games of each stage after one with these. */
export function stagesAfter(sizes: number[], seats: number, advance: number): number[][] {
  if (sizes.length <= 1) return [];
  const through = quotas(sizes, advance).reduce((sum, quota) => sum + quota, 0);
  const next = deal(Array.from({ length: through }), seats).map(({ length }) => length);
  return [next, ...stagesAfter(next, seats, advance)];
}

/** What a knockout of so many will look like, byes left out. */
export function stagesOf(count: number, seats: number, advance: number): number[][] {
  const first = deal(Array.from({ length: count }), seats).map(({ length }) => length);
  return withoutByes([first, ...stagesAfter(first, seats, advance)]);
}

export function withoutByes(stages: number[][]): number[][] {
  return stages.map((sizes) => sizes.filter((size) => size > 1));
}

/** The most questions that each of `games` can have, from packs of these sizes. A game plays one pack. */
export function shareOf(sizes: number[], games: number): number {
  const fills = (share: number): number => sizes.reduce((sum, size) => sum + Math.floor(size / share), 0);
  let share = Math.max(0, ...sizes);
  while (share > 0 && fills(share) < games) share--;
  return share;
}
