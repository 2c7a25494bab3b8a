import 'board-game-element';
