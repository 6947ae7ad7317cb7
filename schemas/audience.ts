import { z } from "zod";
import { command } from "./common";
import type { Phrase } from "./phrase";

export const MAX_DELAY_SECONDS = 600;
export const MAX_MESSAGES = 1000;

/** The `key` of the question that the sender saw. Without it, the latest. */
const question = z.string().optional();
const answer = z.string().max(500);

export const audienceCommands = [
  command("audience.set", {
    on: z.boolean().optional(),
    /** How far the stream is behind. */
    delaySeconds: z.number().min(0).max(MAX_DELAY_SECONDS).optional(),
    /** Whether the door is closed to newcomers. */
    closed: z.boolean().optional(),
  }).describe("`delaySeconds` is the stream's lag; `closed` keeps newcomers out"),
  command("audience.rule", { answer, right: z.boolean(), question }).describe(
    "Overrules all who gave this answer. `question`, its `key`, is refused once another has opened",
  ),
  command("audience.quote", { answer: answer.nullable(), question }).describe(
    "Puts these very words on air; null takes them off",
  ),
  command("audience.mark", {
    source: z.string(),
    user: z.string(),
    hidden: z.boolean().optional(),
    barred: z.boolean().optional(),
  }),
  command("audience.barAddress", { address: z.string(), barred: z.boolean().default(true) }).describe(
    "Bars all who came from one of `playAlong.addresses`",
  ),
  command("audience.newLink").describe("Revokes the hall's link"),
  /** A channel's name or address, and a live video's id or address. Empty disconnects. */
  command("audience.chat", {
    twitch: z.string().max(500).optional(),
    youtube: z.string().max(500).optional(),
    youtubeKey: z
      .string()
      .trim()
      .max(200)
      .regex(/^[\w-]*$/, "a key has only Latin letters, digits, - and _")
      .optional(),
  }).describe("Connects a channel or a live video; an empty text disconnects"),
  command("audience.measure", { on: z.boolean() }).describe("Shows the sign for timing the stream's delay"),
] as const;
export type AudienceCommand = z.infer<(typeof audienceCommands)[number]>;

const messageSchema = z.object({ source: z.string(), user: z.string(), name: z.string(), text: z.string() });
export const messagesSchema = z.array(messageSchema).max(MAX_MESSAGES);
export type ChatMessage = z.infer<typeof messageSchema>;

/** The name is empty if it is hidden, or has not passed the filter. */
const leadersSchema = z.array(z.object({ name: z.string(), score: z.number() }));
export type Leaders = z.infer<typeof leadersSchema>;

const outcomeSchema = z.object({
  /** On the show's timeline. */
  since: z.number(),
  /** Who knew it when no player did. */
  knewIt: z.enum(["hall", "chat"]).nullable(),
  /** For a question with options. */
  bars: z.array(z.object({ label: z.string(), count: z.int(), isRight: z.boolean() })),
  /** The answer that the host has put on air. */
  quote: z.string().nullable(),
});

export const audienceViewSchema = z.object({
  players: z.int(),
  /** These two are of `question`. */
  answered: z.int(),
  right: z.int().nullable(),
  /** Of those who have scored: everybody, then the hall and chat apart. */
  top: leadersSchema,
  hall: leadersSchema,
  chat: leadersSchema,
  /** The open or the latest one. It has an `outcome` once it is closed for everybody and its answer is known. */
  question: z
    .object({ key: z.string(), theme: z.string(), price: z.number(), outcome: outcomeSchema.nullable() })
    .nullable(),
  /** The one before it, if chat finished that only after this one had opened. */
  earlier: z.object({ since: z.number(), answered: z.int(), right: z.int() }).nullable(),
  /** The game is over, and its last question is scored. */
  isFinal: z.boolean(),
  /** Whether Tablo reads a chat itself. */
  hasChat: z.boolean(),
  /** When the mark for measuring the delay went up. */
  measuredSince: z.number().nullable(),
});
export type AudienceView = z.infer<typeof audienceViewSchema>;

export const NOBODY_YET: AudienceView = {
  players: 0,
  answered: 0,
  right: null,
  top: [],
  hall: [],
  chat: [],
  question: null,
  earlier: null,
  isFinal: false,
  hasChat: false,
  measuredSince: null,
};

export interface AnswerGroup {
  /** As one of them typed it, or an option's label. */
  answer: string;
  count: number;
  right: boolean;
  near: boolean;
  /** The verdict is the host's. */
  ruled: boolean;
}

export interface Member {
  source: string;
  user: string;
  name: string;
  score: number;
  /** Among everybody, and within the hall or chat. Null for one who is barred, or has not answered yet. */
  place: number | null;
  placeApart: number | null;
  inHall: boolean;
  hidden: boolean;
  barred: boolean;
  /** The name has not passed the filter. */
  filtered: boolean;
}

export interface ChatStatus {
  state: "off" | "connecting" | "on" | "error";
  problem: Phrase | null;
  /** How many messages have come. */
  heard: number;
}

export interface AudienceSettings {
  on: boolean;
  delaySeconds: number;
  closed: boolean;
  twitch: string;
  youtube: string;
}

/** What the audience's process tells the host. */
export interface Attendance {
  phones: number;
  /** Newcomers are being turned away. */
  full: boolean;
  /** Of the latest question, the largest first. */
  groups: AnswerGroup[];
  /** Those from which several guests came. */
  addresses: { address: string; guests: number; barred: boolean }[];
  chats: Record<"twitch" | "youtube", ChatStatus>;
}

export interface PlayAlongStatus extends AudienceSettings, Attendance {
  /** The hall's, while phones are on. */
  link: string | null;
  hasYoutubeKey: boolean;
  problem: Phrase | null;
}
