import { audienceScenes } from "../audienceScenes";
import { bankoEvening, clubNight, longNames, ordinaryNames } from "../bankoScenes";
import { cardScenes, extremeCardScenes } from "../cardScenes";
import { crowdScenes } from "../crowdScenes";
import { faceScenes } from "../faceScenes";
import { everyKind } from "../kindScenes";
import { BRANDED, mediaScenes } from "../mediaScenes";
import { EXTREME, ORDINARY, everyPhase, hardQuestions, otherSizes } from "../scenes";
import { seriesScenes } from "../seriesScenes";
import { slideScenes } from "../slideScenes";
import { endingScenes } from "../stagedScenes";

export interface Scene {
  view: any;
  now: number;
}

export const MEDIA = mediaScenes();

const only = (names: RegExp, scenes: Record<string, Scene>) =>
  Object.fromEntries(Object.entries(scenes).filter(([name]) => names.test(name)));

const english = { language: "en" };

/** Every scene of the gallery and of its test. They choose the theme and the layout, so a scene names neither. */
export const SETS: Record<string, () => Record<string, Scene>> = {
  quiz: () => everyPhase(ORDINARY),
  "quiz-english": () => ({ ...everyPhase(ORDINARY, english), ...everyKind(ORDINARY, english) }),
  "quiz-extreme": () => everyPhase(EXTREME),
  "quiz-sizes": otherSizes,
  crowd: crowdScenes,
  kinds: () => everyKind(ORDINARY),
  "kinds-extreme": () => everyKind(EXTREME),
  "hard-questions": hardQuestions,
  media: () => MEDIA.scenes,
  cards: cardScenes,
  "cards-extreme": extremeCardScenes,
  slides: slideScenes,
  branded: () => only(/^(title|answering)$/, everyPhase(ORDINARY, BRANDED)),
  "branded-extreme": () => only(/^(board|answering|auction)$/, everyPhase(EXTREME, BRANDED)),
  "branded-banko": () => only(/^(seating|playing)$/, bankoEvening(3, ordinaryNames, BRANDED)),
  faces: faceScenes,
  audience: audienceScenes,
  series: seriesScenes,
  endings: () => endingScenes(BRANDED),
  "banko-1": () => bankoEvening(1),
  "banko-2-english": () => bankoEvening(2, ordinaryNames, english),
  "banko-3": () => bankoEvening(3),
  "banko-12": () => bankoEvening(12),
  "bunco-3-english": () => only(/^(opening|playing|mixed-roll-off)$/, clubNight(3, ordinaryNames, english)),
  "bunco-12": () => clubNight(12, ordinaryNames, {}, BRANDED.logo),
  "bunco-5-extreme": () => clubNight(5, longNames),
  "banko-1-extreme": () => bankoEvening(1, longNames),
  "banko-3-extreme": () => bankoEvening(3, longNames),
  "banko-50-extreme": () => bankoEvening(50, longNames),
};
