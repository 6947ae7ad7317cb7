import { randomInt } from "node:crypto";
import { amend, gameToPlay, newSeries, withHeat } from "../../games/series/decide";
import type { CommandOf } from "../../games/series/entrants";
import { nextPack } from "../../games/series/fresh";
import { refuse } from "../../games/series/refusals";
import type { Standing } from "../../games/series/standing";
import { isRefusal, type Refusal } from "../../schemas/refusal";
import { seriesCommands, type SeriesCommand, type SeriesStatus } from "../../schemas/series";
import { reportRoutes } from "../history/reports";
import type { Journal } from "../journal/journal";
import type { Service } from "../show/service";
import type { Show } from "../show/show";
import { withSeries, type SeriesBook, type Shelved } from "./book";
import { reportOfSeries } from "./report";
import { supplyRoute, type Packs } from "./supply";

interface Options {
  show: Show;
  journal: Journal;
  book: SeriesBook;
  packs: Packs;
}

/** Knockouts and leagues. Each change is one entry of the journal, and a game starts in the same one as its place is noted. */
export function createSeries({ show, journal, book, packs }: Options): Service<SeriesCommand, SeriesStatus> {
  function play(standing: Standing, command: CommandOf<"play">): Refusal | undefined {
    const fixture = gameToPlay(standing, command);
    if (isRefusal(fixture)) return fixture;
    const whole = packs.pack(command.pack);
    if (!whole) return refuse("series.noPack", { id: command.pack });
    const pack = nextPack(whole, book.spentFor(standing, fixture), standing.series.rounds);
    if (pack.rounds.length === 0) return refuse("series.packSpent");

    const cast = fixture.heat.entrants
      .flatMap((entrant) => standing.series.entrants[entrant] ?? [])
      .map(({ name, members }) => ({ name, members }));
    const start = show.games.find(({ heats }) => heats)?.heats?.start(command.pack, cast, command.rules);
    const reply = show.begin(
      { ...start, id: command.id },
      {
        pack,
        alongside: (game) =>
          book.save(withSeries(book.shelved, withHeat(standing, fixture, { ...fixture.heat, game, cast }))),
      },
    );
    return reply.ok ? undefined : reply;
  }

  function shelve(command: Exclude<SeriesCommand, CommandOf<"play">>): Shelved | Refusal {
    const { shelved } = book;
    const { open, all, lastId } = shelved;
    if (command.type === "series.start") {
      const series = newSeries(command, lastId + 1, show.clock.wall());
      return isRefusal(series) ? series : { open: series.id, all: [...all, series], lastId: series.id };
    }
    if (command.type === "series.open" || command.type === "series.delete") {
      const { series: id } = command;
      if (id !== null && !all.some((series) => series.id === id)) return refuse("series.unknown");
      if (command.type === "series.open") return { ...shelved, open: id };
      return { ...shelved, open: open === id ? null : open, all: all.filter((series) => series.id !== id) };
    }
    const { standing } = book.now;
    const series = standing ? amend(standing, command, (limit) => randomInt(limit)) : refuse("series.none");
    return isRefusal(series) ? series : withSeries(shelved, series);
  }

  function handle(command: SeriesCommand): Refusal | undefined {
    if (command.type === "series.play") {
      const { standing } = book.now;
      return standing ? play(standing, command) : refuse("series.none");
    }
    const shelved = shelve(command);
    if (isRefusal(shelved)) return shelved;
    // With its id, so that a retry after a crash does not swap the same two back.
    const ids = command.id === undefined ? [] : [command.id];
    journal.append({ type: command.type, ids, at: show.clock.now(), wall: show.clock.wall() }, () =>
      book.save(shelved),
    );
    return undefined;
  }

  const followCast = (): void => void (book.followCast() && show.refresh());
  show.onSettled(followCast);
  show.refresh();

  return {
    name: "seriesPlan",
    status: () => book.now.status,
    commands: seriesCommands,
    handle(command) {
      try {
        return handle(command);
      } catch (error) {
        book.reload();
        throw error;
      }
    },
    routes: [
      supplyRoute(book, packs),
      ...reportRoutes(show, "/series", (id, language) => {
        const standing = book.standingOf(id);
        return standing
          ? reportOfSeries(standing, journal, book.records, language)
          : refuse("series.unknown");
      }),
    ],
  };
}
