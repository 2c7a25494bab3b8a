import { html, nothing } from 'lit';
import { pieceAt, type Board, type Spot } from '../../../match/board.js';
import type { MatchSnapshot } from '../../../match/snapshot.js';
import { drawActions, drawNotes, drawWarnings } from '../list/draw.js';
import type { Frame, Prompt, View, ViewHost } from '../view.js';
import { changeBetween, NO_CHANGE } from './change.js';
import { colourClasses } from '../list/colours.js';
import { Draft } from './draft.js';
import { drawBoard, type Scene } from './draw-board.js';
import { moveCursor } from './keys.js';
import { animate } from './motion.js';
import { captionsFor, fieldName, kindOf, pieceName } from './names.js';
import { styles } from './styles.js';

/** Draws any game that gives its `board` as data, and makes actions from its `clicks`. */
class GridView implements View {
  readonly styles = styles;
  private draft?: Draft;
  private cursor: Spot = { x: 0, y: 0 };
  /** The match at the last `turn`, when the actions since then were chosen. */
  private asked?: MatchSnapshot;
  private last: Spot[] = [];
  /** Every kind of piece seen so far, so that each keeps its look. */
  private readonly kinds = new Set<string>();

  constructor(private readonly host: ViewHost) {}

  render(frame: Frame) {
    const { board } = frame.snapshot;
    if (!board) return nothing;
    return html`<div class="grid ${colourClasses(frame.snapshot.roles)}">
      <div
        class="board"
        part="board"
        style="--columns: ${board.width}; --rows: ${board.height}"
        @click=${(event: Event) => this.onClick(event, frame)}
        @keydown=${(event: KeyboardEvent) => this.onKey(event, frame, board)}
      >
        ${drawBoard(this.scene(frame, board))}
      </div>
      ${drawActions(this.draftFor(frame).buttons, frame, this.host.text)}
      ${drawNotes(board.notes ?? [], this.host.text)} ${drawWarnings(frame, this.host.text)}
    </div>`;
  }

  async enter(frame: Frame, previous: MatchSnapshot, signal: AbortSignal): Promise<void> {
    const { snapshot, pace } = frame;
    const onward = snapshot.event.index > previous.event.index && snapshot.event.type !== 'undo';
    if (previous.event.type === 'turn') this.asked = previous;
    if (!onward) [this.asked, this.last] = [undefined, []];
    if (!onward || (snapshot.state === previous.state && snapshot.event.type !== 'move')) return;
    const change = this.asked ? changeBetween(this.asked, snapshot) : NO_CHANGE;
    if (change.marked.length > 0) this.last = change.marked;
    if (pace === 0 || snapshot.state === previous.state) return;
    await this.host.redraw();
    await animate(change, (spot) => this.fieldAt(spot), pace, signal);
  }

  /** Asks which action is meant, when the picked fields fit more than one. */
  prompt(frame: Frame): Prompt | undefined {
    const { complete } = this.draftFor(frame);
    if (complete.length === 0) return undefined;
    const { text } = this.host;
    const cancel = () => this.startOver();
    const choices = complete.map((action) => ({ label: action, run: () => frame.act(action) }));
    return {
      text: text('whichMove'),
      choices: [...choices, { label: text('cancel'), run: cancel }],
      dialog: true,
      cancel,
    };
  }

  private draftFor({ snapshot, actor }: Frame): Draft {
    if (this.draft?.snapshot !== snapshot || this.draft.role !== actor) {
      this.draft = new Draft(snapshot, actor);
    }
    return this.draft;
  }

  private scene(frame: Frame, board: Board): Scene {
    const { snapshot } = frame;
    const { text } = this.host;
    const { picked, targets } = this.draftFor(frame);
    for (const piece of board.fields) if (piece) this.kinds.add(kindOf(piece));
    return {
      board,
      looks: { roles: snapshot.roles, captions: captionsFor(this.kinds) },
      flipped: isFlipped(frame, board),
      cursor: this.cursor,
      picked,
      targets,
      last: this.last,
      arrows: frame.arrows.flatMap(({ role, action }) => {
        const clicks = snapshot.legal(role).includes(action) && snapshot.clicks(role, action);
        return clicks && clicks.length > 0 ? [clicks] : [];
      }),
      label: text('gridBoard'),
      describe(spot, isTarget) {
        const place = fieldName(board, spot);
        const piece = pieceAt(board, spot.x, spot.y);
        const field = piece
          ? text('fieldHolds', { place, piece: pieceName(piece, frame.nameOf) })
          : text('empty', { place });
        return isTarget ? text('fieldPlayable', { field }) : field;
      },
    };
  }

  private onClick(event: Event, frame: Frame): void {
    const field = (event.target as Element).closest<HTMLElement>('.field');
    if (field) this.pick({ x: Number(field.dataset.x), y: Number(field.dataset.y) }, frame);
  }

  private onKey(event: KeyboardEvent, frame: Frame, board: Board): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const moved = moveCursor(event.key, this.cursor, board, isFlipped(frame, board));
    if (moved) {
      this.cursor = moved;
      this.fieldAt(moved)?.focus();
      void this.host.redraw();
    } else if (event.key === 'Enter' || event.key === ' ') this.pick(this.cursor, frame);
    else if (event.key === 'Escape' && this.draft?.picked.length) this.startOver();
    else return;
    event.preventDefault();
  }

  private pick(spot: Spot, frame: Frame): void {
    this.cursor = spot;
    const draft = this.draftFor(frame);
    const action = draft.pick(spot);
    if (action !== undefined) frame.act(action);
    else if (draft.picked.length > 0 && draft.targets.length > 0) {
      const name = (field: Spot) => fieldName(frame.snapshot.board!, field);
      const places = [...new Set(draft.targets.map(name))].join('; ');
      this.host.announce(this.host.text('pickedUp', { place: name(spot), places }));
    }
    void this.host.redraw();
  }

  private startOver(): void {
    this.draft = undefined;
    void this.host.redraw();
  }

  private fieldAt({ x, y }: Spot): HTMLElement | null {
    return this.host.root.querySelector(`.grid .field[data-x="${x}"][data-y="${y}"]`);
  }
}

/** Only a board that pieces move across has sides; others would merely stand on their heads. */
const isFlipped = ({ snapshot: { roles }, bottom }: Frame, board: Board) =>
  Boolean(board.chequered) && roles.length === 2 && bottom === roles[1];

export default (host: ViewHost): View => new GridView(host);
