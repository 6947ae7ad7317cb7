import { z } from "zod";
import { command, MAX_NAME_LENGTH } from "./common";
import { mediaNameSchema } from "./pack";
import { languageSchema, type Language } from "./phrase";
import { lookSchema } from "./settings";

export const MAX_SIGNATORIES = { diploma: 3, protocol: 8 };
export const MAX_PRIZE_PLACES = 10;
export const LONGEST = { heading: 40, line: MAX_NAME_LENGTH, title: 120, text: 200 };
const TITLES_KEPT = 100;

const text = (longest: number): z.ZodString => z.string().trim().max(longest);

const stationerySchema = z.object({
  /** Of diplomas. `auto` is the theme on air, and `plain` is black lines. */
  style: z.enum([...lookSchema.shape.theme.options, "plain"]),
  organiser: text(LONGEST.text),
  /** Printed beside the date. */
  venue: text(LONGEST.line),
  /** Null for the show's own. */
  logo: mediaNameSchema.nullable(),
  /** How many places make a winner. */
  prizePlaces: z.int().min(1).max(MAX_PRIZE_PLACES),
});
export const STYLES = stationerySchema.shape.style.options;

/** A diploma's words, from the top. */
const wordingSchema = z.object({
  winnerHeading: text(LONGEST.heading),
  otherHeading: text(LONGEST.heading),
  lead: text(LONGEST.line),
  forPlace: text(LONGEST.line),
  forTakingPart: text(LONGEST.line),
  occasion: text(LONGEST.text),
  wish: text(LONGEST.text),
});
export type Wording = z.infer<typeof wordingSchema>;

const signatorySchema = z.object({ role: text(LONGEST.line), name: text(LONGEST.line) });
export type Signatory = z.infer<typeof signatorySchema>;

const paperSchema = z.enum(["diploma", "protocol"]);
export type SignedPaper = z.infer<typeof paperSchema>;

export const subjectSchema = z.string().regex(/^[a-z]{1,20}\/\d{1,15}$/, "a subject is written as games/7");

export const handoutCommands = [
  command("handouts.set", stationerySchema.partial().shape),
  command("handouts.word", { language: languageSchema, ...wordingSchema.partial().shape }).describe(
    "An empty text restores Tablo's own",
  ),
  command("handouts.sign", {
    paper: paperSchema,
    line: z.int().min(0),
    ...signatorySchema.partial().shape,
  }).refine(({ paper, line }) => line < MAX_SIGNATORIES[paper], {
    path: ["line"],
    message: `a diploma has ${MAX_SIGNATORIES.diploma} lines to sign, and a protocol ${MAX_SIGNATORIES.protocol}`,
  }),
  command("handouts.title", { subject: subjectSchema, title: text(LONGEST.title) }).describe(
    "For a subject such as `games/7` or `series/2`. The latest 100 are kept",
  ),
] as const;
export type HandoutCommand = z.infer<(typeof handoutCommands)[number]>;

/** What diplomas and protocols remember between uses. */
export interface Handouts extends z.infer<typeof stationerySchema> {
  wording: Record<Language, Partial<Wording>>;
  /** A line that has been emptied keeps its place, so that no field moves under the hand. */
  signatories: Record<SignedPaper, Signatory[]>;
  /** By subject, in place of their own. */
  titles: Record<string, string>;
}

export const DEFAULT_HANDOUTS: Handouts = {
  style: "auto",
  organiser: "",
  venue: "",
  logo: null,
  prizePlaces: 3,
  wording: { en: {}, ru: {} },
  signatories: { diploma: [], protocol: [] },
  titles: {},
};

export const NOBODY: Signatory = { role: "", name: "" };

/** Each command changes only the fields that it names, so two desks can edit at once. */
export function handoutsAfter(before: Handouts, command: HandoutCommand): Handouts {
  switch (command.type) {
    case "handouts.set":
      return { ...before, ...stationerySchema.partial().parse(command) };
    case "handouts.word": {
      const words = { ...before.wording[command.language], ...wordingSchema.partial().parse(command) };
      return { ...before, wording: { ...before.wording, [command.language]: words } };
    }
    case "handouts.sign": {
      const old = before.signatories[command.paper];
      const lines = Array.from({ length: Math.max(old.length, command.line + 1) }, (_, line) => ({
        ...(old[line] ?? NOBODY),
        ...(line === command.line && signatorySchema.partial().parse(command)),
      }));
      return { ...before, signatories: { ...before.signatories, [command.paper]: lines } };
    }
    case "handouts.title": {
      const others = Object.entries(before.titles).filter(([subject]) => subject !== command.subject);
      const titles = command.title ? [...others, [command.subject, command.title] as const] : others;
      return { ...before, titles: Object.fromEntries(titles.slice(-TITLES_KEPT)) };
    }
  }
}
