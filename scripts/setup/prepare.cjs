const { createHash } = require("crypto");
const fs = require("fs");
const path = require("path");
const { installPackages, root, runNode, say, stop } = require("./shell.cjs");
const { fitsVersion13, hasSqlite, keepCompiled, provideSqlite } = require("./sqlite.cjs");

/** A packed Tablo is built already, and has no sources. */
const isCheckout = fs.existsSync(path.join(root, "scripts", "build"));
const SOURCES = [
  "schemas",
  "games",
  "packs",
  "extension",
  "cli",
  "ui",
  "dashboard",
  "graphics",
  "phones",
  "streamdeck",
  "bundles",
  "docs/manual",
  "scripts",
  "package.json",
  "package-lock.json",
];

/** The build tools need `require` of ES modules. @param {string} version @returns {boolean} */
function isNodeNewEnough(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
}

/** @param {string} name @returns {string[]} */
function filesUnder(name) {
  const full = path.join(root, name);
  if (!fs.existsSync(full) || /(^|\/)(dist|node_modules)$|^schemas\/.*\.json$/.test(name)) return [];
  if (!fs.statSync(full).isDirectory()) return [name];
  return fs
    .readdirSync(full)
    .sort()
    .flatMap((child) => filesUnder(`${name}/${child}`));
}

/** @param {string[]} names @returns {string} */
function fingerprint(names) {
  const hash = createHash("sha256");
  for (const file of names.flatMap(filesUnder))
    hash.update(file).update(fs.readFileSync(path.join(root, file)));
  return hash.digest("hex");
}

/** Not `rmSync`, which on Windows can fail on a path that is not ASCII. @param {string} file */
function removeFile(file) {
  if (fs.existsSync(file)) fs.unlinkSync(file);
}

/** Does `work` unless `stamp` shows it was finished for this `state`. @param {string} stamp @param {string} state @param {() => void} work */
function once(stamp, state, work) {
  const file = path.join(root, stamp);
  if (fs.existsSync(file) && fs.readFileSync(file, "utf8") === state) return;
  removeFile(file);
  work();
  fs.writeFileSync(file, state);
}

/** Whether every package of the lockfile is there. @returns {boolean} */
function hasPackages() {
  const read = (/** @type {string} */ file) =>
    JSON.parse(fs.readFileSync(path.join(root, file), "utf8")).packages;
  if (!fs.existsSync(path.join(root, "node_modules/.package-lock.json"))) return false;
  const have = read("node_modules/.package-lock.json");
  return Object.entries(read("package-lock.json")).every(
    ([name, wanted]) =>
      name === "" || wanted.optional || (have[name] && have[name].version === wanted.version),
  );
}

function install() {
  say({
    en: "Installing what Tablo needs. This happens once.",
    ru: "Устанавливается то, что нужно Tablo. Это делается один раз.",
  });
  // `npm ci` starts from nothing: it mends a broken package, but would lose a compiled SQLite.
  const isUpdate = keepCompiled() || hasSqlite();
  installPackages([...(isUpdate ? ["install", "--no-save"] : ["ci"]), "--include=dev"]);
}

/** @param {string[]} targets */
function build(targets) {
  say({ en: "Building Tablo.", ru: "Идёт сборка Tablo." });
  if (!runNode(["--import", "tsx", "scripts/build/all.ts", ...targets]))
    stop({
      en: "Tablo could not be built: the lines above say why.",
      ru: "Не удалось собрать Tablo: причина указана выше.",
    });
}

/** @param {{ buildOnly?: boolean }} [options] A build needs no SQLite. */
function prepareTools({ buildOnly } = {}) {
  const { node } = process.versions;
  if (!isNodeNewEnough(node))
    stop({
      en: `Tablo needs Node 20.19, 22.12 or newer, but this is Node ${node}: install the current one from nodejs.org.`,
      ru: `Для Tablo нужен Node 20.19, 22.12 или новее, а здесь Node ${node}: установите свежий с nodejs.org.`,
    });
  // SQLite is tried every time, because another Node, or npm itself, may have broken it since.
  if (hasPackages() && hasSqlite()) return;
  if (!hasPackages() || fitsVersion13) install();
  if (!buildOnly) provideSqlite();
}

/** Installs and builds whatever is missing or out of date. @param {{ rebuild?: boolean, buildOnly?: boolean }} [options] */
function prepare(options = {}) {
  if (!isCheckout) return;
  prepareTools(options);
  const stamp = "dist/.built";
  const outputs = ["dashboard/dist", "graphics/dist", "phones/dist", "schemas/show.json"];
  if (options.rebuild || !outputs.every((output) => fs.existsSync(path.join(root, output))))
    removeFile(path.join(root, stamp));
  once(stamp, fingerprint(SOURCES), () => build([]));
}

module.exports = { root, isCheckout, prepare, prepareTools, build, runNode, isNodeNewEnough };
