import { html, nothing, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { hasContact, layoutKey, pips, type Layout } from '../../../games/backgammon/checkers.js';
import { makePlay, parsePlay, type Hop } from '../../../games/backgammon/notation.js';
import { afterHops, legalPlays } from '../../../games/backgammon/plays.js';
import { sideOf, turnOf, type BackgammonState } from '../../../games/backgammon/state.js';
import type { MatchEvent } from '../../../match/events.js';
import type { Judgement } from '../../../search/analyst.js';
import type { Frame, Prompt, View, ViewHost } from '../view.js';
import { Draft, type Route } from './draft.js';
import { drawBoard, drawNumbers, shading } from './draw-board.js';
import { drawHand, drawStops } from './draw-hand.js';
import { drawArrows, drawLastPlay } from './draw-marks.js';
import { definePictures, drawChecker, drawCheckers, drawCube, drawDice } from './draw-pieces.js';
import { actionName, lookOf } from './events.js';
import { geometryOf, type Geometry } from './geometry.js';
import { Hand } from './hand.js';
import { pressKey } from './keys.js';
import { lift, Motion } from './motion.js';
import { isNear, placeOf, Pointer } from './pointer.js';
import { draftPrompt, heading, resignations, turnPrompt } from './prompts.js';
import type { Race } from './race.js';
import { cubeOf, diceOf, moverOf, type Snapshot } from './scene.js';
import { Speech } from './speech.js';
import { styles } from './styles.js';
import './words.js';

type BoardFrame = Frame<BackgammonState>;

/** A person's own checkers move faster than those that they watch. */
const OWN_PACE = 0.55;

class BackgammonView implements View<BackgammonState> {
  readonly styles = styles;
  readonly #motion: Motion;
  /** Loaded once the sides have passed each other. */
  #race?: Race;
  readonly #pointer = new Pointer();
  #frame!: BoardFrame;
  /** It outlasts the confirmation, so the checkers stay put until the move comes back. */
  #hand?: Hand;
  #ownMove = new AbortController();

  constructor(private readonly host: ViewHost) {
    this.#motion = new Motion(host);
  }

  render(frame: BoardFrame) {
    this.#follow(frame);
    const { text } = this.host;
    const hand = this.#activeHand;
    const geometry = geometryOf(frame);
    const label = text('backgammonBoard');
    return html`<svg
      class="backgammon ${hand ? 'playing' : ''} ${hand?.dragged ? 'dragging' : ''}"
      part="board"
      viewBox=${geometry.viewBox}
      role=${frame.readonly ? 'img' : 'group'}
      aria-label=${frame.readonly ? `${label}. ${this.describe()}` : label}
      aria-description=${hand ? text('backgammonKeys') : nothing}
      @pointerdown=${this.#onPointer}
      @pointermove=${this.#onPointer}
      @pointerup=${this.#onPointer}
      @pointercancel=${this.#onPointer}
      @click=${this.#onClick}
      @keydown=${this.#onKey}
    >
      ${shading} ${definePictures(this.host)}
      <g aria-hidden="true">${this.#draw(geometry)}</g>
      ${hand ? drawStops(geometry, hand, this.#speech, text) : nothing}
    </svg>`;
  }

  async enter(frame: BoardFrame, previous: Snapshot, signal: AbortSignal): Promise<void> {
    const { event, state } = frame.snapshot;
    const geometry = geometryOf(frame);
    const tempo = { pace: frame.pace, signal };
    const onBoard = this.#hand?.draft.layout ?? previous.state.checkers;
    this.#ownMove.abort();
    this.#motion.flight = undefined;
    if (frame.pace === 0) return;

    const [before, after] = [cubeOf(previous.state, geometry), cubeOf(state, geometry)];
    if (event.type === 'roll') return this.#motion.dice(event.role === frame.bottom, tempo);
    if (event.type === 'start') return this.#motion.setUp(tempo);
    if (before && after && before.offered !== after.offered) {
      return this.#motion.cube(before.place, after.place, tempo);
    }
    if (event.type === 'move' && layoutKey(onBoard) !== layoutKey(state.checkers)) {
      const side = sideOf(event.role);
      const start = previous.state.checkers;
      const hops = hopsOf(previous.state, event.action);
      if (layoutKey(afterHops(start, side, hops)) !== layoutKey(state.checkers)) return;
      return this.#motion.hops(geometry, start, side, hops, tempo);
    }
  }

  prompt(frame: BoardFrame): Prompt | undefined {
    const { text } = this.host;
    const hand = this.#activeHand;
    const racing = this.#race?.prompt(frame);
    if (racing || !hand) return racing ?? turnPrompt(frame, text);
    return draftPrompt(hand.draft, frame.nameOf(frame.actor!), text, {
      takeBack: () => this.#change(() => hand.takeBack()),
      confirm: () => this.#confirm(),
      shortcuts: this.#race?.choices(frame) ?? [],
    });
  }

  describe(): string {
    return this.#speech.position(this.#layout, this.#frame.snapshot.state);
  }

  heading({ snapshot }: BoardFrame): string {
    return heading(snapshot.state, this.host.text);
  }

  score({ snapshot }: BoardFrame, role: string): number {
    return snapshot.state.score[sideOf(role)];
  }

  seatNote(_: BoardFrame, role: string): string {
    return this.host.text('pips', { count: pips(this.#layout[sideOf(role)]) });
  }

  resignations({ snapshot }: BoardFrame) {
    return resignations(snapshot.state, this.host.text);
  }

  look(event: MatchEvent, nameOf: BoardFrame['nameOf']) {
    return lookOf(event, this.host.text, nameOf);
  }

  actionName(action: string) {
    return actionName(action, this.host.text);
  }

  panelWords() {
    return import('./study-words.js');
  }

  async advice(own: Judgement[], state: BackgammonState) {
    return (await import('./advice.js')).adviceOn(own, state, this.host.text);
  }

  async editor({ snapshot }: BoardFrame) {
    return new (await import('./editor.js')).BackgammonEditor(this.host, snapshot.state);
  }

  /** Once the whole roll is played no point has the focus, so this key is heard anywhere. */
  key({ key }: KeyboardEvent): boolean {
    const hand = this.#activeHand;
    if (!hand || (key !== 'Backspace' && key !== 'Delete')) return false;
    this.#change(() => hand.takeBack());
    void this.#focusCursor();
    return true;
  }

  get #activeHand(): Hand | undefined {
    const frame = this.#frame;
    return frame.actor && !this.#race?.plays(frame) ? this.#hand : undefined;
  }

  get #layout(): Layout {
    return this.#hand?.draft.layout ?? this.#frame.snapshot.state.checkers;
  }

  get #speech(): Speech {
    return new Speech(this.host.text, this.#frame.nameOf);
  }

  /** A half-played roll starts again when the position, the question or the arrows change. */
  #follow(frame: BoardFrame): void {
    const last: BoardFrame | undefined = this.#frame;
    const { actor, snapshot, arrows } = (this.#frame = frame);
    const { phase, checkers } = snapshot.state;
    const newArrows = arrows.length > 0 && arrows[0].action !== last?.arrows[0]?.action;
    if (snapshot.state !== last?.snapshot.state || (actor && !last.actor) || newArrows) {
      this.#hand = undefined;
    }
    if (actor && phase.kind === 'moving') {
      this.#hand ??= new Hand(new Draft(checkers, phase.side, phase.dice), {
        picked: (point) => this.#picked(point),
        moved: (route, before, dragged) => this.#moved(route, before, dragged),
      });
    }
    this.#race?.follow(frame);
    const isNewTurn = actor && (actor !== last?.actor || snapshot.state !== last.snapshot.state);
    if (!this.#race && isNewTurn && !hasContact(checkers)) this.#offerRace().catch(() => {});
  }

  async #offerRace(): Promise<void> {
    const { Race } = await import('./race.js');
    this.#race ??= new Race(this.host);
    await this.host.redraw();
  }

  #draw(geometry: Geometry) {
    const { snapshot, arrows } = this.#frame;
    const { flight } = this.#motion;
    const hand = this.#activeHand;
    const mover = moverOf(snapshot) ?? geometry.bottom;
    const cube = cubeOf(snapshot.state, geometry);
    const lifted = hand?.dragged && lift(this.#layout, mover, hand.held!);
    const resting = lifted ?? flight?.layout ?? this.#layout;
    const seating = [geometry.bottom, geometry.mirrored, geometry.upright];
    const shownArrows = this.#hand?.draft.steps.length ? [] : arrows;
    return svg`
      ${guard(seating, () => drawBoard(geometry))}
      ${guard([...seating, mover], () => drawNumbers(geometry, mover))}
      <g class="checkers">${guard([...seating, layoutKey(resting)], () => drawCheckers(geometry, resting))}</g>
      ${flight || this.#hand?.draft.steps.length ? nothing : drawLastPlay(geometry, snapshot)}
      <g class="dice">${drawDice(diceOf(snapshot, this.#hand?.draft.numbers), geometry.rightHand(mover))}</g>
      ${cube ? drawCube(cube.value, cube.place, cube.offered) : nothing}
      ${flight ? svg`<g class="flying">${drawChecker(flight.side, flight.place)}</g>` : nothing}
      ${hand && !flight ? drawHand(geometry, hand) : nothing}
      ${shownArrows.map(({ role, action }) => drawArrows(geometry, resting, sideOf(role), parsePlay(action) ?? []))}`;
  }

  #picked(point: number): void {
    const speech = this.#speech;
    const places = this.#hand!.destinations.map((end) => speech.place(end)).join(', ');
    this.host.announce(this.host.text('pickedUp', { place: speech.place(point), places }));
  }

  #moved(route: Route, before: Layout, dragged: boolean): void {
    const frame = this.#frame;
    this.host.announce(makePlay(route));
    const tempo = { pace: dragged ? 0 : frame.pace * OWN_PACE, signal: this.#ownMove.signal };
    void this.#motion.hops(geometryOf(frame), before, this.#hand!.draft.side, route, tempo);
  }

  /** Any new gesture ends the animation of the last. */
  #change<Result>(gesture: () => Result): Result {
    this.#ownMove.abort();
    this.#ownMove = new AbortController();
    this.#motion.flight = undefined;
    void this.host.redraw();
    return gesture();
  }

  #confirm(): void {
    const action = this.#activeHand?.draft.action;
    if (action) this.#frame.act(action);
  }

  readonly #onPointer = (event: PointerEvent): void => {
    const hand = this.#activeHand;
    if (!hand || (event.type !== 'pointerdown' && !this.#pointer.pressed)) return;
    const geometry = geometryOf(this.#frame);
    const onDice = isNear(geometry.rightHand(hand.draft.side), placeOf(event));
    if (event.type === 'pointerdown' && onDice) return this.#confirm();
    this.#change(() => this.#pointer.handle(event, hand, geometry));
  };

  /** A click without a pointer comes from assistive technology. */
  readonly #onClick = (event: MouseEvent): void => {
    const { point } = (event.target as SVGElement).dataset;
    if (point && event.detail === 0) this.#change(() => this.#activeHand?.tap(Number(point)));
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const hand = this.#activeHand;
    if (!hand || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!this.#change(() => pressKey(event.key, hand, geometryOf(this.#frame)))) return;
    event.preventDefault();
    void this.#focusCursor();
  };

  async #focusCursor(): Promise<void> {
    await this.host.redraw();
    this.host.root.querySelector<SVGElement>('.stop[tabindex="0"]')?.focus({ preventScroll: true });
  }
}

/** Die by die where the play is a legal one, so that the eye can follow it. */
function hopsOf(before: BackgammonState, action: string): readonly Hop[] {
  const turn = turnOf(before);
  const plays = turn.kind === 'moving' ? legalPlays(before.checkers, turn.side, turn.dice) : [];
  return plays.find((play) => play.notation === action)?.steps ?? parsePlay(action) ?? [];
}

export default (host: ViewHost): View => new BackgammonView(host);
