import type { Browser, Page } from "playwright-core";
import { SOURCES, stageSize } from "../../../schemas/sources";
import type { serveFixture } from "../fixturePage";
import { pictureFaults } from "../pictureFaults";
import { textFaults } from "../textFaults";
import { isPart, type Output } from "./pictures";
import { MEDIA, type Scene } from "./sets";

type Fixture = Awaited<ReturnType<typeof serveFixture>>;

const STILL = `
  *, ::before, ::after { animation: none !important; transition: none !important }
  .leaving { display: none !important }`;

export async function serveMedia(page: Page) {
  await page.route("**/media/*", (route) => {
    const name = route.request().url().split("/").at(-1)!;
    const body = MEDIA.files.get(name);
    const contentType = name.endsWith(".svg") ? "image/svg+xml" : "application/octet-stream";
    return route.fulfill(body ? { body, contentType } : { status: 404 });
  });
}

/** One output at its stated size, on which each scene lands in its final frame. Unless `painted`, it is only laid out. */
export async function openEasel(
  browser: Browser,
  fixture: Fixture,
  output: Output,
  { painted = true, scale = 1 } = {},
) {
  const { width, height } = isPart(output) ? SOURCES[output] : stageSize(output);
  const page = await fixture.open(
    browser,
    { width, height },
    { query: isPart(output) ? `?part=${output}` : "", scale },
  );
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await serveMedia(page);
  await page.addStyleTag({ content: painted ? STILL : `${STILL} body { visibility: hidden }` });
  return {
    page,
    /** Gives what is wrong with the picture. */
    async draw({ view, now }: Scene): Promise<string[]> {
      await page.evaluate(([view, now]) => (window as any).fixture.land(view, now), [view, now]);
      const faults = await Promise.all([textFaults(page), pictureFaults(page)]);
      return [...faults.flat(), ...errors.splice(0)];
    },
  };
}
