// Between the element's attributes and a room's terms.
import { quote } from '../../../match/errors.js';
import type { Terms } from '../../../net/rooms/protocol.js';
import type { Player } from '../../../players/player.js';
import type { BoardGame } from '../../board-game.js';
import { wordsOf, type PlayersSetting } from '../../session/seats.js';
import { GDL_SCRIPT, readMatchOptions } from '../../contracts/attributes.js';
import { loadRules, type Rules } from '../../session/match-host.js';

const isWord = (choice: unknown, pattern: RegExp) =>
  typeof choice === 'string' && pattern.test(choice);

/** A path is on the page's own server, and `http` stands for `ws`. */
export function roomUrl({ room, baseURI }: BoardGame): URL {
  const url = URL.canParse(room!, baseURI) ? new URL(room!, baseURI) : undefined;
  if (url && /^(ws|http)s?:$/.test(url.protocol)) {
    return new URL(url.href.replace(/^http/, 'ws').replace(/#.*/, ''));
  }
  throw new Error(`The attribute room must be like wss://host/rooms/NAME, not ${quote(room)}.`);
}

/** An element that says nothing of a game only joins, so a mistyped link creates no room. */
export function namesAGame(element: BoardGame): boolean {
  const { game, src, module, players, matchLength } = element;
  const given = element.hasAttribute('game') || (game && game !== 'backgammon');
  return Boolean(
    given || src || module || players || matchLength || element.querySelector(GDL_SCRIPT),
  );
}

/** A module stays on the page. The server is told only its id, and must have it already. */
export async function termsOf(element: BoardGame, rules: Rules): Promise<Terms> {
  const { matchLength, games, jacoby, position } = readMatchOptions(element);
  const players = wordsOf(element.players).map((choice) =>
    isWord(choice, /^(remote|legal|random|computer(:.*)?)$/i) ? String(choice) : 'human',
  );
  return {
    game: 'id' in rules || 'gdl' in rules ? rules : { id: (await loadRules(rules)).id },
    options: { matchLength, games, jacoby, position },
    players,
    hints: element.hints,
  };
}

/** Who plays a seat that this element holds: a person, unless `players` names a program for it. */
export function ownPlayer(players: PlayersSetting | undefined, seat: number): string | Player {
  const words = wordsOf(players);
  const mayPlay = (choice: unknown) => choice && !isWord(choice, /^(remote|computer(:.*)?)$/i);
  return [words[seat], ...words].find(mayPlay) ?? 'human';
}
