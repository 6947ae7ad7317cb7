import { join } from "node:path";
import { ROOT, type Tablo } from "../support/server";
import { signatureOf, type Schema } from "./signature";

export const API_INDEX = join(ROOT, "docs/api-index.md");

interface Operation {
  summary: string;
  parameters: { name: string; in: string }[];
  requestBody?: { content: Record<string, { schema: Schema }> };
}
type Paths = Record<string, Record<string, Operation>>;

interface Action {
  name: string;
  title: { en: string };
}

/** Actions that differ only in a cue or a card. Their titles have too little in common to be folded. */
const FAMILIES: Record<string, string> = {
  "sound-": "`sound-CUE` Plays one of the [cues](../schemas/cues.ts)",
  "card-": "`card-NAME` Shows a [card](graphics.md), such as `card-break`, or takes it away",
};

const list = (lines: string[]): string => lines.map((line) => `- ${line}`).join("\n");

function routeLines(paths: Paths): string[] {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { summary, parameters }]) => {
      const query = parameters.flatMap((one) => (one.in === "query" ? one.name : [])).join("&");
      return `\`${method.toUpperCase()} ${path}${query && `?${query}`}\` ${summary.replace(/\.$/, "")}`;
    }),
  );
}

function commandLines(paths: Paths): string[] {
  const commands = paths["/commands"]!.post!.requestBody!.content["application/json"]!.schema.anyOf!;
  const groupOf = (line: string): string => line.split(".")[0]!;
  return commands
    .map((command) => `\`${signatureOf(command)}\` ${command.description ?? ""}`.trim())
    .sort((one, other) => groupOf(one).localeCompare(groupOf(other), "en"));
}

/** A numbered family ends up as its last member, which says how far it goes. */
function actionLines(actions: Action[]): string[] {
  const lines = new Map<string, string>();
  for (const { name, title } of actions) {
    const family = Object.entries(FAMILIES).find(([prefix]) => name.startsWith(prefix));
    const [, stem, number] = /^(.+-)(\d+)$/.exec(name) ?? [];
    if (family) lines.set(...family);
    else if (stem && number) lines.set(stem, `\`${stem}N\` ${title.en.replace(number, "N")} (1–${number})`);
    else lines.set(name, `\`${name}\` ${title.en}`);
  }
  return [...lines.values()];
}

/** The text of docs/api-index.md, read from the built and running Tablo. */
export async function readApiIndex(tablo: Tablo): Promise<string> {
  const { paths }: { paths: Paths } = await tablo.get("/openapi.json");
  const parts = [
    "# Routes, commands and actions",
    "`npm run reference` writes this page from the schemas. [The API](api.md) says how to use it.",
    "## Routes",
    list(routeLines(paths)),
    "## Commands",
    "`?` marks an optional field, and `(ITEM)[2..12]` a list with its length. `GET /openapi.json` has the rest.",
    list(commandLines(paths)),
    "## Actions",
    list(actionLines(await tablo.get("/actions"))),
  ];
  return `${parts.join("\n\n")}\n`;
}
