import { html, nothing } from 'lit';
import { pieceAt, type Board, type Piece, type Spot } from '../../../match/board.js';
import type { MatchSnapshot } from '../../../match/snapshot.js';
import type { Step } from '../../../match/step.js';
import '../../text/grid-words.js';
import { colourClasses } from '../list/colours.js';
import type { Frame, Prompt, View, ViewHost } from '../view.js';
import { changeIn, lastMarked, sameSpot, spotsOf, type Former } from './change.js';
import { Draft } from './draft.js';
import { colourOf } from './draw-piece.js';
import { spotOf } from './draw-field.js';
import { loadedParts, loadPart, partsFor, type PartName } from './load-parts.js';
import { animate, arrive } from './motion.js';
import { fieldName, kindOf, pieceName, speakBoard } from './names.js';
import type { Parts } from './part.js';
import type { Scene } from './scene.js';
import { squares } from './squares.js';
import { styles } from './styles.js';

/** On a narrower field a finger hides its aim, so it takes a second tap to play. */
const FINGER_PX = 28;

/** Draws any game that gives its `board` as data, and makes actions from its `clicks`. */
class GridView implements View {
  readonly styles = styles;
  #draft?: Draft;
  #cursor: Spot = { x: 0, y: 0 };
  #viewer?: string;
  #last?: { step?: Step; spots: Spot[] };
  /** The last click made an action, so the second half of a double click must not make another. */
  #clickActed = false;
  #captured: Former[] = [];
  #aim?: Spot;
  /** How many hops of the coming move the person has already made on screen. */
  #hopsMade = 0;
  #byFinger = false;
  readonly #kinds = new Set<string>();
  #parts: Parts = {};
  readonly #asked = new Set<PartName>();
  readonly #adopted = new Set<PartName>();
  /** A piece could be moved, or has left its field. */
  #moves = false;

  constructor(private readonly host: ViewHost) {}

  render(frame: Frame) {
    const { board } = frame.snapshot;
    if (!board) return nothing;
    this.#followViewer(frame.snapshot);
    const draft = this.#draftFor(frame);
    this.#moves ||= draft.movesPieces;
    this.#equip(partsFor(board, draft.buttons.length > 0, this.#moves));
    const { surface = squares, rimStyle, legend, list } = this.#parts;
    const scene = this.#scene(frame, board);
    const fields = surface.draw(scene);
    const { roles } = frame.snapshot;
    const actor = frame.actor ? colourOf(roles.indexOf(frame.actor)) : 'none';
    return html`<div class="grid ${board.look ?? 'plain'} ${colourClasses(roles)}">
      <div
        class="board ${board.names ? 'named' : ''}"
        part="board"
        .style=${`${surface.style(board)}; --actor: ${actor}; ${rimStyle?.(board) ?? ''}`}
        @pointerdown=${(event: PointerEvent) => this.#onPress(event, frame)}
        @click=${(event: MouseEvent) => this.#onClick(event, frame)}
        @keydown=${(event: KeyboardEvent) => this.#onKey(event, frame, board)}
      >
        ${fields}
      </div>
      ${legend?.(board, scene.looks, this.host.text)}
      ${list?.(draft.buttons, frame, this.host.text)}
    </div>`;
  }

  async enter(frame: Frame, previous: MatchSnapshot, signal: AbortSignal): Promise<void> {
    const { snapshot, pace } = frame;
    const onward = snapshot.event.index > previous.event.index && snapshot.event.type !== 'undo';
    if (!onward || (snapshot.state === previous.state && snapshot.event.type !== 'move')) return;
    const change = changeIn(snapshot);
    const hopsMade = this.#hopsMade;
    this.#hopsMade = 0;
    if (pace === 0 || snapshot.state === previous.state || !snapshot.board) return;
    this.#moves ||= change.changed.some(change.earlier);
    const { captured = [], motions } = this.#parts.displace?.(change) ?? {};
    this.#captured = captured;
    await this.host.redraw();
    const { board, roles } = snapshot;
    const fieldAt = (spot: Spot) => this.#fieldAt(spot);
    const stage = { board, roles, root: this.host.root, fieldAt, hopsMade, pace };
    const arrivals = () => change.changed.map((spot) => arrive(spot, stage));
    await animate(motions?.(stage) ?? arrivals(), stage, signal);
    if (this.#captured === captured) this.#captured = [];
  }

  describe(frame: Frame): string {
    const { board } = frame.snapshot;
    const { text } = this.host;
    const nameOf = (piece: Piece) => pieceName(piece, frame, text, this.#parts);
    return (board && speakBoard(board, nameOf)) || text('emptyBoard');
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

  /** The cursor and the kinds of piece that were seen would tell the last viewer's secrets. */
  #followViewer({ view }: MatchSnapshot): void {
    if (!view || view.viewer === this.#viewer) return;
    this.#viewer = view.viewer;
    this.#cursor = { x: 0, y: 0 };
    this.#kinds.clear();
  }

  /** Takes up the parts that have loaded, and draws again when another comes. */
  #equip(names: PartName[]): void {
    this.#parts = {};
    for (const name of names) {
      const part = loadedParts.get(name);
      Object.assign(this.#parts, part);
      const handled = part ? this.#adopted : this.#asked;
      if (handled.has(name)) continue;
      handled.add(name);
      if (part) this.host.adopt(part.styles);
      else loadPart(name).then(this.host.redraw, () => handled.delete(name));
    }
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
    const parts = this.#parts;
    // A hexagonal board may have no field in its corner.
    const isHole = (at: number) => parts.surface && board.holes?.includes(at);
    if (isHole(this.#cursor.y * board.width + this.#cursor.x))
      this.#cursor = spotsOf(board).find((_, at) => !isHole(at)) ?? this.#cursor;
    if (!this.#last || this.#last.step !== step) this.#last = { step, spots: lastMarked(snapshot) };
    for (const piece of board.fields) if (piece) this.#kinds.add(kindOf(piece));
    return {
      board,
      looks: {
        roles: snapshot.roles,
        kinds: [...this.#kinds],
        captions: parts.captions?.(this.#kinds, board, snapshot.roles),
        parts,
        picture: this.host.picture,
      },
      flipped: isFlipped(frame, board),
      cursor: this.#cursor,
      picked,
      targets: new Set(targets.map(({ x, y }) => y * board.width + x)),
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
        const held = piece
          ? text('fieldHolds', { place, piece: pieceName(piece, frame, text, parts) })
          : text('empty', { place });
        const field = parts.surroundings?.(held, spot, frame, text) ?? held;
        const preview = isTarget && board.previews?.[spot.y * board.width + spot.x];
        if (preview)
          return text('fieldWouldHold', { field, piece: pieceName(preview, frame, text, parts) });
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
    this.#parts.followDrag?.(event, {
      draft: () => this.#draft!,
      pick: (spot, hopsMade) => this.#pick(spot, frame, hopsMade),
    });
  }

  #onKey(event: KeyboardEvent, frame: Frame, board: Board): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const { moveCursor } = this.#parts.surface ?? squares;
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
      this.#hopsMade = hopsMade ?? hopsBefore;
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

/** Loads what the board calls for, so that it is there for the first paint. */
export const prepare = (board: Board) => Promise.all(partsFor(board).map(loadPart));

export default (host: ViewHost): View => new GridView(host);
