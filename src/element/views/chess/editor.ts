import { css, html } from 'lit';
import { START } from '../../../games/chess/fen.js';
import type { Piece } from '../../../match/board.js';
import type { MatchSnapshot } from '../../../match/snapshot.js';
import { buttons } from '../../chrome/buttons.js';
import type { Frame, PositionEditor, ViewHost } from '../view.js';
import { Cursor } from './cursor.js';
import { drawBoard, pieceName } from './draw-board.js';
import { drawShape } from './pieces.js';
import { squaresIn } from './squares.js';

const LETTERS = { k: 'king', q: 'queen', r: 'rook', b: 'bishop', n: 'knight', p: 'pawn' };
const EMPTY = '.';

function pieceOf(letter: string): Piece | undefined {
  const value = LETTERS[letter.toLowerCase() as 'k'];
  return value ? { role: letter < 'a' ? 'white' : 'black', value } : undefined;
}

const styles = css`
  .palette {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: 3px;
    button {
      min-inline-size: 0;
      min-block-size: 44px;
      padding: 0;
      border: 2px solid transparent;
      border-radius: 8px;
      background: oklch(from var(--board-game-field, #f0dfbf) max(l, 0.76) c h);
      cursor: pointer;
    }
    [aria-pressed='true'] {
      border-color: var(--accent);
      outline: 2px solid var(--accent);
    }
    svg {
      display: block;
      max-block-size: 56px;
      margin: auto;
    }
  }
`;

/** Puts the chosen piece on each square that is clicked. Its whole state is the FEN, legal or not. */
export class ChessEditor implements PositionEditor {
  readonly styles = styles;
  readonly #cursor: Cursor;
  #fen: string;
  #chosen = 'P';

  constructor(
    private readonly host: ViewHost,
    fen: string,
  ) {
    this.#fen = fen;
    this.#cursor = new Cursor(host, (square) => this.#put(square));
  }

  board(frame: Frame) {
    const scene = {
      fields: this.#letters.map(pieceOf),
      flipped: frame.bottom === 'black',
      cursor: this.#cursor.square,
      tints: {},
      marks: [],
      label: this.host.text('chessBoard'),
    };
    return drawBoard(scene, this.host, {
      click: ({ target }) =>
        squaresIn((target as SVGElement).dataset.square ?? '').forEach((square) =>
          this.#put(square),
        ),
      key: (event) => this.#cursor.press(event, frame),
    });
  }

  controls() {
    const { text } = this.host;
    const choice = (letter: string) =>
      html`<button
        aria-label=${pieceName(pieceOf(letter)!, text)}
        aria-pressed=${letter === this.#chosen}
        @click=${() => ((this.#chosen = letter), this.host.redraw())}
      >
        <svg viewBox="0 0 100 100">${drawShape(pieceOf(letter)!, this.host)}</svg>
      </button>`;
    const turn = (side: 'white' | 'black') => ({
      label: text('toPlay', { name: text(side) }),
      pressed: this.#turn === side[0],
      run: () => this.#write(this.#letters, side[0]),
    });
    return html`<div class="palette">${[...'KQRBNPkqrbnp'].map(choice)}</div>
      <p class="aside">${text('chessEditor')}</p>
      ${buttons([turn('white'), turn('black')])}
      ${buttons([
        { label: text('emptyTheBoard'), run: () => this.#write(Array(64).fill(EMPTY)) },
        { label: text('setUpPieces'), run: () => this.#set(START) },
      ])}
      <label
        >FEN<input
          dir="ltr"
          spellcheck="false"
          .value=${this.#fen}
          @input=${({ target }: Event) => this.#set((target as HTMLInputElement).value)}
      /></label>`;
  }

  preview(snapshot: MatchSnapshot): MatchSnapshot {
    return snapshot;
  }

  position(): string {
    return this.#fen;
  }

  get #fields(): string[] {
    return this.#fen.trim().split(/\s+/);
  }

  get #turn(): string {
    return this.#fields[1] ?? 'w';
  }

  get #letters(): string[] {
    const ranks = this.#fields[0]
      .replace(/[1-8]/g, (count) => EMPTY.repeat(Number(count)))
      .split('/');
    return Array.from({ length: 64 }, (_, square) => ranks[square >> 3]?.[square % 8] ?? EMPTY);
  }

  #put(square: number): void {
    const chosen = this.#chosen;
    const before = this.#letters;
    // A side has one king, so a second takes the place of the first.
    const letters = before.map((letter) =>
      letter === chosen && /k/i.test(chosen) ? EMPTY : letter,
    );
    this.#cursor.square = square;
    this.#write(letters.with(square, before[square] === chosen ? EMPTY : chosen));
  }

  /** The rules drop any right to castle that the new board does not allow. */
  #write(letters: string[], turn = this.#turn): void {
    const ranks = letters.join('').match(/.{8}/g)!.join('/');
    this.#set(
      `${ranks.replace(/\.+/g, ({ length }) => String(length))} ${turn} ${this.#fields[2] ?? '-'} - 0 1`,
    );
  }

  #set(fen: string): void {
    this.#fen = fen;
    void this.host.redraw();
  }
}
