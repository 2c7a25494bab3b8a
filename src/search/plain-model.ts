import type { Game } from '../match/game.js';
import { endlessPlayout, LONGEST_PLAYOUT } from './model.js';
import type { Successor, SearchModel, Position } from './model.js';
import { pick, type Random } from '../match/random.js';
import { weightedOutcome } from '../match/weights.js';
import type { Slices } from '../match/slices.js';
import { stateKey } from './state-key.js';

interface PlainPosition<State> extends Position {
  state: State;
  actions: (readonly string[])[];
}

/** The model that every game has: it asks the game's own rules, one transition at a time. */
export function plainModel<State>(game: Game<State>): SearchModel<State, PlainPosition<State>> {
  const { roles } = game;

  function scoresOf(state: State): number[] | undefined {
    const scores = game.scores(state);
    return scores && roles.map((role) => scores[role] ?? 0);
  }

  function enter(state: State): PlainPosition<State> {
    const scores = scoresOf(state);
    const chance = scores ? undefined : game.chance?.(state);
    const outcomes = Object.entries(chance ?? {}).filter(([, weight]) => weight > 0);
    const actions = roles.map((role) => (scores || chance ? [] : game.legal(state, role)));
    actions.push(outcomes.map(([outcome]) => outcome));
    const choices = actions.map(({ length }) => length);
    if (!scores && !choices.some(Boolean)) throw noAction(game);
    const weights = chance && outcomes.map(([, weight]) => weight);
    return {
      key: stateKey(state),
      choices,
      weights,
      scores,
      state,
      actions,
    };
  }

  async function playOut(state: State, slices: Slices, random: Random, mayCut: boolean) {
    for (let steps = 0, turns = 0; turns < LONGEST_PLAYOUT; turns++) {
      const scores = scoresOf(state);
      if (scores) return { scores, steps };
      if (turns % 4 === 3 && slices.due) {
        if (mayCut && slices.expired) break;
        await slices.rest();
      }
      const chance = game.chance?.(state);
      const actions = chance ? [weightedOutcome(chance, random())] : [];
      for (const role of chance ? [] : roles) {
        const legal = game.legal(state, role);
        if (legal.length > 0) actions.push(pick(legal, random));
      }
      if (actions.length === 0) throw noAction(game);
      if (!chance) steps++;
      state = game.next(state, ...actions);
    }
    return undefined;
  }

  return {
    width: 1,
    enter,
    action: ({ actions }, seat, choice) => actions[seat][choice],

    async advance(transitions, slices, random) {
      const successors: Successor<PlainPosition<State>>[] = [];
      for (const { from, picks } of transitions) {
        const actions = from.actions.flatMap((legal, seat) => legal[picks[seat]] ?? []);
        const position = enter(game.next(from.state, ...actions));
        const result = random && (await playOut(position.state, slices, random, true));
        successors.push({ position, playout: result?.scores });
      }
      return successors;
    },

    async simulate({ state }, slices, random) {
      const tally = { playouts: 0, steps: 0, scores: roles.map(() => 0) };
      do {
        if (slices.due) await slices.rest();
        const result = await playOut(state, slices, random, false);
        if (!result) throw endlessPlayout();
        tally.playouts++;
        tally.steps += result.steps;
        result.scores.forEach((score, seat) => (tally.scores[seat] += score));
      } while (!slices.expired);
      return tally;
    },
  };
}

const noAction = ({ id }: { id: string }) =>
  new Error(`In the game "${id}" no role has a legal action, although the game is not over.`);
