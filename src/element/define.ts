import { BoardGame } from './board-game.js';

// There may be no DOM, as on a server, or another copy of this script may have come first.
if (globalThis.customElements && !customElements.get('board-game')) {
  customElements.define('board-game', BoardGame);
}
