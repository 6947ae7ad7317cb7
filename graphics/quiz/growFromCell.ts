const GROW = { duration: 400, easing: "cubic-bezier(0.5, 0, 0.1, 1)" };

/** The transform that shrinks a scene to a cell of `scene`, if that is the board. */
export function placeOfCell(scene: Element, cell: { theme: number; row: number }): string | undefined {
  const from = scene.querySelector(`[data-cell="${cell.theme}-${cell.row}"]`)?.getBoundingClientRect();
  if (!from) return undefined;
  const to = scene.getBoundingClientRect();
  // In percent, because these rectangles are measured after the stage's own scaling.
  const shift = `${((from.x - to.x) / to.width) * 100}%, ${((from.y - to.y) / to.height) * 100}%`;
  return `translate(${shift}) scale(${from.width / to.width}, ${from.height / to.height})`;
}

export function growFrom(scene: Element, place: string): void {
  scene.animate({ transform: [place, "none"] }, GROW);
}
