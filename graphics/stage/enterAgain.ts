/** As `--ease-out`. */
const EASE_OUT = "cubic-bezier(0.2, 0.8, 0.2, 1)";

const latest = new WeakMap<Element, Animation>();

/** Brings in again an element that stays and takes new content. By default it is as the class `rise`. */
export function enterAgain(element: Element | null, from = "translateY(28px)", duration = 400): void {
  if (!element) return;
  // Two at once would both be run by the main thread.
  latest.get(element)?.cancel();
  const frames = { opacity: [0, 1], transform: [from, "none"] };
  latest.set(element, element.animate(frames, { duration, easing: EASE_OUT }));
}
