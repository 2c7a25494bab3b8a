import { css, html, nothing, svg } from 'lit';
import { live } from 'lit/directives/live.js';
import {
  checkersOn,
  layoutFor,
  mirror,
  startingLayout,
} from '../../../games/backgammon/checkers.js';
import { beginTurn, CENTRED_CUBE } from '../../../games/backgammon/rules.js';
import {
  BAR,
  CHECKERS,
  OFF,
  opponent,
  ROLES,
  turnOf,
  type BackgammonState,
  type Side,
} from '../../../games/backgammon/state.js';
import { makeXgid } from '../../../games/backgammon/xgid.js';
import type { MatchSnapshot } from '../../../match/snapshot.js';
import { buttons } from '../../chrome/buttons.js';
import type { Frame, PositionEditor, ViewHost } from '../view.js';
import { drawBoard, drawNumbers, shading } from './draw-board.js';
import { definePictures, drawCheckers, drawCube, drawDice } from './draw-pieces.js';
import { editorFields } from './editor-fields.js';
import { geometryOf, RADIUS, stackLimit, type Geometry } from './geometry.js';
import { placeOf } from './pointer.js';
import { cubeOf } from './scene.js';
import { Speech } from './speech.js';
import './study-words.js';

const styles = css`
  .backgammon.editing {
    cursor: cell;
    outline: none;
  }
  .backgammon.editing:focus-visible .stop {
    fill: rgb(255 255 255 / 0.14);
    stroke: #fff;
    stroke-width: 4;
  }
  .backgammon.editing .stop {
    cursor: inherit;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5em;
    align-items: end;
  }
  .fields .whole {
    grid-column: 1 / -1;
  }
  .fields .flag {
    display: flex;
    gap: 0.5em;
    align-items: center;
    min-block-size: 44px;
  }
`;

/** Places one side's checkers at a time, by tapping the height that a stack should have. */
export class BackgammonEditor implements PositionEditor {
  readonly styles = styles;
  #state: BackgammonState;
  #side: Side = 0;
  #cursor = 6;

  constructor(
    private readonly host: ViewHost,
    start: BackgammonState,
  ) {
    const turn = turnOf(start);
    if (start.crawford) start = { ...start, cube: CENTRED_CUBE };
    if (turn.kind === 'over')
      this.#state = beginTurn({ ...start, score: [0, 0], crawford: false }, 0);
    else
      this.#state =
        turn.kind === 'moving'
          ? { ...start, phase: turn }
          : beginTurn(start, 'side' in turn ? turn.side : 0);
  }

  position(): string {
    return makeXgid(this.#state);
  }

  preview(snapshot: MatchSnapshot): MatchSnapshot {
    return snapshot.withState(this.#state);
  }

  board(frame: Frame) {
    const geometry = geometryOf(frame);
    const { phase, checkers } = this.#state;
    const cube = cubeOf(this.#state, geometry);
    const { x, y, width, height } = geometry.area(this.#side, this.#cursor);
    const dice =
      phase.kind === 'moving' &&
      drawDice(
        phase.dice.map((face) => ({ face, side: phase.side, spent: false })),
        geometry.rightHand(phase.side),
      );
    return html`<svg
      class="backgammon editing"
      part="board"
      viewBox=${geometry.viewBox}
      role="application"
      tabindex="0"
      aria-label=${this.host.text('backgammonBoard')}
      aria-description=${this.host.text('editorKeys')}
      @click=${(event: MouseEvent) => this.#tap(event, geometry)}
      @keydown=${(event: KeyboardEvent) => this.#key(event, frame)}
    >
      ${shading} ${definePictures(this.host)} ${drawBoard(geometry)}
      ${drawNumbers(geometry, this.#side)} ${drawCheckers(geometry, checkers)} ${dice || nothing}
      ${cube ? drawCube(cube.value, cube.place, cube.offered) : nothing}
      ${svg`<rect class="stop" x=${x + 2} y=${y + 3} width=${width - 4} height=${height - 6} rx="10" />`}
    </svg>`;
  }

  controls(frame: Frame) {
    const { text } = this.host;
    const sides = ROLES.map((role, side) => ({
      label: frame.nameOf(role),
      pressed: side === this.#side,
      run: () => {
        this.#side = side as Side;
        this.#change({});
      },
    }));
    const layouts = [
      {
        label: text('clearBoard'),
        run: () => this.#change({ checkers: [checkersOn({}), checkersOn({})] }),
      },
      {
        label: text('startingPosition'),
        run: () => this.#change({ checkers: startingLayout(this.#state) }),
      },
    ];
    return html`<p class="aside">${text('editorKeys')}</p>
      ${buttons(sides)} ${buttons(layouts)}
      <div class="fields">
        ${editorFields(this.#state, text, frame.nameOf, (change) => this.#change(change))}
        <label class="whole"
          >XGID<input readonly dir="ltr" .value=${live(this.position())}
        /></label>
      </div>`;
  }

  #change(change: Partial<BackgammonState>): void {
    this.#state = { ...this.#state, ...change };
    void this.host.redraw();
  }

  #tap(event: MouseEvent, geometry: Geometry): void {
    const place = placeOf(event);
    const point = geometry.pointAt(this.#side, place);
    if (point === undefined || point === OFF) return;
    const { y, way } = geometry.base(this.#side, point);
    const height = Math.ceil(((place.y - y) * way) / (2 * RADIUS + 0.5));
    const count = this.#state.checkers[this.#side][point];
    // Past the last checker drawn, each tap adds one.
    const wanted = height > stackLimit(point) ? Math.max(count, stackLimit(point)) + 1 : height;
    this.#stack(point, wanted === Math.min(count, stackLimit(point)) ? count - 1 : wanted);
  }

  #key(event: KeyboardEvent, frame: Frame): void {
    const count = this.#state.checkers[this.#side][this.#cursor];
    const move = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
    const add = { '+': 1, '=': 1, Enter: 1, ' ': 1, '-': -1, Backspace: -1 }[event.key];
    if (event.ctrlKey || event.metaKey || !(move ?? add)) return;
    event.preventDefault();
    if (move) this.#cursor = ((this.#cursor + move + BAR - 1) % BAR) + 1;
    else this.#stack(this.#cursor, count + add!);
    const speech = new Speech(this.host.text, frame.nameOf);
    this.host.announce(speech.spot(this.#state.checkers, this.#side, this.#cursor));
  }

  /** A stack takes its checkers from those that are off, and clears the other side's away. */
  #stack(point: number, wanted: number): void {
    const { checkers } = this.#state;
    const side = this.#side;
    const count = Math.min(
      Math.max(wanted, 0),
      checkers[side][point] + checkers[side][OFF],
      CHECKERS,
    );
    const theirs = checkers[opponent(side)];
    const cleared =
      point === BAR || count === 0 ? theirs : checkersOn(theirs.with(mirror(point), 0));
    this.#cursor = point;
    this.#change({
      checkers: layoutFor(side, checkersOn(checkers[side].with(point, count)), cleared),
    });
  }
}
