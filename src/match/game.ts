import type { Board, Spot } from './board.js';
import type { EventBody, Scores } from './events.js';
import type { Hand } from './hand.js';
import type { HelpSection } from './help.js';
import type { Random } from './random.js';
import type { PlayedAction, Step } from './step.js';

export type { Scores };

export type Json = string | number | boolean | null | readonly Json[] | { [key: string]: Json };

/** One thing that may be chosen before a match: from `values`, or from `min` to `max`. */
export interface OptionSpec {
  default: Json;
  values?: readonly Json[];
  min?: number;
  max?: number;
}

/** How a match starts: the options that the game declares, and a position. */
export interface GameOptions {
  /** A position in the game's own text, as `Match.position` gives it. */
  position?: string;
  // Only `any` lets a caller's own interface stand for this one.
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  [option: string]: any;
}

/** An event, with the state to show while it is the latest. */
export interface Scene<State> {
  event: EventBody;
  state: State;
}

/** What the person at the screen may do now. */
export interface Turn {
  /** Undefined while nobody at the screen is to act. */
  role?: string;
  legal: readonly string[];
  act(action: string): void;
  /** The role whose secrets the state holds; undefined for a spectator, and where it is whole. */
  viewer?: string;
  /** The latest action of any role, as the viewer saw it. */
  lastAction?: { role: string; action: string };
  /** Actions to mark without playing them: a hint, or an author's arrows. */
  arrows?: readonly { role: string; action: string }[];
}

/** The part of a game that is plain data, and so is known wherever one of its matches is shown. */
export interface GameInfo {
  id: string;
  /** Raised when old records would replay differently. */
  version?: number;
  roles: readonly string[];
  options?: Record<string, OptionSpec>;
  /**
   * By language, such as `en`: the words for `role.NAME`, `action.TEXT`, `event.TYPE`,
   * `reason.WORD` and `option.NAME`.
   */
  words?: Record<string, Record<string, string>>;
  /** No role can score more than this, so a search that finds it may stop looking. */
  topScore?: number;
  /** The players may agree on a draw. Default: if there are two or more, and no `resign`. */
  draws?: boolean;
  /** The losses of value that a review marks. Default: by the winning chance that is lost. */
  marks?: { error: number; blunder: number };
  /** The rulesheet that the game was made from; a record holds it in place of the id. */
  gdl?: string;
  /** The game has `observe`. It is filled in for you. */
  hasSecrets?: boolean;
}

/**
 * The rules of a game. `State` is plain data: it survives `structuredClone` and is never mutated.
 * Searches and files add optional members of their own, beside the contracts that those name.
 */
export interface Game<State = unknown> extends GameInfo {
  initial(options: GameOptions): State;
  /** In the same order every time; empty when the role owes nothing. */
  legal(state: State, role: string): readonly string[];
  /** Takes one action for each role that owed one, in role order; or chance's one. */
  next(state: State, ...actions: string[]): State;
  /** Undefined until the game is over. */
  scores(state: State): Scores | undefined;
  /** The outcomes and their weights, when chance is to act. */
  chance?(state: State): Record<string, number> | undefined;
  /** One word for why the game is over. */
  reason?(state: State): string;

  /** The same shape, less what the viewer cannot know. An undefined viewer is a spectator. */
  observe?(state: State, viewer: string | undefined): State;
  /**
   * What the viewer learns of another's action in this state: the action, vaguer words, or nothing.
   * An undefined actor is chance. Default: a role's actions are public and chance's are hidden.
   */
  observeAction?(
    state: State,
    viewer: string | undefined,
    actor: string | undefined,
    action: string,
  ): string | undefined;
  /** For speed: a whole state that fits the viewer's, drawn as often as it is likely. */
  sample?(
    seen: State,
    viewer: string,
    random: Random,
    steps: readonly Step<State>[],
  ): State | undefined;

  /** The state as text that `initial` takes back as `position`. Default: its JSON. */
  position?(state: State): string;
  /**
   * Turns any usual spelling of an action into the one that `legal` lists, or throws the reason
   * why it cannot be played. It is asked only about text that `legal` does not list.
   */
  readAction?(state: State, role: string, text: string): string;
  /** The action of a role that only waits for the others. Nobody is told of it when it is forced. */
  idle?: string;
  /**
   * For a game in which resigning is an offer and not the end of the match. `text` starts with
   * `resign`, and the role need not be on turn. Throws the reason when it cannot be offered.
   */
  resign?(state: State, role: string, text: string): State;
  /** False where the role could not win however the others played: their time-out is a draw. */
  canWin?(state: State, role: string): boolean;
  /** The scores when a role runs out of time or leaves. Default: as if it had resigned. */
  forfeit?(state: State, role: string, reason: string): Scores;
  /**
   * For imported matches: applies an action that stood though the rules forbid it, or after which
   * the match stood at `position`. Throws if no real board could have seen it.
   */
  overrule?(state: State, role: string, action: string, position?: string): State;
  /** The events that open a match. Default: one `start`. */
  narrateStart?(state: State): Scene<State>[];
  /**
   * The events of one step, without `turn` and `end`. Default: `move`s, or chance's `roll`. Events
   * are public, so with `observe` both of these are given what a spectator sees.
   */
  narrate?(before: State, actions: readonly PlayedAction[], after: State): Scene<State>[];

  /** The state as a grid of fields, for the grid view and `getField`. */
  board?(state: State): Board | undefined;
  /** The fields to click, in order, to make a legal action; none if it needs a button. */
  clicks?(state: State, role: string, action: string): readonly Spot[] | undefined;
  /** Rows of cards, shown round the board or in its place. */
  hands?(state: State): readonly Hand[];
  /** The state as lines of text, shown beside the board or in its place. */
  facts?(state: State): readonly string[];
  /** The game's own view, in place of those: a DOM node or a lit template. Only a page calls it. */
  draw?(state: State, turn: Turn): unknown;
  /** How to play. A function lets it load on demand. */
  help?: readonly HelpSection[] | (() => Promise<readonly HelpSection[]>);
  /** What is doubtful about the rules, or about this state, though the game can be played. */
  warnings?(state: State): readonly string[];

  /**
   * For two players who take turns: a guess at the role's final score less the other's. A game that
   * gives this, or `fastForm`, is searched by alpha-beta in place of the tree search.
   */
  evaluate?(state: State, role: string): number;
  /** For `evaluate` and `fastForm`: a lead that nearly always wins. It scales winning chances. */
  safeLead?: number;
}

const infos = new WeakMap<GameInfo, GameInfo>();

/** The same object for every match of a game, so that it can stand for the game in a map. */
export function infoOf(game: Game): GameInfo {
  const { id, version, roles, options, words, topScore, marks, gdl } = game;
  const draws = game.draws ?? (roles.length > 1 && !game.resign);
  const secrets = game.observe && { hasSecrets: true };
  if (!infos.has(game))
    infos.set(game, {
      id,
      version,
      roles,
      options,
      words,
      topScore,
      draws,
      marks,
      gdl,
      ...secrets,
    });
  return infos.get(game)!;
}
