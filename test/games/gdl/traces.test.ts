import { expect, it } from 'vitest';
import { gdlGame } from '../../../src/games/gdl/game.js';
import { describeReference, readReference } from '../../reference-data.js';
import { corpusSheet, referenceNames } from './sheets.js';

const sorted = (texts) => [...texts].sort();

describeReference("ggp-base's playouts", () => {
  it.each(referenceNames('gdl/traces', '.json.gz'))('%s is reproduced', (name) => {
    const trace = JSON.parse(readReference(`gdl/traces/${name}.json.gz`));
    const game = gdlGame(corpusSheet(name));
    expect(game.roles).toEqual(trace.roles);
    expect(game.initial({}).facts).toEqual(sorted(trace.initial));
    for (const { steps, terminal, final, goals } of trace.playouts) {
      let state = game.initial({});
      for (const { legal, moves } of steps) {
        expect(game.roles.map((role) => game.legal(state, role))).toEqual(legal.map(sorted));
        state = game.next(state, ...moves);
      }
      expect(state.facts).toEqual(sorted(final));
      const scores = game.scores(state);
      expect(scores !== undefined).toBe(terminal);
      game.roles.forEach((role, seat) => {
        if (terminal && goals[seat] !== null) expect(scores[role]).toBe(goals[seat]);
      });
    }
  });
});

describeReference("Gamemaster's playouts", () => {
  it.each(referenceNames('gdl/gamemaster', '.hrf'))('%s is reproduced', (name) => {
    const trace = JSON.parse(readReference(`gdl/gamemaster/${name}.trace.json`));
    const game = gdlGame(readReference(`gdl/gamemaster/${name}.hrf`));
    expect(game.roles).toEqual(trace.roles);
    expect(game.initial({}).facts).toEqual(sorted(trace.initial));
    for (const { steps, final } of trace.playouts) {
      let state = game.initial({});
      for (const { control, legal, move } of steps) {
        const expected = game.roles.map((role) => (role === control ? sorted(legal) : []));
        expect(game.roles.map((role) => game.legal(state, role))).toEqual(expected);
        state = game.next(state, move);
      }
      expect(state.facts).toEqual(sorted(final.state));
      const scores = game.scores(state);
      expect(scores && Object.values(scores)).toEqual(final.terminal ? final.goals : undefined);
    }
  });
});
