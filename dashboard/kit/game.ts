import type { Component } from "vue";
import type { Language } from "../../schemas/phrase";
import type { KeyGroup } from "./keyGroup";

/** What the desk has of one game. */
export interface DeskGame {
  /** They become the strings `games.NAME.*`. `kind` names an untitled game in History. */
  words: Record<Language, { title: string; kind: string; rehearse: string; layOut: string }>;
  icon: Component;
  page: Component;
  /** Its chapter of the host's manual. */
  manual?: string;
  keys?: KeyGroup[];
  /** For each of its own cards. */
  cardIcons?: Record<string, Component>;
  /** What a sponsor can present: the string key of each prize's name. */
  prizes?: Record<string, string>;
  /** Stands in for `GameLog`, which it may wrap. */
  log?: Component;
  /** Its card on the Phones page. */
  phones?: Component;
}
