import type { Component } from "vue";
import type { Part } from "../../schemas/sources";
import type { ThemeName } from "./context";

/** How one game is drawn. `View` is its part of the public view. */
export interface GameGraphics<View> {
  /** Takes `game`, the view, and `titleCard`: null, or the producer's title (maybe empty) to show in front. */
  scene: Component;
  /** Its separate sources, which take `game`. A source that it does not name stays empty. */
  parts: Partial<Record<Part, Component>>;
  /** Plays the game's films and sounds unseen, for a separate source that is heard but does not draw them. */
  clips?: Component;
  /** The game's buttons on a projector. Takes `game`. */
  controls: Component;
  /** Makes what turns each view into the `game` of its components. With none, they get the view itself. */
  follow?(): (view: View) => View;
  /** The theme that suits it, unless the producer has chosen one. */
  theme(view: View): ThemeName;
}
