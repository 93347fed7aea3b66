// When bots move, at a live table and in a playout alike. A plan stands until its bot sees more.

import { planAlliance } from "../alliances/bots";
import type { AllianceAct } from "../alliances/events";
import type { AllianceView } from "../alliances/view";
import { planFor, situationOf } from "./bot";
import type { Move } from "../decide";
import type { Game, GameTypes } from "../game";
import type { Match } from "../match";
import type { Prompt } from "../prompt";
import type { Random } from "../random";
import { atSeat, seatsUpTo, type Seat } from "../seat";

export type BotCommand =
  { type: "move"; seat: Seat; move: Move } | { type: "alliance"; seat: Seat; act: AllianceAct };

export interface BotTurn {
  at: number;
  body: BotCommand;
  /** The bot is leaving time for others, rather than thinking. */
  patient?: boolean;
}

/** Each plan is kept with what its bot had seen when it made it. */
interface Plans {
  move?: { notices: number; prompts: Prompt[]; allies: Seat[]; turn: BotTurn | null };
  alliance?: { alliances: AllianceView[]; open: boolean; round: number; turn: BotTurn | null };
}

export class BotSchedule<T extends GameTypes = GameTypes> {
  private readonly plans = new Map<Seat, Plans>();

  constructor(
    private readonly game: Game<T>,
    private readonly match: Match<T>,
    private readonly random: Random,
  ) {}

  /**
   * Every planned move. `styles` has one entry per seat, which is null where a person sits. A
   * patient wait is stretched just as the table's timers are.
   */
  turns(styles: readonly (string | null)[], now: number, stretch = 1): BotTurn[] {
    const turns: BotTurn[] = [];
    styles.forEach((style, index) => {
      const seat = index + 1;
      if (style === null) return void this.plans.delete(seat);
      const plans = this.plans.get(seat) ?? {};
      this.plans.set(seat, plans);
      plans.move = this.move(plans.move, seat, style, now, stretch);
      if (plans.move.turn) turns.push(plans.move.turn);
      // Whom a person allies with is for them to say when they are back.
      if (this.match.standIns.includes(seat)) return;
      plans.alliance = this.alliance(plans.alliance, seat, style, now);
      if (plans.alliance.turn) turns.push(plans.alliance.turn);
    });
    return turns;
  }

  /** Call it once a turn has been taken, so that its bot thinks afresh whatever came of it. */
  complete({ type, seat }: BotCommand): void {
    delete this.plans.get(seat)?.[type];
  }

  clear(): void {
    this.plans.clear();
  }

  private move(
    kept: Plans["move"],
    seat: Seat,
    style: string,
    now: number,
    stretch: number,
  ): Required<Plans>["move"] {
    const { game, match, random } = this;
    const notices = atSeat(match.histories, seat).length;
    const prompts = game.prompts(match.state, seat);
    const allies = atSeat(match.allies, seat);
    const stillAsked = kept && alike(kept.prompts, prompts, (a, b) => a.id === b?.id);
    if (stillAsked && kept.notices === notices && alike(kept.allies, allies, Object.is))
      return kept;
    const plan = planFor(game, match, seat, style, random);
    // News may change a bot's answer, but must not put it off, or a busy table would stall it.
    // Nor must a further prompt, or a stream of offers would run out its time.
    const stillOwing = kept?.prompts.some(({ id }) => prompts.some((open) => open.id === id));
    const dueAt = (stillAsked || stillOwing) && !plan?.patient ? kept?.turn?.at : undefined;
    const turn: BotTurn | null = plan && {
      at: Math.min(dueAt ?? Infinity, now + plan.thinkMs * (plan.patient ? stretch : 1)),
      body: { type: "move", seat, move: plan.move },
      patient: plan.patient,
    };
    return { notices, prompts, allies, turn };
  }

  /** An idle bot thinks about alliances once a round, and whenever those that it can see change. */
  private alliance(
    kept: Plans["alliance"],
    seat: Seat,
    style: string,
    now: number,
  ): Required<Plans>["alliance"] {
    const { game, match, random } = this;
    const { round, talk, seatCount } = match.actor(seat);
    const alliances = match.alliances.view(seat);
    if (kept?.alliances === alliances && kept.open === talk.open)
      if (kept.turn || kept.round === round) return kept;

    const ally = game.bots[style]?.ally;
    let regard: number[] | undefined;
    const plan = planAlliance({
      seat,
      seatCount,
      round,
      talk,
      keenness: ally?.keenness ?? 0,
      secrecy: ally?.secrecy ?? 0,
      alliances,
      approaches: match.alliances.state.approaches.filter(({ from }) => from === seat),
      regard: () =>
        (regard ??=
          ally?.regard(situationOf(game, match, seat, random)) ??
          seatsUpTo(seatCount).map(() => 0)),
      random,
    });
    const turn: BotTurn | null = plan && {
      at: now + plan.thinkMs,
      body: { type: "alliance", seat, act: plan.act },
    };
    return { alliances, open: talk.open, round, turn };
  }
}

function alike<Item>(a: Item[], b: Item[], same: (a: Item, b?: Item) => boolean): boolean {
  return a.length === b.length && a.every((item, index) => same(item, b[index]));
}
