import { quote } from './errors.js';
import type { Game, GameOptions } from './game.js';

/** The state that `options.position` holds as JSON, unless the game reads that text itself. */
export function stateInPosition<State>(game: Game<State>, options: GameOptions): State | undefined {
  const { position = '', ...rest } = options;
  let isRead = false;
  const first = game.initial({
    ...rest,
    get position() {
      isRead = true;
      return position;
    },
  });
  if (isRead && JSON.stringify(first) !== JSON.stringify(game.initial(rest))) return undefined;
  try {
    return shapedLike(first, JSON.parse(position));
  } catch (cause) {
    if (isRead) return undefined;
    const why = (cause as Error).message;
    throw new Error(`${quote(position)} is not a position of ${game.id}: ${why}`, { cause });
  }
}

/** Catches the JSON of another game, and a state with parts that JSON cannot hold. */
function shapedLike<State>(model: State, value: unknown): State {
  const differs = (known: unknown, given: unknown) =>
    known instanceof Object && given !== null && known.constructor !== given?.constructor;
  if (typeof model !== typeof value || value === null || differs(model, value))
    throw new Error('it is another kind of value than a state.');
  const members = model?.constructor === Object ? Object.entries(model) : [];
  const odd = members.find(([key, known]) => differs(known, (value as never)[key]));
  if (odd) throw new Error(`its "${odd[0]}" is missing, or of another kind.`);
  if (members.length > 0 && !members.some(([key]) => key in (value as object)))
    throw new Error(`it has no "${members[0][0]}".`);
  return value as State;
}
