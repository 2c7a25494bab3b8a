import type { CSSResult } from 'lit';
import type { MatchEvent } from '../../match/events.js';
import type { MatchOptions } from '../../match/options.js';
import type { LogEntry, RecordOptions } from '../../match/record.js';
import type { MatchSnapshot } from '../../match/snapshot.js';
import type { Table } from '../../match/table.js';
import type { Analyst, Level } from '../../search/analyst.js';
import type { Review } from '../../search/review/review.js';
import type { Choices, Collection, CommandName, RunCommand } from '../contracts/commands.js';
import type { Mode } from '../contracts/mode.js';
import type { Page } from '../contracts/page.js';
import type { Ask, Choice, Prompt } from '../contracts/prompt.js';
import type { Vocabulary } from '../contracts/vocabulary.js';
import type { EventLook, Frame, View } from '../views/view.js';

/** All that an addon sees of the match on screen. It reaches another addon only by a command. */
export interface AddonHost {
  readonly page: Page;
  readonly table: Table;
  readonly words: Vocabulary;
  readonly view: Pick<View, 'advice' | 'editor' | 'panelWords'>;
  /** The match as it is on screen. */
  readonly snapshot: MatchSnapshot;
  /** The match as far as the screen has ever shown it. */
  readonly latest: MatchSnapshot;
  /** The roles that are being played at this screen. */
  readonly humans: readonly string[];
  /** Those that are a person's, though the match may be waiting or the board read-only. */
  readonly seated: readonly string[];
  /** The role whose move the screen is ready for, though a curtain may still hide its view. */
  readonly asked: string | undefined;
  /** The level of the computer that plays here, if one does. */
  readonly level: Level | undefined;
  /** The computer's advice may be asked. A room may forbid it. */
  readonly advises: boolean;
  /** What the match was begun with. */
  readonly options: RecordOptions;
  readonly choices: Choices;
  readonly collection: Collection | undefined;
  readonly mode: Mode;
  /** The mode that the attributes and the match ask for, when the reader has not left it. */
  readonly home: Mode;
  /** The review of the steps that stand, if there is one. */
  findings?: Review;
  /** The match is not being replaced, no question is open, and no change is under way. */
  readonly isFree: boolean;

  /** The board takes no move until `work` has reached the table. */
  change(work: () => unknown): Promise<void>;
  enter(mode: Mode): Promise<void>;
  /** Whether a control for the command would do something now. */
  can(command: CommandName): boolean;
  run: RunCommand;
  /** A button for a command, if it would do something now. */
  offer(label: string, command: CommandName): Choice[];
  ask: Ask;
  /** Resolves when the screen has caught up with the match. */
  shown(): Promise<void>;
  frame(): Frame;
  lookOf(moment: Pick<MatchSnapshot, 'event' | 'step'>): EventLook;
  /** Ends the animation and the pause of the event on screen. */
  hurry(): void;
  /** Another match of the same game, held as this one is. */
  openBeside(options: MatchOptions, log: LogEntry[]): Promise<{ table: Table; close(): void }>;
  /** To use it before the match is over marks the match as assisted. */
  analyst(): Promise<Analyst>;
}

/** A feature that joins one match when it is first wanted. It fills only the places it needs. */
export interface Addon {
  styles?: readonly CSSResult[];
  /** Work that is too long for one drawing, done before the addon joins. */
  prepare?(): Promise<void>;
  /** The element is about to be drawn: the place to drop what is out of date. */
  follow?(): void;
  /** Changes what the view is given. */
  reframe?(frame: Frame): Frame;
  /** In place of the view. */
  stage?(frame: Frame): unknown;
  /** Lies over the board. */
  overlay?(frame: Frame): unknown;
  /** In place of the view's prompt. */
  prompt?(frame: Frame): Prompt | undefined;
  /** A few words under a role's name. */
  seatNote?(role: string): string | undefined;
  /** A row over the board. */
  top?(frame: Frame): unknown;
  /** A row under the prompt. */
  bar?(frame: Frame): unknown;
  /** Beside the board, or under it where there is no room. */
  panel?(frame: Frame): unknown;
  /** Sees a person's action first. True: the action is not to be played, or not yet. */
  intercept?(role: string, action: string): Promise<boolean>;
  /** True: the key was used. */
  key?(event: KeyboardEvent): boolean;
  /** An event is on screen for the first time. */
  shown?(event: MatchEvent, look: EventLook): void;
  /** The element has been drawn. */
  drawn?(): void;
  /** The match is leaving the screen. */
  close?(): void;
}
