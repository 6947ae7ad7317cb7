import { ref, watch, type Ref } from "vue";
import { inFreeFrame, takeFrame } from "./frameQueue";

/** 400 ms. More parts than that would hold take more to a frame. */
const MOST_FRAMES = 24;

/**
 * How many of `count` parts are drawn so far: none at first, `perFrame` more with each free frame, and from then
 * on as many as there are. It starts over when `page` changes.
 */
export function useGrowing(
  count: () => number,
  perFrame = 1,
  page = (): unknown => 0,
): Readonly<Ref<number>> {
  const drawn = ref(0);
  watch(
    page,
    (_page, _before, onCleanup) => {
      drawn.value = count() > 0 ? 0 : Infinity;
      takeFrame();
      const stride = Math.max(perFrame, Math.ceil(count() / MOST_FRAMES));
      const steps = Math.ceil(count() / stride);
      for (let step = 1; step <= steps; step++)
        onCleanup(inFreeFrame(() => (drawn.value = step < steps ? step * stride : Infinity)));
    },
    { immediate: true },
  );
  return drawn;
}
