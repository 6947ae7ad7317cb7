import { z } from "zod";
import { CARD_NAMES, minutesSchema } from "./cards";
import { command, indexSchema, nameSchema } from "./common";
import { GAME_NAMES, ofEveryGame } from "./games";
import { mediaNameSchema } from "./pack";
import type { Phrase } from "./phrase";

export const MAX_STEPS = 200;
export const MAX_SAVED_ORDERS = 50;
/** In bytes. A denser code would not scan from a stream. */
export const LONGEST_CODE = 300;

/** Its files are named as `POST /media` stored them. */
export const slideSchema = z.object({
  heading: z.string().max(120),
  text: z.string().max(600).optional(),
  picture: mediaNameSchema.optional(),
  film: mediaNameSchema.optional(),
  /** What its QR code says. */
  qr: z
    .string()
    .refine(
      (text) => new TextEncoder().encode(text).length <= LONGEST_CODE,
      `a QR code holds at most ${LONGEST_CODE} bytes`,
    )
    .optional(),
  /** Dimmed, with a candle: for a minute of silence. */
  solemn: z.boolean().optional(),
});
export type Slide = z.infer<typeof slideSchema>;

/** `since` is when it went up, on the show's timeline. */
export const airedSlideSchema = slideSchema.extend({ since: z.number() });
export type AiredSlide = z.infer<typeof airedSlideSchema>;

const cardStep = z
  .object({
    card: z.enum(["game", "title", ...ofEveryGame("lists"), ...CARD_NAMES]).exclude(["slide"]),
    minutes: minutesSchema.optional(),
  })
  .refine(({ card, minutes }) => minutes === undefined || card === "soon" || card === "break", {
    path: ["minutes"],
    message: "only soon and break count down",
  });
const slideStep = z.object({
  slide: slideSchema.refine(
    ({ picture, film, qr }) => [picture, film, qr].filter(Boolean).length <= 1,
    "a slide has a picture, a film or a QR code, not several",
  ),
  /** In OBS. */
  scene: z.string().min(1).max(500).optional(),
});
const gameStep = z.object({ game: z.enum(GAME_NAMES), round: indexSchema.optional() });

const KINDS = { card: cardStep, slide: slideStep, game: gameStep };

const stepSchema = z.union([cardStep, slideStep, gameStep], {
  // A union's own word is "Invalid input".
  error({ input }) {
    const kind = Object.entries(KINDS).find(([key]) => key in Object(input))?.[1];
    const fault = kind?.safeParse(input).error?.issues[0];
    return fault ? `${fault.path.join(".")}: ${fault.message}` : "a step has a card, a slide or a game";
  },
});
export type Step = z.infer<typeof stepSchema>;
export type SlideStep = z.infer<typeof slideStep>;
export type GameStep = z.infer<typeof gameStep>;

export interface Order {
  steps: Step[];
  /** Null while the show is not following it. */
  current: number | null;
}

export const orderCommands = [
  command(
    "order.set",
    { steps: z.array(stepSchema).max(MAX_STEPS), current: indexSchema.nullable().optional() },
    "moment",
  ).describe("Without `current`, the present step stays if it is unchanged"),
  /** With `unplayed`, a game that is over already is refused: it is the last evening's. */
  command("order.go", { to: indexSchema, unplayed: z.boolean().optional() }, "moment").describe(
    "`unplayed` refuses a game that is over",
  ),
  command("order.leave").describe("Clears `current`; what is on air stays"),
] as const;
export type OrderCommand = z.infer<(typeof orderCommands)[number]>;

export const savedOrderCommands = [
  command("order.save", { name: nameSchema }),
  command("order.load", { name: nameSchema }),
  command("order.forget", { name: nameSchema }),
  command("order.check").describe("Examines the slides' files again"),
] as const;
export type SavedOrderCommand = z.infer<(typeof savedOrderCommands)[number]>;

export interface StepOutlook {
  title: Phrase;
  /** Why it cannot go on air now. */
  obstacle: Phrase | null;
  /** Whether that is for the producer to mend. Any other passes as the evening goes on. */
  isFaulty: boolean;
}

/** How the running order stands, for the desk. */
export interface OrderOutlook {
  steps: StepOutlook[];
  /** The step that `order-next` would go to. */
  next: number | null;
  /** Whether the present step is what the audience sees. */
  isOnAir: boolean;
  /** Whether `next` now moves the order, and not a game or a card's page. */
  hasTurn: boolean;
}

export interface SavedOrdersStatus {
  /** `isLoaded`: the list is just as that one was saved. */
  saved: { name: string; isLoaded: boolean }[];
  /** While the slides' files are being examined. */
  checking: boolean;
}

export function fileOf({ picture, film }: Slide): string | undefined {
  return picture ?? film;
}

export function filesOfSteps(steps: Step[]): string[] {
  return steps.flatMap((step) => ("slide" in step && fileOf(step.slide)) || []);
}
