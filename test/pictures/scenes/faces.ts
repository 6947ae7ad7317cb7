import { PASSWORD, startStandIn } from "../../extension/obs/standIn";
import { rest } from "../camera";
import { OPEN, pick, press, quizUnderWay } from "../plays";
import type { Scene } from "../studio";

const FACES = ["host", "quiz-1", "quiz-2", "quiz-3"];
/** The picture's width against that of the stand-in's canvas. */
const SCALE = 1280 / 2560;

/** Head and shoulders against a wall. */
const silhouette = (hue: number) => `
  <svg viewBox="0 0 160 120" width="100%" height="100%" preserveAspectRatio="xMidYMax slice">
    <rect width="160" height="120" fill="hsl(${hue} 25% 72%)" />
    <g fill="hsl(${hue} 25% 34%)">
      <ellipse cx="80" cy="54" rx="17" ry="20" />
      <path d="M38 120c0-28 16-41 42-41s42 13 42 41z" />
    </g>
  </svg>`;

export const faces: Scene = {
  pictures: ["faces"],
  async play(studio) {
    const obs = await startStandIn();
    try {
      for (const face of FACES) obs.addInput("Cameras", face, "window_capture", { width: 1600, height: 900 });
      await quizUnderWay(studio);
      await studio.send(
        { type: "obs.connect", url: obs.url, password: PASSWORD },
        { type: "obs.setup", camera: "Cameras" },
        ...FACES.map((face) => ({ type: "obs.mapFace", face, camera: { source: face } })),
        ...[pick(0, 0), OPEN, press(1)],
      );
      const air = await studio.openAir({ obs: true });
      for (const face of FACES)
        await air.locator(`[data-testid=face-${face}][data-live=true]`).waitFor({ state: "attached" });
      await rest(air);

      // Each figure stands under the graphic, where Tablo has told OBS to put that camera.
      const cameras = FACES.map((face, at) => {
        const item = obs.scenes.get("Tablo Faces")!.find(({ sourceName }) => sourceName === face)!;
        const { positionX, positionY, boundsWidth, boundsHeight } = item.sceneItemTransform;
        const box = Object.entries({
          left: positionX,
          top: positionY,
          width: boundsWidth,
          height: boundsHeight,
        })
          .map(([side, pixels]) => `${side}: ${pixels * SCALE}px`)
          .join(";");
        return `<div style="position: fixed; z-index: -1; ${box}">${silhouette(30 + at * 85)}</div>`;
      });
      await air.evaluate((html) => document.body.insertAdjacentHTML("afterbegin", html), cameras.join(""));
      await studio.save("faces", air);
    } finally {
      await obs.stop();
    }
  },
};
