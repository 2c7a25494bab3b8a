import type { Board, Spot } from '../../match/board.js';
import type { Game, Scores } from '../../match/game.js';

/** Longer than any position of a grid game, however it is spaced. */
const MAX_POSITION_LENGTH = 5000;

export const DIRECTIONS = [-1, 0, 1]
  .flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })))
  .filter(({ x, y }) => x !== 0 || y !== 0);

/** A board's fields, numbered row by row from the top left. */
export class Fields {
  readonly all: readonly number[];

  constructor(
    readonly width: number,
    readonly height = width,
  ) {
    this.all = [...Array(width * height).keys()];
  }

  /** The part of a `Board` that says what shape it has. */
  get shape(): Pick<Board, 'width' | 'height' | 'rows'> {
    const { width, height } = this;
    return { width, height, rows: Array.from({ length: height }, (_, y) => String(y + 1)) };
  }

  spotOf(field: number): Spot {
    return { x: field % this.width, y: Math.floor(field / this.width) };
  }

  at(x: number, y: number): number | undefined {
    const inside = x >= 0 && x < this.width && y >= 0 && y < this.height;
    return inside ? y * this.width + x : undefined;
  }

  /** The fields from `field` to the edge, without `field` itself. */
  ray(field: number, step: Spot): number[] {
    const { x, y } = this.spotOf(field);
    const next = this.at(x + step.x, y + step.y);
    return next === undefined ? [] : [next, ...this.ray(next, step)];
  }

  /** The longest straight run through `field` of fields that `belong`, from end to end. */
  runThrough(field: number, belongs: (field: number) => boolean): number[] {
    const stretch = (step: Spot) => {
      const ray = this.ray(field, step);
      const end = ray.findIndex((next) => !belongs(next));
      return end < 0 ? ray : ray.slice(0, end);
    };
    return DIRECTIONS.slice(0, 4)
      .map(({ x, y }) => [...stretch({ x, y }).reverse(), field, ...stretch({ x: -x, y: -y })])
      .reduce((longest, run) => (run.length > longest.length ? run : longest));
  }
}

/** 1 for a win, 0 for a loss and a half each for a draw. */
export function winScores(roles: readonly string[], winner?: number): Scores {
  const scoreOf = (seat: number) => (winner === undefined ? 0.5 : Number(seat === winner));
  return Object.fromEntries(roles.map((role, seat) => [role, scoreOf(seat)]));
}

export function checkPosition(position: string): string {
  if (position.length > MAX_POSITION_LENGTH) throw new Error('That is too long to be a position.');
  return position.trim();
}

/** Plays the actions of a position that is given as a list of them. */
export function playThrough<State>(
  game: Game<State>,
  state: State,
  actions: readonly string[],
): State {
  return actions.reduce((before, text, index) => {
    try {
      if (game.scores(before)) throw new Error('The game is already over.');
      const role = game.roles.find((role) => game.legal(before, role).length > 0)!;
      return game.next(before, game.readAction!(before, role, text));
    } catch (cause) {
      throw new Error(`Move ${index + 1} of the position: ${(cause as Error).message}`, { cause });
    }
  }, state);
}
