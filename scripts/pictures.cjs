const { prepare, runNode } = require("./setup/prepare.cjs");

prepare();
process.exit(runNode(["--import", "tsx", "test/pictures/run.ts", ...process.argv.slice(2)]) ? 0 : 1);
