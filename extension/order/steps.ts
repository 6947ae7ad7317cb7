import type { AnyCommand } from "../../schemas/common";
import type { Rounds } from "../../schemas/game";
import { GAME_NAMES, schemasOf, type GameName } from "../../schemas/games";
import { fileOf, type GameStep, type Order, type Slide, type Step } from "../../schemas/order";
import type { Phrase } from "../../schemas/phrase";
import { isRefusal, type Refusal } from "../../schemas/refusal";
import type { Stage } from "../../schemas/show";
import { callUp, coverWith, titleOfCard, type OnStage } from "../show/cards";
import { PUBLIC } from "../show/liveGame";
import { refuse as refuseShow } from "../show/refusals";
import { refuse } from "./refusals";

const UNTITLED = {
  picture: { en: "Picture", ru: "Картинка" },
  film: { en: "Film", ru: "Ролик" },
  qr: { en: "QR code", ru: "QR-код" },
  text: { en: "Slide", ru: "Слайд" },
};

export function roundsOf({ live }: OnStage, game: GameName): Rounds | undefined {
  const view = live.get(game)?.view(PUBLIC);
  return view && schemasOf(game).rounds?.(view);
}

function titleOfGame({ games, live }: OnStage, name: GameName): Phrase {
  const view = live.get(name)?.view(PUBLIC);
  const own = view && schemasOf(name).title?.(view);
  return own ?? games.find((game) => game.name === name)?.title ?? { en: name, ru: name };
}

export function titleOf(show: OnStage, step: Step): Phrase {
  if ("card" in step) return titleOfCard(step.card, show.games);
  if ("slide" in step) {
    const { heading, picture, film, qr } = step.slide;
    if (heading.trim()) return { en: heading, ru: heading };
    return UNTITLED[picture ? "picture" : film ? "film" : qr ? "qr" : "text"];
  }
  const { en, ru } = titleOfGame(show, step.game);
  if (step.round === undefined) return { en, ru };
  if (schemasOf(step.game).roundsInTurn)
    return { en: `${en}: through round ${step.round + 1}`, ru: `${ru}: до конца раунда ${step.round + 1}` };
  const name = roundsOf(show, step.game)?.names[step.round];
  return {
    en: `${en}: ${name || `round ${step.round + 1}`}`,
    ru: `${ru}: ${name || `раунд ${step.round + 1}`}`,
  };
}

function faultOfSlide({ backstage }: OnStage, slide: Slide): Refusal | undefined {
  const file = fileOf(slide);
  const fault = file && backstage.faultOf(file);
  if (fault) return refuse(fault === "missing" ? "order.missingFile" : "order.brokenFile");
  if (slide.qr === "") return refuse("order.noLink");
  const isEmpty = !(file ?? (slide.qr || slide.solemn || (slide.heading + (slide.text ?? "")).trim()));
  return isEmpty ? refuse("order.emptySlide") : undefined;
}

/** The games of the nearest steps on either side. */
function gamesAround({ steps }: Order, at: number): { before?: GameName; after?: GameName } {
  const gamesIn = (part: Step[]): GameName[] => part.flatMap((step) => ("game" in step ? step.game : []));
  return { before: gamesIn(steps.slice(0, at)).at(-1), after: gamesIn(steps.slice(at))[0] };
}

/** A game's own card is of that game. Introductions are of the game that they lead to, and results of the one before. */
function gameOfCard(order: Order, at: number, card: string): GameName | undefined {
  const { before, after } = gamesAround(order, at);
  if (card === "players") return after ?? before;
  if (card === "results") return before ?? after;
  return GAME_NAMES.find((game) => {
    const { cards = [], lists = [] } = schemasOf(game);
    return [...cards, ...lists].includes(card);
  });
}

/** For a step ahead that begins a game, or leads to one, whose latest is over. */
export function playedAlready(show: OnStage, at: number): Refusal | undefined {
  const { order, live, games } = show;
  const step = order.steps[at];
  if (!step || "slide" in step || at <= (order.current ?? -1)) return undefined;
  const isOver = (game: GameName): boolean => live.get(game)?.view(PUBLIC).phase === "over";
  const { before, after } = gamesAround(order, at);
  if ("game" in step)
    return !step.round && isOver(step.game)
      ? refuse("order.played", titleOfGame(show, step.game))
      : undefined;
  const leadsIn = after && after !== before && after === gameOfCard(order, at, step.card);
  return leadsIn && isOver(after) ? refuseShow("card.unavailable", titleOfCard(step.card, games)) : undefined;
}

/** What putting a step on air changes on the stage. */
export function stageOf(show: OnStage, at: number, now: number): Partial<Stage> | Refusal {
  const { order, stage, live, games, backstage } = show;
  const step = order.steps[at];
  if (!step) return refuse("order.noStep", { count: order.steps.length });
  if ("slide" in step) {
    const slide = { ...step.slide, since: now };
    return faultOfSlide(show, step.slide) ?? { ...coverWith(stage, "slide", now), slide };
  }
  if ("game" in step) {
    const { game, round } = step;
    if (!live.has(game)) return refuse("order.notStarted", titleOfGame(show, game));
    if (round !== undefined && round >= (roundsOf(show, game)?.names.length ?? 0))
      return refuse("order.noRound", { round });
    return { ...coverWith(stage, "game", now), onAir: game };
  }
  const game = gameOfCard(order, at, step.card) ?? stage.onAir;
  const onAir = game ? live.get(game) : undefined;
  const resumes = at === order.current && stage.card.covered?.screen === step.card;
  const called = callUp(
    { order, stage, live, games, backstage, onAir },
    { type: "show.screen", screen: step.card, minutes: resumes ? undefined : step.minutes },
    now,
  );
  return isRefusal(called) ? called : { ...called, onAir: onAir ? game : stage.onAir };
}

/** The game's own command that opens a step's round, if that is still to be played and is not open yet. */
export function roundOpening(show: OnStage, { game, round }: GameStep): AnyCommand | undefined {
  return round === undefined ? undefined : roundsOf(show, game)?.opening?.(round);
}
