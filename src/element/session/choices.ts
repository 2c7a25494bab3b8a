// What a visitor chose under New game. It is kept for each game and for each way that an author has
// set the tag up, so that it never overrules another page's attributes, nor a change of these.
import { SHORT_FORMS } from '../../games/registry.js';
import type { GameInfo } from '../../match/game.js';
import { hasControl, type BoardElement } from '../contracts/attributes.js';
import type { Choices } from '../contracts/commands.js';

/** For where storage is blocked. */
const remembered = new Map<string, Choices>();

function keyOf(element: BoardElement, { id, gdl }: GameInfo): string {
  const names = ['level', 'players', 'clock', 'options', 'position', ...SHORT_FORMS];
  const words = (_: string, value: unknown) =>
    value instanceof Object && 'think' in value ? 0 : value;
  const setUp = JSON.stringify([gdl, names.map((name) => Reflect.get(element, name))], words);
  const hash = [...setUp].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)!) >>> 0, 0);
  return `board-game-choices ${id} ${hash}`;
}

export function choicesFor(element: BoardElement, game: GameInfo): Choices {
  if (element.readonly || element.quiz || element.room || !hasControl(element, 'settings'))
    return {};
  const key = keyOf(element, game);
  try {
    return remembered.get(key) ?? JSON.parse(localStorage.getItem(key)!) ?? {};
  } catch {
    return {};
  }
}

export function keepChoices(element: BoardElement, game: GameInfo, choices: Choices): void {
  const key = keyOf(element, game);
  try {
    localStorage.setItem(key, JSON.stringify(choices));
  } catch {
    remembered.set(key, choices);
  }
}

/** By role, from a list in the author's order. */
export function shifted<Item>(items: readonly Item[], count: number, shift = 0): Item[] {
  return Array.from(
    { length: count },
    (_, seat) => items[(seat + count - (shift % count)) % count],
  );
}
