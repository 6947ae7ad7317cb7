import type { PublicView } from "../../schemas/show";

/** Over a frame, so that no frame of a graphic has two messages to read. */
const GAP_MS = 20;

/** Every change of this is sent by itself, because scenes enter from the one before. */
function momentOf(view: PublicView): string {
  const game = view.onAir && view[view.onAir];
  return [view.onAir, view.screen, view.panic, game?.phase, game?.step].join();
}

/** Gives what to call on each change. A lone one is sent at once, and a burst of throws as one. */
export function gatherBursts(view: () => PublicView, send: () => void): () => void {
  let sent = { moment: "", at: -Infinity };
  let timer: NodeJS.Timeout | undefined;

  function sendNow(): void {
    clearTimeout(timer);
    timer = undefined;
    sent = { moment: momentOf(view()), at: performance.now() };
    send();
  }

  return () => {
    const wait = sent.at + GAP_MS - performance.now();
    if (wait <= 0 || momentOf(view()) !== sent.moment) sendNow();
    else timer ??= setTimeout(sendNow, wait).unref();
  };
}
