import type { BoardGame } from '../../src/index.js';
import '../../src/index.js';
import { gameById, listGames } from '../catalogue.js';
import { enableCopying, find, onFile, openAsking, setAttributes } from '../controls.js';

const board = find<BoardGame>('board-game');
const form = find<HTMLFormElement>('form');
const games = find<HTMLSelectElement>('[name="game"]');
const fromFile = new Option();

listGames(games);
enableCopying();

form.addEventListener('change', ({ target }) => {
  const { level, tutor } = Object.fromEntries(new FormData(form)) as Record<string, string>;
  const source = gameById(games.value)?.source;
  if (target === games && source) {
    fromFile.remove();
    setAttributes(board, { ...source, 'match-length': '5', players: 'human computer' });
    // A file may have replaced the very game that the attributes still name.
    board.requestUpdate('game', undefined);
  }
  board.setAttribute('level', level);
  board.toggleAttribute('tutor', Boolean(tutor));
});

onFile(async (file) => {
  if (!(await openAsking(board, file))) return;
  fromFile.text = file.name;
  fromFile.value = '';
  games.append(fromFile);
  fromFile.selected = true;
});
