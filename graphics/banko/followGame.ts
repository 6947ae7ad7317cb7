import { shallowReactive, toRaw } from "vue";
import type { BankoTableView, BankoView } from "../../schemas/banko";

/** Compares first, because most fields stay, and each write to a reactive object has its cost. */
function pour<Target extends object>(fields: Target, target: Target): Target {
  const before = toRaw(target);
  for (const name in fields) if (before[name] !== fields[name]) target[name] = fields[name];
  return target;
}

/**
 * Gives a function that pours each view into one and the same object, field by field and table by table.
 * A throw then redraws only what has read its table, which for a table on another page is nothing.
 */
export function followGame(): (view: BankoView) => BankoView {
  const tables = shallowReactive<BankoTableView[]>([]);
  const game = shallowReactive({} as BankoView);
  return (view) => {
    pour(view.tables, tables).length = view.tables.length;
    return pour({ ...view, tables }, game);
  };
}
