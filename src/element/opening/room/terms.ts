// Between the element's attributes and a room's terms.
import { DEFAULT_GAME } from '../../../games/registry.js';
import { quote } from '../../../match/errors.js';
import type { Terms } from '../../../net/rooms/protocol.js';
import { BUILT_IN_PLAYERS, readPlayerWord } from '../../../players/player-word.js';
import type { Player } from '../../../players/player.js';
import {
  GDL_SCRIPT,
  hasControl,
  type BoardElement,
  type PlayersSetting,
} from '../../contracts/attributes.js';
import { loadRules, type Rules } from '../../session/match-host.js';
import { wordsOf } from '../../session/seats.js';
import { readGameOptions } from '../game-options.js';

const isOneOf = (choice: unknown, names: string[]) =>
  typeof choice === 'string' && names.includes(readPlayerWord(choice).name);

/** A path is on the page's own server, and `http` stands for `ws`. */
export function roomUrl({ room, baseURI }: BoardElement): URL {
  const url = URL.canParse(room!, baseURI) ? new URL(room!, baseURI) : undefined;
  if (url && /^(ws|http)s?:$/.test(url.protocol)) {
    return new URL(url.href.replace(/^http/, 'ws').replace(/#.*/, ''));
  }
  throw new Error(`The attribute room must be like wss://host/rooms/NAME, not ${quote(room)}.`);
}

/** An element that says nothing of a game only joins, so a mistyped link creates no room. */
export function namesAGame(element: BoardElement): boolean {
  const { game, src, module, players } = element;
  const given = element.hasAttribute('game') || (game && game !== DEFAULT_GAME);
  const hasOptions = Object.keys(readGameOptions(element)).some((name) => name !== 'position');
  return Boolean(
    given ||
    src ||
    module ||
    players ||
    element.clock ||
    hasOptions ||
    element.querySelector(GDL_SCRIPT),
  );
}

/** A module stays on the page. The server is told only its id, and must have it already. */
export async function termsOf(element: BoardElement, rules: Rules): Promise<Terms> {
  const players = wordsOf(element.players).map((choice) =>
    isOneOf(choice, ['remote', ...BUILT_IN_PLAYERS]) ? String(choice) : 'human',
  );
  return {
    game: 'id' in rules || 'gdl' in rules ? rules : { id: (await loadRules(rules)).id },
    options: readGameOptions(element),
    players,
    hints: element.hints,
    clock: element.clock || undefined,
    undo: hasControl(element, 'undo') ? undefined : false,
  };
}

/** Who plays a seat that this element holds: a person, unless `players` names a program for it. */
export function ownPlayer(players: PlayersSetting | undefined, seat: number): string | Player {
  const words = wordsOf(players);
  const mayPlay = (choice: unknown) => choice && !isOneOf(choice, ['remote', 'computer']);
  return [words[seat], ...words].find(mayPlay) ?? 'human';
}
