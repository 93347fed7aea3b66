// What every registered game must do, at every seat count and with every option.

import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { beforeAll, describe, expect, test } from "vitest";
import { someAnswers } from "@/lib/engine/bots/bot";
import { decide, type Input } from "@/lib/engine/decide";
import type { Game } from "@/lib/engine/game";
import { Match } from "@/lib/engine/match";
import { PACES } from "@/lib/engine/pace";
import type { Prompt } from "@/lib/engine/prompt";
import { seededRandom } from "@/lib/engine/random";
import { seatsUpTo } from "@/lib/engine/seat";
import { GAMES_UNDER_TEST } from "./games";
import type { Kit, Outsider } from "./kit";
import {
  actInput,
  answerInput,
  atRandom,
  byTimeouts,
  describeSetup,
  frozen,
  openPrompts,
  playThrough,
  someOfEachSort,
  type Moment,
  type Setup,
} from "./playthrough";
import { assertReadable } from "./readable";

/** Another seed plays other games: `CONFORMANCE_SEED=7 npx vitest run conformance`. */
const SEED = Number(process.env.CONFORMANCE_SEED ?? 1);
const SAMPLED_MOMENTS = 300;
const MALFORMED = [null, 7, "pass", [], {}, { type: "no-such-move" }, { type: ["pass"] }];

const throughJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));
const outsiders = ({ seatCount }: Setup): Outsider[] => ["public", ...seatsUpTo(seatCount)];

/** Runs a check on each moment, and says at which one it failed. */
function atEach(moments: Moment[], check: (moment: Moment) => void): void {
  expect(moments.length).toBeGreaterThan(0);
  for (const moment of moments) {
    try {
      check(moment);
    } catch (error) {
      const where = `${describeSetup(moment.setup)}, moment ${moment.index}`;
      if (error instanceof Error) error.message = `${where}: ${error.message}`;
      throw error;
    }
  }
}

describe.each(GAMES_UNDER_TEST.map((game) => [game.about.id, game.about.title, game] as const))(
  "%s: %s",
  async (id, _, game) => {
    const { kit }: { kit: Kit } = await import(`./${id}/kit.ts`);
    const random = seededRandom(SEED);
    const { min, max } = game.about.seats;
    const setups = seatsUpTo(max)
      .slice(min - 1)
      .flatMap((seatCount) =>
        Object.entries({ defaults: {}, ...kit.optionSets }).map(([optionSet, given]): Setup => {
          const [options, seed] = [game.options.parse(given), random.int(0, 2 ** 30)];
          return { game, kit, seatCount, optionSet, options, seed };
        }),
      );
    let games: Moment[][];
    let moments: Moment[];
    let sample: Moment[];

    beforeAll(() => {
      games = setups.map((setup) => playThrough(setup, atRandom));
      moments = games.flat();
      sample = someOfEachSort(moments, SAMPLED_MOMENTS, seededRandom(SEED));
    });

    const answersTo = (state: unknown, prompt: Prompt) => someAnswers(game, state, prompt, random);

    function assertNoticesKeepSecrets({ notice }: Game, { scramble, scrambleEvent }: Kit): void {
      const deceived = new Set<Outsider>();
      atEach(sample, ({ setup, before, events }) => {
        let state = before;
        for (const event of events) {
          state = game.evolve(state, event);
          for (const viewer of outsiders(setup)) {
            const other = scrambleEvent(event, state, viewer, random);
            if (!isDeepStrictEqual(other, event)) deceived.add(viewer);
            assert.deepEqual(
              { viewer, notice: other && notice(other, scramble(state, viewer, random), viewer) },
              { viewer, notice: notice(event, state, viewer) },
            );
          }
        }
      });
      expect(deceived.size, "viewers for whom scrambleEvent changed anything").toBe(max + 1);
    }

    // The state is frozen, so a refusal that changed it would throw.
    function assertRefused(state: unknown, input: Input): void {
      const result = decide(game, state, input, random);
      assert.ok(!result.ok, `${JSON.stringify(input)} was accepted`);
      assert.match(result.reason, /^[A-Z].*\.$/);
    }

    test("the kit varies every option on the launch form, and the form has every option", () => {
      const defaults = game.options.parse({}) as Record<string, unknown>;
      const varied = Object.keys(defaults).filter((key) =>
        setups.some(({ options }) => !isDeepStrictEqual(Object(options)[key], defaults[key])),
      );
      expect(game.optionFields.map(({ key }) => key).sort()).toEqual(Object.keys(defaults).sort());
      expect(varied).toEqual(Object.keys(defaults));
    });

    test("a game ends, and then asks nothing, times nothing and accepts nothing", () => {
      atEach(
        games.flatMap((played) => played.slice(-1)),
        ({ setup, input, after }) => {
          if (game.reveal) expect(game.outcome(after)).not.toHaveProperty("scores");
          const revealed = game.reveal ? game.evolve(after, game.reveal.event) : after;
          const { winners, scores } = game.outcome(revealed)!;
          const scored = game.about.scoreUnit ? setup.seatCount : undefined;
          expect(scores?.filter(Number.isFinite).length, "scores, by about.scoreUnit").toBe(scored);
          expect(seatsUpTo(setup.seatCount).filter((seat) => winners.includes(seat))).toEqual(
            winners.toSorted((a, b) => a - b),
          );
          expect(openPrompts(setup, after)).toEqual([]);
          expect(game.timers(after, "standard")).toEqual([]);
          assertRefused(after, input);
          assertRefused(after, { type: "last-round" });
        },
      );
    });

    test("timeouts alone finish a game, unless it has no timers at all", () => {
      if (!game.about.timers && !game.about.freeForm)
        return atEach(moments, ({ after }) => expect(game.timers(after, "standard")).toEqual([]));
      for (const setup of setups) {
        atEach(playThrough(setup, byTimeouts), ({ after }) => kit.checkInvariants(after));
      }
    });

    test("no round begins after the last round is called", () => {
      for (const setup of setups) {
        const lastRound = random.int(1, 2);
        const ending = playThrough(setup, atRandom, lastRound).slice(-1);
        atEach(ending, ({ after }) => expect(game.round(after)).toBeLessThanOrEqual(lastRound));
      }
    });

    test("the game's own invariants always hold", () => {
      atEach(moments, ({ after }) => kit.checkInvariants(after));
    });

    test("with timers off, a game always waits for a seat, a running timer or free talk", () => {
      atEach(moments, ({ setup, after }) => {
        const awaited = openPrompts(setup, after).some(({ optional }) => !optional);
        assert.ok(
          game.outcome(after) ||
            awaited ||
            game.about.freeForm ||
            game.timers(after, "off").length > 0,
        );
      });
    });

    test("replaying the stored events gives the live state, and changes no earlier state", () => {
      let match: Match;
      atEach(moments, ({ setup, index, events, after }) => {
        if (index === 0) match = new Match(game, setup.seatCount, throughJson(setup.options));
        for (const event of events) {
          frozen(match.state);
          match.apply(frozen(throughJson(event)));
        }
        assert.deepEqual(match.state, after);
      });
    });

    test("a twin that is saved and restored at every step stays equal", () => {
      let twin: unknown;
      let rules = random;
      atEach(moments, ({ setup, index, before, input, events, after }) => {
        if (index === 0) [twin, rules] = [throughJson(before), seededRandom(setup.seed)];
        const result = decide(game, twin, throughJson(input), rules);
        assert.deepEqual(result, { ok: true, value: events });
        twin = throughJson(events.reduce((state, event) => game.evolve(state, event), twin));
        assert.deepEqual(twin, after);
      });
    });

    test("every choice on offer is accepted", () => {
      atEach(sample, ({ setup, after }) => {
        for (const seat of seatsUpTo(setup.seatCount)) {
          const prompts = game.prompts(after, seat);
          assert.equal(new Set(prompts.map(({ id }) => id)).size, prompts.length);
          for (const prompt of prompts) {
            assert.equal(prompt.seat, seat);
            assert.deepEqual(throughJson(prompt), prompt, "a prompt is plain data");
            const answers = answersTo(after, prompt);
            assert.notEqual(answers.length, 0);
            for (const choice of answers) {
              const input = answerInput(seat, prompt.id, throughJson(choice));
              const result = decide(game, after, input, random);
              assert.ok(result.ok, `${JSON.stringify(input)} was refused`);
              kit.checkInvariants(result.value.reduce((state, e) => game.evolve(state, e), after));
            }
          }
        }
      });
    });

    test("an answer to a closed prompt, or to another seat's, is refused", () => {
      atEach(sample, ({ setup, before, after }) => {
        const open = openPrompts(setup, after);
        const asked = [before, after].flatMap((state) =>
          openPrompts(setup, state).map((prompt) => [prompt.id, answersTo(state, prompt)] as const),
        );
        for (const [id, choices] of asked) {
          for (const seat of seatsUpTo(setup.seatCount)) {
            if (open.some((prompt) => prompt.seat === seat && prompt.id === id)) continue;
            assertRefused(after, answerInput(seat, id, random.pick(choices)));
          }
        }
      });
    });

    test("a choice that is not on offer is refused", () => {
      const seen = sample.flatMap(({ setup, after }) =>
        openPrompts(setup, after).map((prompt) => answersTo(after, prompt)),
      );
      atEach(sample, ({ setup, after }) => {
        for (const prompt of openPrompts(setup, after)) {
          const { seat, id, choices } = prompt;
          const fromElsewhere = [1, 2, 3].map(() => random.pick(random.pick(seen)));
          const padded = { ...Object(random.pick(answersTo(after, prompt))), extra: true };
          for (const choice of [...fromElsewhere, padded, random.pick(MALFORMED)]) {
            if (choices.some((offered) => isDeepStrictEqual(offered, choice))) continue;
            if (game.values(after, prompt)?.schema.safeParse(choice).success) continue;
            assertRefused(after, answerInput(seat, id, choice));
          }
        }
      });
    });

    test("a malformed act, or a timer that is not running, is refused", () => {
      atEach(sample, ({ setup, before, after }) => {
        assertRefused(after, actInput(random.int(1, setup.seatCount), random.pick(MALFORMED)));
        const running = game.timers(after, "standard").map(({ id }) => id);
        for (const timer of [
          "no-such-timer",
          ...game.timers(before, "standard").map((t) => t.id),
        ]) {
          if (!running.includes(timer)) assertRefused(after, { type: "expire", timer });
        }
      });
    });

    test("every notice and caption is worded for a reader", () => {
      atEach(sample, ({ setup, before, events, after }) => {
        for (const viewer of [...outsiders(setup), "instructor" as const]) {
          let state = before;
          for (const event of events) {
            state = game.evolve(state, event);
            const notice = game.notice(event, state, viewer);
            if (notice !== null) assertReadable(game.word(throughJson(notice)).text, setup);
          }
          const { stage, doing } = game.caption(
            throughJson(game.view(after, viewer)),
            game.outcome(after),
          );
          assertReadable(stage, setup);
          assertReadable(doing, setup);
        }
      });
    });

    test("view, content, prompts, timers and talk do not change with what the viewer cannot know", () => {
      const shownTo = (viewer: Outsider, state: unknown) => ({
        view: game.view(state, viewer),
        content: viewer === "public" ? null : game.content?.(viewer, state),
        round: game.round(state),
        outcome: game.outcome(state),
        timers: PACES.map((pace) => game.timers(state, pace).map(({ id, ms }) => ({ id, ms }))),
        prompts: viewer === "public" ? null : game.prompts(state, viewer),
        values: (viewer === "public" ? [] : game.prompts(state, viewer)).map((prompt) => {
          const values = game.values(state, prompt);
          return values && [values.refusal, values.sample(seededRandom(SEED))];
        }),
        talk: viewer === "public" ? null : game.talk(state, viewer),
      });
      const deceived = new Set<Outsider>();
      atEach(sample, ({ setup, after }) => {
        for (const viewer of outsiders(setup)) {
          const other = kit.scramble(after, viewer, random);
          if (!isDeepStrictEqual(other, after)) deceived.add(viewer);
          assert.deepEqual(
            { viewer, ...shownTo(viewer, other) },
            { viewer, ...shownTo(viewer, after) },
          );
        }
      });
      expect(deceived.size, "viewers for whom scramble changed anything").toBe(max + 1);
    });

    test("notices do not change with what the viewer cannot know", () => {
      assertNoticesKeepSecrets(game, kit);
    });

    test("the check of notices fails if they tell all, or if the kit changes no event", () => {
      const telling: Game = { ...game, notice: (event) => event };
      expect(() => assertNoticesKeepSecrets(telling, kit)).toThrow("deep-equal");
      const idle: Kit = { ...kit, scrambleEvent: (event) => event };
      expect(() => assertNoticesKeepSecrets(game, idle)).toThrow("scrambleEvent changed anything");
    });

    if (!kit.randomAct) return;

    test("an act's refusal does not change with what the seat cannot know", () => {
      atEach(sample, ({ setup, after }) => {
        for (const seat of seatsUpTo(setup.seatCount)) {
          const input = actInput(seat, kit.randomAct?.(after, seat, random));
          const [real, other] = [after, kit.scramble(after, seat, random)].map((state) => {
            const result = decide(game, state, input, random);
            return result.ok || result.reason;
          });
          assert.equal(other, real);
        }
      });
    });
  },
);
