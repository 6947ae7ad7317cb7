// `npm run reference`: writes docs/api-index.md from the built and running Tablo.
import { writeFileSync } from "node:fs";
import { startTablo } from "../support/server";
import { API_INDEX, readApiIndex } from "./apiIndex";

const tablo = await startTablo();
try {
  writeFileSync(API_INDEX, await readApiIndex(tablo));
  console.log(`Wrote ${API_INDEX}`);
} finally {
  await tablo.stop();
}
