import { join } from 'node:path';
import { layoutKey, moveChecker } from '../../../src/games/backgammon/checkers.js';
import { legalPlays } from '../../../src/games/backgammon/plays.js';
import { opponent, type BackgammonState } from '../../../src/games/backgammon/state.js';
import { Peer } from '../peer.js';

const MARK = /^ANSWER /;

/** GNU Backgammon in a process of its own, with its default move filters and pruning nets. */
export class Gnubg {
  /** Its own processor time for the latest answer. */
  lastMs = 0;

  private readonly peer: Peer;

  constructor(program: string) {
    this.peer = new Peer(program, ['-t', '-q', '-r', '-p', join(import.meta.dirname, 'gnubg.py')]);
  }

  /** Its action in a money game. */
  async choose(state: BackgammonState, plies: number): Promise<string> {
    const { phase, cube, checkers } = state;
    if (!('side' in phase)) throw new Error(`Nobody acts in the phase "${phase.kind}".`);
    const { side } = phase;
    const question = {
      plies,
      board: [checkers[opponent(side)].slice(1), checkers[side].slice(1)],
      cube: cube.value,
      owner: cube.owner === null ? -1 : Number(cube.owner === side),
    };
    if (phase.kind !== 'moving') {
      const [noDouble, take, pass] = await this.ask(question);
      if (phase.kind === 'doubled') return take <= pass ? 'take' : 'drop';
      return Math.min(take, pass) > noDouble ? 'double' : 'roll';
    }

    const plays = legalPlays(checkers, side, phase.dice);
    if (plays.length === 1) return plays[0].notation;
    const points = await this.ask({ ...question, dice: phase.dice });
    let after = checkers;
    for (let i = 0; points[i] > 0; i += 2) {
      after = moveChecker(after, side, points[i], Math.max(points[i + 1], 0));
    }
    return plays.find((play) => layoutKey(play.checkers) === layoutKey(after))!.notation;
  }

  close(): void {
    this.peer.close();
  }

  private async ask(question: object): Promise<number[]> {
    const line = await this.peer.ask(JSON.stringify(question), MARK);
    const [answer, ms] = JSON.parse(line.replace(MARK, ''));
    this.lastMs = ms;
    return answer;
  }
}
