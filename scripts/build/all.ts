import { writeManual } from "./manual/write";
import { buildPages } from "./pages";
import { writeReplicantSchemas } from "./replicantSchemas";
import { buildServer } from "./server";
import { buildStreamDeck } from "./streamDeck";
import { buildThemeSheet } from "./themeSheet";

const wanted = process.argv.slice(2);

/** The show can go on without the plugin, so its failure stops only a build that asked for it by name. */
function excusePlugin(error: unknown): void {
  if (wanted.length > 0) throw error;
  console.warn(`The Stream Deck plugin could not be built; everything else works.\n${String(error)}`);
}

const targets: Record<string, () => void | Promise<void>> = {
  schemas: writeReplicantSchemas,
  server: buildServer,
  dashboard: () => buildPages("dashboard").then(writeManual),
  graphics: () => buildPages("graphics").then(buildThemeSheet),
  phones: () => buildPages("phones"),
  streamdeck: () => buildStreamDeck().catch(excusePlugin),
};

for (const name of wanted.length > 0 ? wanted : Object.keys(targets)) {
  const target = targets[name];
  if (!target)
    throw new Error(`There is no build target "${name}". There are: ${Object.keys(targets).join(", ")}.`);
  await target();
}
