import { GOAL, type ThrowResult } from "../../schemas/banko";

/** A throw is called by what it was worth: under Банко's own rules two hits are a hit, and a Bunco is a triple. */
export function throwWord({ result, points }: { result: ThrowResult; points: number }): ThrowResult {
  if (points === 1) return "hit";
  return result === "bunco" && points !== GOAL ? "triple" : result;
}
