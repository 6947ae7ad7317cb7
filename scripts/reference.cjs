const { prepare, runNode } = require("./setup/prepare.cjs");

prepare();
process.exit(runNode(["--import", "tsx", "test/surface/writeIndex.ts"]) ? 0 : 1);
