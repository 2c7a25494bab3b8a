import { BoardGame } from './element/board-game.js';
import './element/define.js';
import type { BoardGameEventMap } from './element/contracts/events.js';

export { BoardGame };
export { registerPlayer, registerText } from './element/registry.js';

export type { BoardGameEventMap, Verdict } from './element/contracts/events.js';
export type { PlayerFactory } from './element/registry.js';
export type { Chances, DoublingEquities } from './games/registry.js';
export type { FileContent, PlayersSetting } from './element/contracts/attributes.js';
export type { ChessWord, ViewWord } from './element/views/registry.js';
export type { TextKey, TextKeys, TextTable } from './element/text/keys.js';
export type { Theme } from './element/chrome/themes.js';
export type { Judgement, Level } from './search/analyst.js';
export type { EventOf, MatchEvent, Outcome } from './match/events.js';
export type { Game } from './match/game.js';
export type { MatchSnapshot } from './match/snapshot.js';
export type { MatchView, Player } from './players/player.js';

declare global {
  interface HTMLElementTagNameMap {
    'board-game': BoardGame;
  }
  // The events bubble, so they can be heard on any element and on the document.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends BoardGameEventMap {}
}
