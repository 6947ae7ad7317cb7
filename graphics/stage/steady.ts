import { computed, type ComputedRef } from "vue";

function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!Array.isArray(one) || !Array.isArray(other)) return false;
  return one.length === other.length && one.every((item, at) => item === other[at]);
}

/** Lists of the same items count as the same. */
export function hasSameFields(one: object, other: object): boolean {
  const fields = Object.entries(one);
  return (
    fields.length === Object.keys(other).length &&
    fields.every(([name, value]) => isSame(value, other[name as keyof object]))
  );
}

/** Stays the same object while its fields do, so that whatever is drawn from it is left alone. */
export function steady<Value extends object>(get: () => Value): ComputedRef<Value> {
  return computed((before) => {
    const next = get();
    return before && hasSameFields(before, next) ? before : next;
  });
}
