import { computed, type ComputedRef } from "vue";
import type { GameName } from "../../schemas/games";
import { useView } from "./desk";

/** Whether a new game would replace one that somebody may miss. Nobody misses the bots'. */
export function useUnfinished(game: GameName): ComputedRef<boolean> {
  const view = useView();
  return computed(() => {
    const playing = view.value[game];
    return playing !== null && playing.phase !== "over" && !view.value.rehearsal.rehearsed.includes(game);
  });
}
