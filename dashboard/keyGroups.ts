import { GAME_NAMES } from "../schemas/games";
import { editorKeys } from "./editor/keys";
import { deskOf } from "./games";
import type { KeyGroup } from "./kit/keyGroup";

const showKeys: KeyGroup = {
  words: "desk.keys.show",
  keys: {
    panic: ["F8"],
    undo: ["Z"],
    redo: ["⇧Z"],
    skip: ["⇧Space"],
    titleCard: ["T"],
    cards: ["⇧T"],
    hide: ["H"],
    look: ["L"],
    sheet: ["K"],
    help: ["F1"],
  },
};

/** The columns of the key sheet. */
export const keyGroups: KeyGroup[] = [
  ...GAME_NAMES.flatMap((game) => deskOf(game).keys ?? []),
  editorKeys,
  showKeys,
];
