import { expect, it, onTestFinished } from "vitest";
import { openJournal } from "../../extension/journal/journal";

it("gives the latest entry's number, which an entry that fails does not raise", () => {
  const journal = openJournal(":memory:");
  onTestFinished(journal.close);
  const heading = { type: "show.look", ids: [], at: 0, wall: 0 };
  expect(journal.revision()).toBe(0);
  expect(journal.append(heading, journal.revision)).toBe(1);
  expect(() =>
    journal.append(heading, () => {
      throw new Error("The disk is full");
    }),
  ).toThrow("The disk is full");
  expect(journal.revision()).toBe(1);
  expect(journal.append(heading, (seq) => seq)).toBe(2);
  expect(journal.revision()).toBe(2);
});
