import type { Order } from "../../schemas/order";

/**
 * The step that Space will come to. `next` passes over a game's results while that game is being played, but they
 * will be there by the time that it ends.
 */
export function comingStep({ steps, current }: Order, next: number | null): number | null {
  const present = steps[current ?? -1];
  if (current === null || !present || !("game" in present)) return next;
  const goesOnLater = steps.slice(current + 1).some((step) => "game" in step && step.game === present.game);
  if (present.round !== undefined && goesOnLater) return next;
  const results = steps.findIndex((step, at) => at > current && "card" in step && step.card === "results");
  return results !== -1 && results < (next ?? steps.length) ? results : next;
}
