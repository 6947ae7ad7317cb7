import type { Desk } from "../support/desk";
import type { Tablo } from "../support/server";

const WIFI = "192.168.1.23";
const DATA = String.raw`C:\Users\Anna\AppData\Local\tablo\Data`;

/**
 * Has the desk show a typical laptop's folder and Wi-Fi address in place of this machine's.
 * Only what the desk reads is changed: the servers stay on loopback.
 */
export async function disguise(desk: Desk, tablo: Tablo) {
  const { port } = (await tablo.hostState()).phones;
  const quoted = (text: string) => JSON.stringify(text).slice(1, -1);
  const swaps = [
    [`${quoted(tablo.data)}/`, quoted(`${DATA}\\`)],
    [quoted(tablo.data), quoted(DATA)],
    [`127.0.0.1:${port}`, `${WIFI}:9091`],
    [`"address":"127.0.0.1"`, `"address":"${WIFI}"`],
    [`"port":${port}`, `"port":9091`],
  ];
  await desk.page.route("**/phones/adapters", (route) =>
    route.fulfill({ json: [{ name: "Wi-Fi", address: WIFI }] }),
  );
  await desk.page.addInitScript((swaps) => {
    const { parse } = JSON;
    JSON.parse = (text, reviver) =>
      parse(
        swaps.reduce((text, [real, typical]) => text.replaceAll(real, typical), `${text}`),
        reviver,
      );
  }, swaps);
  await desk.reload();
}

/** The desk takes the graphic's address from its own, whose port is whichever was free. */
export async function showUsualPort(desk: Desk, tablo: Tablo) {
  await desk.frame.evaluate((port) => {
    for (const field of document.querySelectorAll("code"))
      field.textContent = field.textContent.replace(`:${port}/`, ":9090/");
  }, tablo.port);
}
