import { LitElement, type PropertyDeclarations, type PropertyValues } from 'lit';
import type { Judgement, Level } from '../search/analyst.js';
import type { Game, GameOptions } from '../match/game.js';
import type { MatchSnapshot } from '../match/snapshot.js';
import type { Review } from '../search/review/review.js';
import { buttonStyles } from './chrome/button-styles.js';
import { palette } from './chrome/palette.js';
import { scoreboardStyles } from './chrome/scoreboard-styles.js';
import { styles } from './chrome/styles.js';
import type { Theme } from './chrome/themes.js';
import {
  dataChanged,
  flagAttribute,
  listChanged,
  numberAttribute,
} from './contracts/attributes.js';
import type { FileContent, PlayersSetting } from './contracts/attributes.js';
import type { RunCommand } from './contracts/commands.js';
import { FocusController } from './controllers/focus.js';
import { acceptInput } from './controllers/input.js';
import { layout } from './controllers/layout.js';
import { MatchController } from './controllers/match-controller.js';
import { PageController } from './controllers/page-controller.js';
import { SecondTapController } from './controllers/second-tap.js';

/**
 * A board game, with its rules, its board and a computer opponent.
 *
 * @tagname board-game
 *
 * @slot header - Shown above the seats.
 * @slot seat-1 - In place of the first role's disc, such as a portrait; and so on for each role.
 * @slot loading - In the board's place until the match is on screen.
 * @slot caption - Shown under the board.
 * @slot tools - The host's own buttons, at the end of the toolbar.
 *
 * @fires match-event - Every event of the match, once, when it is shown.
 * @fires match-start - A game of the match starts.
 * @fires match-turn - `roles` now owe an action.
 * @fires match-roll - Chance acted.
 * @fires match-move - A role moved.
 * @fires match-double - The cube is offered.
 * @fires match-beaver - A double is answered with another.
 * @fires match-raccoon - So is a beaver.
 * @fires match-take - The cube is taken.
 * @fires match-drop - The cube is dropped.
 * @fires match-resign - A role resigns, or offers to.
 * @fires match-accept - A resignation is accepted.
 * @fires match-reject - A resignation is rejected.
 * @fires match-offer - A role offers a draw, or one of several accepts it.
 * @fires match-decline - A draw is declined in so many words.
 * @fires match-low-time - A person's time is short: `role` has `ms` left.
 * @fires match-undo - The events after `to` are taken back.
 * @fires match-win - A game of the match is decided.
 * @fires match-crawford - The game that starts is the Crawford game.
 * @fires match-end - The match is over.
 * @fires match-load - A saved match was opened. Its past events are not fired.
 * @fires match-seek - The replay shows another step.
 * @fires match-quiz - The reader answered the quiz, with this `rank` and `loss`.
 * @fires match-tutor - The tutor holds back an action that has this `loss`.
 * @fires match-room - The room's `seats`, `spectators` or `undo` changed, or whether it is `connected`.
 * @fires match-error - Something failed, and `message` says what.
 *
 * @csspart table - The card that holds everything.
 * @csspart scoreboard - The row of seats.
 * @csspart seat - One role's name, notes and score.
 * @csspart swatch - The disc in a role's colour.
 * @csspart note - The words under a role's name.
 * @csspart name - A role's name.
 * @csspart score - A role's score.
 * @csspart clock - A role's time. It is also `clock-short` when that is short.
 * @csspart offer - The row that shows a draw on offer.
 * @csspart analysis - The table of the best actions.
 * @csspart ending - The row of ways to go on after a match.
 * @csspart tally - The matches won and lost so far.
 * @csspart collection - The row that picks a game of a file.
 * @csspart heading - The words between the seats.
 * @csspart stage - The box round the board.
 * @csspart board - The board.
 * @csspart banner - The headline of a result.
 * @csspart prompt - The status line and its buttons.
 * @csspart dialog - The prompt, while it asks a question.
 * @csspart news - What happened last.
 * @csspart status - What is asked now.
 * @csspart button - A button with a label.
 * @csspart room - The line that says who is in the room.
 * @csspart toolbar - The row of tools.
 * @csspart tool - A button with an icon.
 * @csspart panels - The column of panels.
 * @csspart panel - The hints, the move list, the review, the menu or the editor.
 * @csspart comment - A comment on a move.
 * @csspart comment-field - The field in which an annotator writes one.
 * @csspart variation - The button that opens a variation.
 * @csspart chance - The row that picks chance's outcome in a variation.
 * @csspart graph - The review's graph.
 * @csspart caption - The caption.
 * @csspart error - An error's message.
 * @csspart arrow - An arrow on the board.
 * @csspart frame - Backgammon: the wooden frame.
 * @csspart point - Backgammon: a point.
 * @csspart number - Backgammon: a point's number.
 * @csspart tray - Backgammon: the tray of borne-off checkers.
 * @csspart checker - Backgammon: a checker.
 * @csspart die - Backgammon: a die.
 * @csspart cube - Backgammon: the cube.
 * @csspart last-move - Backgammon: the marks of the other side's last play.
 * @csspart movable - Backgammon: the ring on a checker that can move.
 * @csspart held - Backgammon: the ring on the checker that is picked up.
 * @csspart destination - Where the piece that is picked up can go.
 * @csspart field - Grid: a field.
 * @csspart check - Chess: the glow under a king in check.
 * @csspart promotion - Chess: the choice of what a pawn becomes.
 * @csspart piece - Grid: a piece. It is also `piece-ROLE` and `piece-KIND`, such as `piece-king`.
 * @csspart preview - Grid: what a field would hold if it were played.
 * @csspart line - Grid: a line between two fields that are no squares.
 * @csspart edge - Grid: a role's edge of a board of hexagons.
 * @csspart legend - Grid: the key to the pieces' initials.
 * @csspart winning-line - Grid: the line that won.
 * @csspart action - A button for an action that has no place on the board.
 * @csspart hand - A row of cards.
 * @csspart card - A card. It is also `card-back`, or `card-FACE` such as `card-QS`.
 * @csspart perspective - The row that picks whose view a replay shows, in a game with secrets.
 * @csspart facts - The list of a rulesheet's facts.
 * @csspart warnings - The warnings about a rulesheet or a file.
 *
 * @cssprop --board-game-surface - The card's background.
 * @cssprop --board-game-raised - The background of dialogs and panels.
 * @cssprop --board-game-text - Text.
 * @cssprop --board-game-muted - Secondary text.
 * @cssprop --board-game-line - Borders.
 * @cssprop --board-game-accent - The main button and the focus ring.
 * @cssprop --board-game-on-accent - Text on the accent.
 * @cssprop --board-game-danger - Failures and blunders.
 * @cssprop --board-game-warning - Errors in a review.
 * @cssprop --board-game-highlight - Pieces that can move, and their destinations.
 * @cssprop --board-game-arrow - Arrows.
 * @cssprop --board-game-radius - The card's corners.
 * @cssprop --board-game-font - The `font` shorthand.
 * @cssprop --board-game-max-height - The height that the card keeps within. Default: the window's.
 * @cssprop --board-game-max-width - The card's width, in place of the one that its height gives.
 * @cssprop --board-game-seat-1 - The first role's colour, and so on up to 6.
 * @cssprop --board-game-white-king - Chess: a `url()` of a picture, and so on for each side and piece.
 * @cssprop --board-game-piece-1 - A `url()` of a picture for the first role's pieces, and so on.
 * @cssprop --board-game-white - Backgammon: white's checkers.
 * @cssprop --board-game-black - Backgammon: black's checkers.
 * @cssprop --board-game-frame - The board's frame.
 * @cssprop --board-game-field - The playing surface, or a grid's light fields.
 * @cssprop --board-game-field-dark - Grid: the dark fields.
 * @cssprop --board-game-point-odd - Backgammon: every other point.
 * @cssprop --board-game-point-even - Backgammon: the points between them.
 * @cssprop --board-game-shading - Backgammon: the strength of the grain and the shadows, from 0 to 1.
 * @cssprop --board-game-numbers - The numbers and letters on the frame, and a grid's drawn lines.
 * @cssprop --board-game-card-back - The colour of a card's back.
 * @cssprop --board-game-cube - Backgammon: the cube.
 */
export class BoardGame extends LitElement {
  static override styles = [palette, scoreboardStyles, buttonStyles, styles];

  static override properties: PropertyDeclarations = {
    game: {},
    src: {},
    module: {},
    record: {},
    step: { converter: numberAttribute },
    options: { hasChanged: dataChanged },
    matchLength: { attribute: 'match-length', converter: numberAttribute },
    games: { converter: numberAttribute },
    jacoby: { converter: flagAttribute },
    clock: {},
    seed: {},
    position: {},
    persist: {},
    room: {},
    ticket: {},
    hints: { converter: flagAttribute },
    players: { hasChanged: listChanged },
    names: { hasChanged: listChanged },
    level: {},
    automove: {},
    startClock: { attribute: 'start-clock', converter: numberAttribute },
    playClock: { attribute: 'play-clock', converter: numberAttribute },
    pace: { converter: numberAttribute },
    controls: {},
    orientation: {},
    direction: {},
    readonly: { converter: flagAttribute },
    tutor: { converter: flagAttribute },
    quiz: { converter: flagAttribute },
    analysis: { converter: flagAttribute },
    editor: { converter: flagAttribute },
    arrows: {},
    caption: {},
    theme: {},
    sound: { converter: flagAttribute },
  };

  /** A built-in game's id. The property also takes a `Game`. */
  game: string | Game = 'backgammon';
  /** The URL of a GDL rulesheet. It is never run as code. */
  src?: string;
  /** The URL of an ES module whose default export is a `Game`. The one attribute that runs code. */
  module?: string;
  /** The URL of a saved match, in any format that `load` takes. */
  record?: string;
  /** Where to open the record: after so many moves, or `GAME:MOVES`. Default: at its end. */
  step?: number | string;
  /** The game's options as JSON, such as `{"size": 9}`. The property also takes the object. */
  options?: string | GameOptions;
  /** Backgammon: the points needed to win. Default 1; 0 is money play. */
  matchLength?: number;
  /** Backgammon for money: the number of games. Default 1. */
  games?: number;
  /** Backgammon for money: gammons count only once the cube has been turned. */
  jacoby = false;
  /** A clock for both sides: `5+3` adds 3 seconds a move to 5 minutes; `10 delay 12` gives 12 free. */
  clock?: string;
  /** Decides the dice. */
  seed?: string | number;
  /** The position to start from, in the game's own text. */
  position?: string;
  /** The `localStorage` key under which the match is kept and restored. */
  persist?: string;
  /** The URL of a room on a `board-game serve`, where the match is played with other visitors. */
  room?: string;
  /** What the site gave this visitor, for the room server's `authorize`. */
  ticket?: string;
  /** Allows hints and the tutor in a room that this element creates. */
  hints = false;

  /** One word for each role. The property also takes an array of words and `Player`s. */
  players?: PlayersSetting;
  /** The names to show, split at commas. */
  names?: string | readonly string[];
  /** The level of a plain `computer`. Default `expert`. */
  level?: Level;
  /** Whether a person's forced moves play themselves after a short pause. */
  automove: 'on' | 'off' | boolean = 'on';
  /** The seconds that a program has to get ready. */
  startClock?: number;
  /** The seconds that a program has for each turn. */
  playClock?: number;
  /** The scale of pauses and animation; 0 turns them off. */
  pace = 1;
  /** The tools that a visitor gets, of `undo hint moves resign settings help`. Default: all. */
  controls?: string;
  /** The role at the bottom. Default: the first person's. */
  orientation?: string;
  /** Backgammon: the way that the bottom side's checkers travel. */
  direction?: 'counterclockwise' | 'clockwise';
  /** Shows a diagram or a replay, and takes no moves. */
  readonly = false;
  /** Warns a person before an error is committed. */
  tutor = false;
  /** Asks the reader for the best action in the position, and ranks the answer. */
  quiz = false;
  /** Shows the best actions in a table under the board: the file's own numbers, or the computer's. */
  analysis = false;
  /** Opens the match in the position editor. */
  editor = false;
  /** Actions to draw as arrows on the opening position, split at commas. */
  arrows?: string;
  /** Text to show under the board. */
  caption?: string;
  /** The look: `club` (the default), `paper`, `midnight` or `coast`. */
  theme?: Theme;
  /** Plays a sound for each roll, move and result. */
  sound = false;

  readonly #page = new PageController(this);
  readonly #controller = new MatchController(this.#page);

  constructor() {
    super();
    new SecondTapController(this);
    new FocusController(this);
    acceptInput(this, () => this.#controller.session);
  }

  /** Resolves when the current match is on screen, and rejects if it could not be opened. */
  get ready(): Promise<void> {
    return this.#controller.ready().then(() => {});
  }

  /** A read-only snapshot of the match at the event on screen. */
  get match(): MatchSnapshot | undefined {
    return this.#controller.session?.snapshot;
  }

  /** Plays an action for the person whose turn it is, or for `role`. */
  act(action: string, role?: string): Promise<void> {
    return this.#run('act', action, role);
  }

  /** Goes back to the person's last decision. */
  undo(): Promise<void> {
    return this.#run('undo');
  }

  /** Starts the same game afresh. */
  async newMatch(): Promise<void> {
    await this.#controller.current().catch(() => {});
    await this.#controller.again();
  }

  /** Shows the best actions, and gives all legal ones with their values, best first. */
  hint(): Promise<Judgement[]> {
    return this.#run('hint');
  }

  /** The match's record, or with `format` an export such as `mat`, `xgid` or `position`. */
  save(format?: string): Promise<string> {
    return this.#run('save', format);
  }

  /**
   * Opens a match, a position or a rulesheet. If that fails, the running match goes on. With `ask`,
   * the visitor is asked before a match or notes of theirs are given up, as after a drop.
   */
  async load(file: FileContent, options?: { ask?: boolean }): Promise<void> {
    await this.updateComplete;
    await (options?.ask && this.match ? this.#run('load', file) : this.#controller.file(file));
  }

  /** Shows the match after so many moves, as the `step` attribute does. */
  seek(step: number | string): Promise<void> {
    return this.#run('seek', step);
  }

  /** Goes on playing from the position that the replay shows. */
  playOn(): Promise<void> {
    return this.#run('playOn');
  }

  /** Judges every decision of the match, and shows the result. */
  review(): Promise<Review> {
    return this.#run('review');
  }

  /** The board as a picture. */
  picture(format: 'svg' | 'png' = 'svg'): Promise<Blob> {
    return this.#run('picture', format);
  }

  /** Gives the element the keyboard's focus. */
  override focus(options?: FocusOptions): void {
    this.shadowRoot?.querySelector<HTMLElement>('.table')?.focus(options);
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#controller.follow(changed);
  }

  protected override render() {
    return layout(this.#page, this.#controller);
  }

  readonly #run: RunCommand = async (name, ...values) => {
    const session = await this.#controller.current();
    try {
      return await session.run(name, ...values);
    } catch (error) {
      if ((error as Error)?.name !== 'AbortError') this.#page.fail(error);
      throw error;
    }
  };
}
