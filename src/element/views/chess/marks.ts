import type { Frame } from '../view.js';
import { squareAt, squaresIn } from './squares.js';

/** An arrow, or a ring where both ends are one square. `colour` is PGN's letter for it. */
export interface Mark {
  from: number;
  to: number;
  colour?: string;
}

function markOf(squares: number[], colour?: string): Mark[] {
  return squares.length > 0 ? [{ from: squares[0], to: squares.at(-1)!, colour }] : [];
}

/** Those of a hint or of `arrows`, and those that the last move's comment draws by `[%cal]` and `[%csl]`. */
export function marksIn({ snapshot, arrows }: Frame): Mark[] {
  const asked = arrows.flatMap(({ role, action }) => {
    try {
      const move = snapshot.rules!.readAction!(snapshot.state, role, action);
      return markOf(snapshot.clicks(role, move)!.map(squareAt));
    } catch {
      return markOf(squaresIn(action));
    }
  });
  const comment = (snapshot.step?.events ?? [snapshot.at(0).event])
    .map((event) => event.comment)
    .join();
  const words = [...comment.matchAll(/\[%c[as]l\s([^[\]]*)\]/g)].flatMap(([, list]) =>
    list.split(','),
  );
  return [...asked, ...words.flatMap((word) => markOf(squaresIn(word), word.trim()[0]))];
}

/** Drawing a mark again takes it away. */
export function toggled(marks: readonly Mark[], mark: Mark): Mark[] {
  const others = marks.filter(({ from, to }) => from !== mark.from || to !== mark.to);
  return others.length < marks.length ? others : [...marks, mark];
}
