import { html, nothing } from 'lit';
import { positionOf, type ChessState } from '../../../games/chess/rules.js';
import type { Spot } from '../../../match/board.js';
import type { MatchSnapshot } from '../../../match/snapshot.js';
import { changeIn, lastMarked } from '../grid/change.js';
import { displacementIn } from '../grid/moving/displacement.js';
import type { Frame, Prompt, View, ViewHost } from '../view.js';
import { Cursor } from './cursor.js';
import { drawBoard, pieceName, type Scene } from './draw-board.js';
import { Hand } from './hand.js';
import { marksIn, toggled, type Mark } from './marks.js';
import { drawShape } from './pieces.js';
import { cornerOf, nameOf, placeOf, squareAt, SQUARES, squaresIn, squareUnder } from './squares.js';
import { styles } from './styles.js';
import './words.js';

const SLIDE_MS = 220;
/** In the drawing's units. A press that moves less than this is a click. */
const SLOP = 12;
const PROMOTIONS = { Q: 'queen', R: 'rook', B: 'bishop', N: 'knight' };

interface Press {
  from: number;
  start: Spot;
  /** The right button draws a mark. */
  draws: boolean;
  /** The piece was already picked, so a click puts it down. */
  wasPicked: boolean;
  place?: Spot;
}

class ChessView implements View<ChessState> {
  readonly styles = styles;
  readonly #hand = new Hand();
  readonly #cursor: Cursor;
  #frame!: Frame<ChessState>;
  #press?: Press;
  #drawn: Mark[] = [];
  /** The state in which a piece was carried to its square, so that it need not slide there. */
  #carriedIn?: ChessState;

  constructor(private readonly host: ViewHost) {
    this.#cursor = new Cursor(host, (square) => this.#choose(square));
  }

  render(frame: Frame<ChessState>) {
    if (frame.snapshot.state !== this.#frame?.snapshot.state) this.#drawn = [];
    this.#hand.follow((this.#frame = frame));
    const on = { pointer: this.#onPointer, click: this.#onClick, key: this.#onKey };
    return html`<div class="chess-box">
      ${drawBoard(this.#scene(frame), this.host, on)} ${this.#picker(frame)}
    </div>`;
  }

  async enter(frame: Frame<ChessState>, previous: MatchSnapshot<ChessState>, signal: AbortSignal) {
    const { snapshot, pace } = frame;
    if (pace === 0 || snapshot.event.type !== 'move' || previous.state === this.#carriedIn) return;
    if (snapshot.event.index < previous.event.index) return;
    await this.host.redraw();
    const slides = displacementIn(changeIn(snapshot)).slides.flatMap((path) => {
      const [from, to] = path.map((spot) => cornerOf(squareAt(spot), this.#isFlipped));
      const piece = this.host.root.querySelector(`.piece[data-on="${nameOf(squareAt(path[1]))}"]`);
      const frames = { translate: [`${from.x - to.x}px ${from.y - to.y}px`, '0 0'] };
      return piece?.animate(frames, { duration: SLIDE_MS * pace, easing: 'ease-in-out' }) ?? [];
    });
    const finish = () => slides.forEach((slide) => slide.finish());
    if (signal.aborted) finish();
    signal.addEventListener('abort', finish);
    await Promise.allSettled(slides.map(({ finished }) => finished));
    signal.removeEventListener('abort', finish);
  }

  prompt({ actor, nameOf: playerOf, snapshot }: Frame<ChessState>): Prompt | undefined {
    const { text } = this.host;
    if (this.#hand.promotions.length > 0) return { text: text('promote') };
    const isCheck = actor && positionOf(snapshot.state).inCheck;
    return isCheck ? { text: text('inCheck', { name: playerOf(actor) }) } : undefined;
  }

  describe({ snapshot }: Frame<ChessState>): string {
    const places = new Map<string, string[]>();
    snapshot.board!.fields.forEach((piece, square) => {
      const name = piece && pieceName(piece, this.host.text);
      if (name) places.set(name, [...(places.get(name) ?? []), nameOf(square)]);
    });
    return [...places]
      .map(([name, squares]) => `${name}: ${squares.join(', ')}.`)
      .sort()
      .join(' ');
  }

  async editor({ snapshot }: Frame<ChessState>) {
    return new (await import('./editor.js')).ChessEditor(this.host, snapshot.position);
  }

  key({ key }: KeyboardEvent): boolean {
    const { picked, premove, promotions } = this.#hand;
    if (key !== 'Escape' || (picked === undefined && !premove && !promotions[0])) return false;
    this.#hand.drop();
    void this.host.redraw();
    return true;
  }

  get #isFlipped(): boolean {
    return this.#frame.bottom === 'black';
  }

  #scene(frame: Frame<ChessState>): Scene {
    const { snapshot, readonly } = frame;
    const { fields } = snapshot.board!;
    const { turn, inCheck } = positionOf(snapshot.state);
    const isMoversKing = (square: number) =>
      fields[square]?.value === 'king' && fields[square].role === snapshot.roles[turn];
    const [hand, press] = [this.#hand, this.#press];
    const label = this.host.text('chessBoard');
    return {
      fields,
      flipped: this.#isFlipped,
      cursor: readonly ? undefined : this.#cursor.square,
      tints: {
        last: lastMarked(snapshot)
          .map(squareAt)
          .slice(0, snapshot.step?.actions[0]?.role ? 2 : 0),
        picked: [hand.picked, hand.promotions[0]?.from],
        premove: hand.premove ?? [],
        check: inCheck ? SQUARES.filter(isMoversKing) : [],
        target: hand.targets,
        movable: SQUARES.filter((square) => hand.holds(square)),
      },
      marks: [...marksIn(frame), ...this.#drawn],
      carried:
        press?.place && hand.picked === press.from
          ? { from: press.from, place: press.place }
          : undefined,
      label: readonly ? `${label}. ${this.describe(frame)}` : label,
    };
  }

  #picker({ actor: role, act }: Frame<ChessState>) {
    const { promotions } = this.#hand;
    const { text } = this.host;
    if (promotions.length === 0) return nothing;
    const choices = Object.entries(PROMOTIONS).map(([letter, value]) => {
      const { action } = promotions.find((move) => move.action.includes(`=${letter}`))!;
      const piece = { role, value };
      return html`<button
        aria-label=${text(`chess.${value as 'queen'}`)}
        @click=${() => act(action)}
      >
        <svg viewBox="0 0 100 100">${drawShape(piece, this.host)}</svg>
      </button>`;
    });
    return html`<div class="promotion" part="promotion" role="group" aria-label=${text('promote')}>
      ${choices}
    </div>`;
  }

  async #choose(square: number): Promise<void> {
    const [hand, { host }] = [this.#hand, this];
    this.#cursor.square = square;
    this.#drawn = [];
    hand.choose(square);
    const places = [...new Set(hand.targets)].map(nameOf).join(', ');
    if (places) host.announce(host.text('pickedUp', { place: nameOf(square), places }));
    await host.redraw();
    host.root.querySelector<HTMLElement>('.promotion button')?.focus({ preventScroll: true });
  }

  readonly #onPointer = (event: PointerEvent): void => {
    const place = placeOf(event);
    const square = squareUnder(place, this.#isFlipped);
    const press = this.#press;
    if (event.type === 'pointerdown') return this.#begin(event, place, square);
    if (!press) return;
    if (event.type !== 'pointermove') this.#press = undefined;
    else if (
      !press.draws &&
      (press.place || Math.hypot(place.x - press.start.x, place.y - press.start.y) > SLOP)
    )
      press.place = place;
    if (event.type === 'pointerup' && square !== undefined) this.#release(press, square);
    void this.host.redraw();
  };

  #begin(event: PointerEvent, start: Spot, from: number | undefined): void {
    if (from === undefined || !event.isPrimary || event.button === 1) return;
    const draws = event.button === 2;
    const wasPicked = this.#hand.picked === from;
    if (draws) this.#hand.drop();
    else if (!wasPicked) void this.#choose(from);
    this.#press =
      draws || this.#hand.picked === from ? { from, start, draws, wasPicked } : undefined;
    if (this.#press) (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  #release({ from, draws, wasPicked, place }: Press, to: number): void {
    if (draws) this.#drawn = toggled(this.#drawn, { from, to });
    else if (this.#hand.picked === from && (to !== from || (wasPicked && !place))) {
      this.#carriedIn = to === from ? undefined : this.#frame.snapshot.state;
      void this.#choose(to);
    }
  }

  /** A click without a pointer comes from assistive technology. */
  readonly #onClick = ({ target, detail }: MouseEvent): void => {
    const [square] = squaresIn((target as SVGElement).dataset.square ?? '');
    if (detail === 0 && square !== undefined) void this.#choose(square);
  };

  readonly #onKey = (event: KeyboardEvent): void => this.#cursor.press(event, this.#frame);
}

export default (host: ViewHost): View<ChessState> => new ChessView(host);
