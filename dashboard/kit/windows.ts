import { useEventListener } from "@vueuse/core";
import { shallowRef } from "vue";

/** An add-on's panel that a page of the desk holds. */
export const innerWindow = shallowRef<Window | null>(null);

/** Listens on the desk, on NodeCG's dashboard around it and on a panel inside, since any may have the focus or the pointer. */
export function useDashboardListener<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  useEventListener(window, name, listener, { capture: true });
  useEventListener(innerWindow, name, listener as EventListener, { capture: true });
  if (!window.frameElement) return;
  const stop = useEventListener(window.parent, name, listener, { capture: true });
  useEventListener(window, "pagehide", stop);
}

/** False while another of NodeCG's tabs, such as the mixer, is in front. */
export function isDeskShown(): boolean {
  return window.frameElement?.getClientRects().length !== 0;
}
