import { useEventListener } from "@vueuse/core";
import { watchEffect } from "vue";
import { useI18n } from "vue-i18n";
import { BUNDLE_NAME, STRAPS_BUNDLE } from "../../schemas/protocol";
import { isDeskShown } from "../kit/windows";

/** The bundles that NodeCG has loaded. A desk that was opened alone is not told. */
export const loadedBundles = (
  window.parent as { __renderData__?: { bundles: { name: string }[] } }
).__renderData__?.bundles.map(({ name }) => name);

/**
 * NodeCG's page around the desk speaks only English, and the desk does all that it offers. So it keeps out of sight,
 * but for its bar if somebody else's bundle needs that.
 */
export function useBareNodecgFrame(): void {
  const { parent, frameElement } = window;
  const dashboard = parent.document.querySelector("ncg-dashboard")?.shadowRoot;
  if (!frameElement || !dashboard) return;
  const isAlone = loadedBundles?.every((name) => name === BUNDLE_NAME || name === STRAPS_BUNDLE);

  frameElement.parentElement?.shadowRoot?.getElementById("header")?.style.setProperty("display", "none");
  const sheet = dashboard.appendChild(parent.document.createElement("style"));
  function follow(): void {
    const hidden = isAlone ? "paper-toast, app-header" : "paper-toast";
    sheet.textContent = isDeskShown() ? `${hidden} { display: none !important }` : "";
    // This makes NodeCG measure its bar again.
    parent.dispatchEvent(new Event("resize"));
  }
  follow();
  const stop = useEventListener(parent, "hashchange", () => parent.requestAnimationFrame(follow));
  useEventListener(window, "pagehide", stop);
  if (!isAlone) return;

  parent.document.title = document.title;
  // Having lost the server, NodeCG would ask in mid-show for leave to send notifications.
  Reflect.deleteProperty(parent, "Notification");
  // A browser offers to translate a page that says it is English.
  const { locale } = useI18n();
  watchEffect(() => (parent.document.documentElement.lang = locale.value));
}
