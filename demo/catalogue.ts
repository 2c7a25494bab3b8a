/** A game on show. `source` is the one attribute that chooses it. */
export interface DemoGame {
  id: string;
  title: string;
  blurb: string;
  source: { game: string } | { src: string } | { module: string };
}

const builtIn = (id: string, title: string, blurb: string): DemoGame => ({
  id,
  title,
  blurb,
  source: { game: id },
});

const fromFile = (file: string, title: string, blurb: string): DemoGame => ({
  id: file,
  title,
  blurb,
  source: file.endsWith('.js') ? { module: `games/${file}` } : { src: `games/${file}` },
});

export const BUILT_IN = [
  builtIn(
    'backgammon',
    'Backgammon',
    'Matches with the doubling cube, against a neural net, with hints, a tutor and a review.',
  ),
  builtIn('chess', 'Chess', 'With Chess960, PGN and an engine of its own.'),
  builtIn('checkers', 'Checkers', 'English draughts: a capture is compulsory.'),
  builtIn('reversi', 'Reversi', 'Outflank discs to turn them. The most discs win.'),
  builtIn('four-in-a-row', 'Four in a row', 'Drop discs, and line up four.'),
  builtIn('gomoku', 'Gomoku', 'Five stones in a line.'),
  builtIn('addtraction', 'AddTraction', 'A new tile is worth your neighbours less theirs.'),
  builtIn('tic-tac-toe', 'Tic-tac-toe', 'Three marks in a line.'),
];

export const RULESHEETS = [
  fromFile('pawn-race.kif', 'Pawn race', 'Step forward, take diagonally, reach the far side.'),
  fromFile(
    'lights-out.gdl',
    'Lights out',
    'A press flips a lamp and its neighbours. Clear the board.',
  ),
  fromFile('tic-tac-toe.kif', 'Tic-tac-toe in GDL', 'The first rulesheet of every course.'),
  fromFile('dice-race.kif', 'Dice race', 'Walk two steps, or gamble on a die. First to ten.'),
  fromFile('take-away.hrf', 'Take away', 'Take one to three sticks. The last one wins.'),
];

export const MODULES = [
  fromFile('domineering.js', 'Domineering', 'Red lays dominoes upright, blue flat. Move last.'),
  fromFile('hex.js', 'Hex', 'Join your two edges with a chain of stones. There are no draws.'),
  fromFile(
    'oh-hell.js',
    'Oh Hell',
    'Cards for three. Bid your tricks, and take exactly that many.',
  ),
  fromFile(
    'battleship.js',
    'Battleship',
    'Hide your fleet, and find the other. The computer cannot peek.',
  ),
  fromFile('pig.js', 'Pig', 'Dice for three, with a board that the game draws itself.'),
];

export const GAMES = [...BUILT_IN, ...RULESHEETS, ...MODULES];

export const gameById = (id: unknown) => GAMES.find((game) => game.id === id);

/** Fills a `<select>` with the games, in their groups. */
export function listGames(
  select: HTMLSelectElement,
  groups: Record<string, DemoGame[]> = {
    'Built in': BUILT_IN,
    'GDL rulesheets': RULESHEETS,
    'JavaScript modules': MODULES,
  },
): void {
  for (const [label, games] of Object.entries(groups)) {
    const group = Object.assign(document.createElement('optgroup'), { label });
    group.append(...games.map(({ title, id }) => new Option(title, id)));
    select.append(group);
  }
}
