import { layoutSchema, lookSchema, type Layout } from "../../../schemas/settings";
import { PARTS, type Part } from "../../../schemas/sources";
import { SETS, type Scene } from "./sets";

/** A layout of the programme, or a separate source. */
export type Output = Layout | Part;

export const OUTPUTS: Output[] = [...layoutSchema.options, ...PARTS];
export const THEMES = lookSchema.shape.theme.options.filter((theme) => theme !== "auto");

/** The scenes, as `set/name`, in which each separate source has something of its own to show. */
const SHOWN_BY: Record<Part, RegExp> = {
  scores:
    /^quiz(-extreme)?\/(board|answering|wrong-paused|all-in|winner)$|^banko-3.*\/(playing|decided)$|^bunco-12\/(playing|bell)$|^crowd\/(long-|seven|board)/,
  board: /^quiz(-extreme)?\/(board|reading)$|^kinds.*\/final-themes$/,
  question:
    /^quiz(-extreme)?\/(buzzing|reveal|cat|auction)$|^media\/(picture|choices)$|^kinds\/final-answer$/,
  clock: /^quiz(-english)?\/(buzzing|time-up|wrong-paused)$/,
  tables: /^banko.*\/(seating|playing|bell|decided)$|^bunco-12\/mixed$/,
  audience: /^audience\/(board|open|knew|.*bars|quote|.*winner)$(?<!card-winner)/,
  series: /^series\/(bracket|bracket-twelve|table-extreme)$/,
};

export interface Picture extends Scene {
  /** `set/name`. */
  scene: string;
  output: Output;
  theme: string;
}

export function isPart(output: Output): output is Part {
  return PARTS.some((part) => part === output);
}

let scenes: [string, Scene][] | undefined;

/** Every scene that an output shows, in the order of play. `themeOf` is told the scene's place in that order. */
export function picturesOf(output: Output, themeOf: (order: number) => string): Picture[] {
  scenes ??= Object.entries(SETS).flatMap(([set, make]) =>
    Object.entries(make()).map(([name, scene]): [string, Scene] => [`${set}/${name}`, scene]),
  );
  return scenes
    .filter(([scene]) => !isPart(output) || SHOWN_BY[output].test(scene))
    .map(([scene, { view, now }], order) => {
      const theme = themeOf(order);
      const look = { ...view.look, theme, layout: isPart(output) ? "full" : output };
      return { scene, output, theme, now, view: { ...view, look } };
    });
}
