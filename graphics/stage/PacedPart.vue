<script setup lang="ts" generic="Props extends object">
import { onScopeDispose, shallowRef, watch, type Component, type ShallowRef } from "vue";
import { inFreeFrame, type Pace } from "./frameQueue";
import { hasSameFields } from "./steady";

/**
 * Draws `part` with what `from` gives, and each change of that in a frame of its own: the latest, if more have
 * come by then. The parent does not read what `from` does, and so is not redrawn for it.
 */
const { from, pace } = defineProps<{
  part: new () => { $props: Props };
  from: () => NoInfer<Props>;
  /** How soon a change is drawn. By default, in turn. */
  pace?: (next: NoInfer<Props>, shown: NoInfer<Props>) => Pace | "now";
}>();

let latest = from();
let withdraw: (() => void) | undefined;
const shown: ShallowRef<Props> = shallowRef(latest);

function show(): void {
  withdraw = undefined;
  shown.value = latest;
}

watch(
  () => from(),
  (next) => {
    latest = next;
    if (withdraw || hasSameFields(shown.value, next)) return;
    const soon = pace?.(next, shown.value);
    if (soon === "now") show();
    else withdraw = inFreeFrame(show, soon);
  },
);
onScopeDispose(() => withdraw?.());
</script>

<template>
  <component :is="part as Component" v-bind="shown as object" />
</template>
