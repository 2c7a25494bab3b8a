import { html, nothing } from 'lit';
import { pieceAt, type Board, type Spot } from '../../../match/board.js';
import type { MatchSnapshot } from '../../../match/snapshot.js';
import type { Step } from '../../../match/step.js';
import { colourClasses } from '../list/colours.js';
import { drawActions, drawNotes } from '../list/draw.js';
import type { Frame, Prompt, View, ViewHost } from '../view.js';
import { changeIn, lastMarked, sameSpot, type Former } from './change.js';
import { Draft } from './draft.js';
import { followDrag, spotOf } from './drag.js';
import { drawBoard, type Scene } from './draw-board.js';
import { colourOf } from './draw-piece.js';
import { moveCursor } from './keys.js';
import { loadLook } from './looks/load.js';
import { animate } from './motion.js';
import { captionsFor, fieldName, kindOf, pieceName, speakBoard } from './names.js';
import { styles } from './styles.js';

/** On a narrower field a finger hides its aim, so it takes a second tap to play. */
const FINGER_PX = 28;

/** Draws any game that gives its `board` as data, and makes actions from its `clicks`. */
class GridView implements View {
  readonly styles = styles;
  #draft?: Draft;
  #cursor: Spot = { x: 0, y: 0 };
  #last?: { step?: Step; spots: Spot[] };
  /** The last click made an action, so the second half of a double click must not make another. */
  #clickActed = false;
  #captured: Former[] = [];
  #aim?: Spot;
  /** How many hops of the coming move the person has already made on screen. */
  private hopsMade = 0;
  #byFinger = false;
  /** Every kind of piece seen so far, so that each keeps its look. */
  readonly #kinds = new Set<string>();
  readonly #looks = new Set<Board['look']>();

  constructor(private readonly host: ViewHost) {}

  render(frame: Frame) {
    const { board } = frame.snapshot;
    if (!board) return nothing;
    this.#dress(board);
    const { roles } = frame.snapshot;
    const actor = frame.actor ? colourOf(roles.indexOf(frame.actor)) : 'none';
    return html`<div class="grid ${board.look ?? 'plain'} ${colourClasses(roles)}">
      <div
        class="board ${board.names ? 'named' : ''}"
        part="board"
        .style=${`--columns: ${board.width}; --rows: ${board.height}; --actor: ${actor}`}
        @pointerdown=${(event: PointerEvent) => this.#onPress(event, frame)}
        @click=${(event: MouseEvent) => this.#onClick(event, frame)}
        @keydown=${(event: KeyboardEvent) => this.#onKey(event, frame, board)}
      >
        ${drawBoard(this.#scene(frame, board))}
      </div>
      ${drawActions(this.#draftFor(frame).buttons, frame, this.host.text)}
      ${drawNotes(board.notes ?? [], this.host.text)}
    </div>`;
  }

  async enter(frame: Frame, previous: MatchSnapshot, signal: AbortSignal): Promise<void> {
    const { snapshot, pace } = frame;
    const onward = snapshot.event.index > previous.event.index && snapshot.event.type !== 'undo';
    if (!onward || (snapshot.state === previous.state && snapshot.event.type !== 'move')) return;
    const change = changeIn(snapshot);
    const { hopsMade } = this;
    this.hopsMade = 0;
    if (pace === 0 || snapshot.state === previous.state || !snapshot.board) return;
    this.#captured = change.captured;
    await this.host.redraw();
    const stage = { board: snapshot.board, roles: snapshot.roles, root: this.host.root };
    await animate(
      change,
      { ...stage, fieldAt: (spot) => this.#fieldAt(spot), hopsMade, pace },
      signal,
    );
    if (this.#captured === change.captured) this.#captured = [];
  }

  describe(frame: Frame): string {
    const { board } = frame.snapshot;
    const { text } = this.host;
    return (board && speakBoard(board, frame, text)) || text('emptyBoard');
  }

  score({ snapshot }: Frame, role: string): number | undefined {
    return (snapshot.outcome?.scores ?? snapshot.board?.scores)?.[role];
  }

  /** Asks which action is meant, when the picked fields fit more than one. */
  prompt(frame: Frame): Prompt | undefined {
    const { complete } = this.#draftFor(frame);
    const { text } = this.host;
    if (this.#aim) {
      return { text: text('tapAgain', { place: fieldName(frame.snapshot.board!, this.#aim) }) };
    }
    if (complete.length === 0) return undefined;
    const cancel = () => this.#startOver();
    const choices = complete.map((action) => ({
      label: frame.actionName(action),
      run: () => frame.act(action),
    }));
    return {
      text: text('whichMove'),
      choices: [...choices, { label: text('cancel'), run: cancel }],
      dialog: true,
      cancel,
    };
  }

  #dress({ look }: Board): void {
    if (this.#looks.has(look)) return;
    this.#looks.add(look);
    loadLook(look).then(this.host.adopt, () => this.#looks.delete(look));
  }

  #draftFor({ snapshot, actor }: Frame): Draft {
    if (
      this.#draft?.snapshot.state !== snapshot.state ||
      this.#draft!.snapshot.step !== snapshot.step ||
      this.#draft!.role !== actor
    ) {
      this.#draft = new Draft(snapshot, actor);
      this.#aim = undefined;
    }
    return this.#draft!;
  }

  #scene(frame: Frame, board: Board): Scene {
    const { snapshot } = frame;
    const { text } = this.host;
    const { picked, targets } = this.#draftFor(frame);
    const { step } = snapshot;
    if (!this.#last || this.#last.step !== step) this.#last = { step, spots: lastMarked(snapshot) };
    for (const piece of board.fields) if (piece) this.#kinds.add(kindOf(piece));
    return {
      board,
      looks: {
        roles: snapshot.roles,
        captions: captionsFor(this.#kinds),
        look: board.look,
        pictures: frame.pictures,
      },
      flipped: isFlipped(frame, board),
      cursor: this.#cursor,
      picked,
      targets,
      last: this.#last!.spots,
      captured: this.#captured,
      aim: this.#aim,
      arrows: frame.arrows.flatMap(({ role, action }) => {
        const clicks = snapshot.legal(role).includes(action) && snapshot.clicks(role, action);
        return clicks && clicks.length > 0 ? [clicks] : [];
      }),
      label: text('gridBoard'),
      help: text('gridKeys'),
      describe(spot, isTarget) {
        const place = fieldName(board, spot);
        const piece = pieceAt(board, spot.x, spot.y);
        const field = piece
          ? text('fieldHolds', { place, piece: pieceName(piece, frame, text) })
          : text('empty', { place });
        const preview = isTarget && board.previews?.[spot.y * board.width + spot.x];
        if (preview)
          return text('fieldWouldHold', { field, piece: pieceName(preview, frame, text) });
        return isTarget ? text('fieldPlayable', { field }) : field;
      },
    };
  }

  #onClick(event: MouseEvent, frame: Frame): void {
    const field = (event.target as Element).closest<HTMLElement>('.field');
    if (!field || (event.detail > 1 && this.#clickActed)) return;
    this.#clickActed = false;
    const spot = spotOf(field);
    const hidden = this.#byFinger && field.offsetWidth < FINGER_PX && !frame.snapshot.board?.drops;
    const aims = hidden && this.#draftFor(frame).leadsOn(spot) && !sameSpot(spot, this.#aim);
    this.#aim = aims ? spot : undefined;
    if (aims) void this.host.redraw();
    else this.#pick(spot, frame);
  }

  #onPress(event: PointerEvent, frame: Frame): void {
    this.#byFinger = event.pointerType === 'touch';
    const field = (event.target as Element).closest<HTMLElement>('.taken:is(.target, .picked)');
    if (!field || event.button !== 0) return;
    const from = spotOf(field);
    const held = () => sameSpot(from, this.#draft?.picked.at(-1));
    followDrag(event, field, {
      lift: () => {
        if (!held() && this.#draft?.startsMove(from)) this.#pick(from, frame);
        return held();
      },
      drop: (to) => held() && !sameSpot(from, to) && this.#pick(to, frame, Infinity),
    });
  }

  #onKey(event: KeyboardEvent, frame: Frame, board: Board): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const moved = moveCursor(event.key, this.#cursor, board, isFlipped(frame, board));
    if (moved) {
      this.#cursor = moved;
      this.#fieldAt(moved)?.focus();
      void this.host.redraw();
    } else if (event.key === 'Enter' || event.key === ' ') this.#pick(this.#cursor, frame);
    else if (event.key === 'Escape' && this.#draft?.picked.length) this.#startOver();
    else return;
    event.preventDefault();
  }

  #pick(spot: Spot, frame: Frame, hopsMade?: number): void {
    this.#cursor = spot;
    const draft = this.#draftFor(frame);
    const hopsBefore = Math.max(draft.picked.length - 1, 0);
    const action = draft.pick(spot);
    if (action !== undefined) {
      this.hopsMade = hopsMade ?? hopsBefore;
      this.#clickActed = true;
      frame.act(action);
    } else if (draft.picked.length > 0 && draft.targets.length > 0) {
      const name = (field: Spot) => fieldName(frame.snapshot.board!, field);
      const places = [...new Set(draft.targets.map(name))].join('; ');
      this.host.announce(this.host.text('pickedUp', { place: name(spot), places }));
    }
    void this.host.redraw();
  }

  #startOver(): void {
    this.#draft = undefined;
    void this.host.redraw();
  }

  #fieldAt({ x, y }: Spot): HTMLElement | null {
    return this.host.root.querySelector(`.grid .field[data-x="${x}"][data-y="${y}"]`);
  }
}

/** Only a board that pieces move across has sides; others would merely stand on their heads. */
const isFlipped = ({ snapshot: { roles }, bottom }: Frame, board: Board) =>
  bottom === (board.top ?? (board.chequered && roles.length === 2 && roles[1]));

export default (host: ViewHost): View => new GridView(host);
