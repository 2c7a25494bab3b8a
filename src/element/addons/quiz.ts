import { checkAction, readAction } from '../../match/actions.js';
import type { Step } from '../../match/step.js';
import type { Decision } from '../../search/review/review.js';
import type { QuizKey } from '../../search/stored.js';
import { buttons } from '../chrome/buttons.js';
import type { Verdict } from '../contracts/events.js';
import type { Drill, Mode } from '../contracts/mode.js';
import { pause } from '../pause.js';
import type { Advice, Choice, Frame, Prompt } from '../views/view.js';
import type { Addon, AddonHost } from './addon.js';
import {
  figure,
  judge,
  judgedRole,
  linesOf,
  ranking,
  rankingStyles,
  storedAt,
  verdictOn,
} from './study/judging.js';
import { panel, panelStyles } from './widgets/panel.js';
import { ProblemSet } from './study/problem-set.js';
import { lineOf, solves } from './study/puzzle.js';
import { stripStyles } from './widgets/strip.js';

const REPLY_MS = 600;

interface Attempt {
  mode: Mode;
  search: AbortController;
  verdict?: Verdict;
  /** The action that the arrows show. */
  chosen?: string;
  /** What is said in place of the rank: of a whole verdict, or at the end of a line. */
  words?: string;
}

/** Lets the reader play the position on screen, and ranks the answer. The match never changes. */
export default class Quiz implements Addon {
  readonly styles = [panelStyles, rankingStyles, stripStyles];
  #attempt?: Attempt;
  readonly #set?: ProblemSet;
  readonly #line: Step[];
  /** In a set: what the game says of this problem, once that is known. */
  #advice?: Promise<unknown> | Advice;

  constructor(private readonly host: AddonHost) {
    this.#set = host.collection && new ProblemSet(host);
    this.#line = lineOf(host);
  }

  retry(mistakes: readonly Decision[]): Promise<void> {
    return this.#drillAt({ mistakes, index: 0, from: this.host.mode });
  }

  /** `claim` is the whole verdict that the reader gave with the action. */
  async answer(written: string, claim?: string): Promise<void> {
    const { host } = this;
    const { snapshot, page, mode } = host;
    const role = this.#role;
    if (role === undefined) throw new Error('Nobody has anything to decide here.');
    this.close();
    const attempt: Attempt = (this.#attempt = { mode, search: new AbortController() });
    void page.redraw();
    try {
      const action = readAction(snapshot, role, checkAction(snapshot, role, written));
      const wanted = this.#drill
        ? undefined
        : this.#line.find(({ before }) => before === snapshot.state);
      if (wanted && solves(snapshot, wanted, action))
        return await this.#goOn(wanted, action, attempt);
      const stored = this.#drill ? undefined : storedAt(host, snapshot)?.judgements;
      const verdict = await verdictOn(host, snapshot, role, action, attempt.search.signal, stored);
      const { isRight, answer } = this.#mark(verdict, claim);
      Object.assign(attempt, { verdict, chosen: this.#key?.action ?? verdict.best });
      if (answer)
        attempt.words = page.text(isRight ? 'verdictRight' : 'verdictWrong', { verdict: answer });
      this.#inSet?.mark(isRight && !wanted);
      page.announce(attempt.words ?? this.#ranked(verdict, host.frame()));
      page.fire('match-quiz', verdict);
    } finally {
      if (!attempt.verdict && !attempt.words && this.#attempt === attempt) this.close();
      await page.reveal('.prompt');
    }
  }

  follow(): void {
    if (this.#attempt && this.#attempt.mode !== this.host.mode) this.close();
    const { mode, page } = this.host;
    if (mode.kind !== 'quiz' || mode.drill) return;
    if (this.#line.length > 0 && mode.at === undefined) page.attempt(() => this.#toStart());
    else if (this.#set && this.#role && this.#line.length === 0) this.#advice ??= this.#prepare();
  }

  top() {
    return this.#inSet?.heading();
  }

  reframe(frame: Frame): Frame {
    const { mode, page, table } = this.host;
    const role = this.#role;
    if (!role || (mode.at === undefined && frame.snapshot !== table.now)) return frame;
    const chosen = this.#attempt?.chosen;
    const isOnBoard = !(this.#advice instanceof Promise) && !this.#known?.verdicts;
    const takesAnswer = () =>
      isOnBoard && !this.#attempt && this.host.mode === mode && this.host.isFree;
    return {
      ...frame,
      readonly: false,
      actor: takesAnswer() ? role : undefined,
      arrows: chosen ? [{ role, action: chosen }] : frame.arrows,
      // The computer's help would give the answer away.
      advises: false,
      act: (action) => page.attempt(() => takesAnswer() && this.answer(action)),
    };
  }

  prompt(frame: Frame): Prompt | undefined {
    const { page } = this.host;
    if (!this.#attempt) return this.#question();
    const { verdict, words } = this.#attempt;
    if (!verdict && !words) return { text: page.text('judging') };
    const again = () => {
      this.close();
      page.attempt(() => (verdict ? page.redraw() : this.#toStart()));
    };
    return {
      text: words ?? this.#ranked(verdict!, frame),
      choices: [
        { label: page.text('retry'), run: again },
        ...(this.#inSet?.onward() ?? this.#onward('next')),
      ],
    };
  }

  panel(frame: Frame) {
    const { page } = this.host;
    const { text } = page;
    const [attempt, drill] = [this.#attempt, this.#drill];
    const verdict = attempt?.verdict;
    if (!verdict && !drill) return undefined;
    const choose = (action: string) => {
      attempt!.chosen = action;
      void page.redraw();
    };
    const content = verdict
      ? ranking(
          this.#known?.lines ?? linesOf(frame, verdict.judgements, verdict.action),
          attempt.chosen,
          choose,
        )
      : buttons(this.#onward('skip'));
    if (!drill) return panel(text, text('bestPlays'), content);
    const title = text('mistakeOf', { number: drill.index + 1, count: drill.mistakes.length });
    const leave = () => page.attempt(() => this.host.enter(drill.from));
    return panel(text, title, content, leave);
  }

  close(): void {
    this.#attempt?.search.abort();
    this.#attempt = undefined;
  }

  get #drill(): Drill | undefined {
    const { mode } = this.host;
    return mode.kind === 'quiz' ? mode.drill : undefined;
  }

  get #inSet(): ProblemSet | undefined {
    return this.host.mode.kind === 'quiz' && !this.#drill ? this.#set : undefined;
  }

  get #known(): Advice | undefined {
    return this.#inSet && !(this.#advice instanceof Promise) ? this.#advice : undefined;
  }

  get #role(): string | undefined {
    const { mode, snapshot } = this.host;
    if (mode.kind !== 'quiz') return undefined;
    return mode.drill?.mistakes[mode.drill.index].role ?? judgedRole(snapshot);
  }

  /** The author's answer is to the position that the file gives. */
  get #key(): QuizKey | undefined {
    const { snapshot } = this.host;
    return this.#drill || snapshot.step ? undefined : this.host.options.quizKey;
  }

  /** By the author's answer, if there is one, and else by the numbers. `answer` is for the reader. */
  #mark({ action, rank }: Verdict, claim?: string): { isRight: boolean; answer?: string } {
    const [key, known] = [this.#key, this.#known];
    if (claim) {
      const answer =
        known!.verdicts!.find(({ id }) => id === key?.verdict)?.label ?? known!.verdict;
      return { isRight: claim === answer, answer };
    }
    if (!key) return { isRight: rank === 1 };
    return { isRight: action === key.action, answer: this.host.frame().actionName(key.action) };
  }

  /** If this fails, the problem is asked on the board like any other. */
  async #prepare(): Promise<void> {
    const { host } = this;
    const { snapshot, view } = host;
    const ask = async () =>
      view.advice?.(
        storedAt(host, snapshot)?.judgements ??
          (await judge(host, snapshot, this.#role!, new AbortController().signal)),
        snapshot.state,
      );
    this.#advice = (await (view.advice && ask().catch(() => undefined))) ?? {};
    await host.page.redraw();
  }

  #question(): Prompt | undefined {
    const { page } = this.host;
    const choices = this.#known?.verdicts?.map(({ label, action }) => ({
      label,
      run: () => page.attempt(() => this.#attempt ?? this.answer(action, label)),
    }));
    return choices && { text: page.text('whichVerdict'), choices };
  }

  #toStart(): Promise<void> {
    return this.host.enter({ kind: 'quiz', at: this.#line[0].events[0].index - 1 });
  }

  /** Shows a right move of the line, and then the reply to it. */
  async #goOn(step: Step, action: string, attempt: Attempt): Promise<void> {
    const { host } = this;
    const { page } = host;
    const [reply, next] = this.#line.slice(this.#line.indexOf(step) + 1);
    const isLines = action === step.actions[0].action;
    const showAfter = ({ events }: Step) =>
      host.enter((attempt.mode = { kind: 'quiz', at: events.at(-1)!.index }));
    page.fire('match-quiz', {
      role: this.#role!,
      action,
      rank: 1,
      loss: 0,
      best: action,
      judgements: [],
    });
    if (isLines) await showAfter(step);
    if (isLines && next) {
      await pause(REPLY_MS * page.settings.pace, attempt.search.signal);
      if (this.#attempt === attempt) await showAfter(reply);
      return;
    }
    this.#inSet?.mark(true);
    page.announce((attempt.words = page.text('solved')));
  }

  /** Past the last mistake, the reader is back where the drill began. */
  async #drillAt(drill: Drill): Promise<void> {
    const mistake = drill.mistakes[drill.index];
    await this.host.enter(mistake ? { kind: 'quiz', at: mistake.turn, drill } : drill.from);
    await this.host.page.reveal(mistake ? '.stage' : '.panel.review');
  }

  #onward(word: 'next' | 'skip'): Choice[] {
    const { page } = this.host;
    const drill = this.#drill;
    if (!drill) return [];
    const index = drill.index + 1;
    const label = page.text(word === 'next' && !drill.mistakes[index] ? 'done' : word);
    const run = () => page.attempt(() => this.#drillAt({ ...drill, index }));
    return [{ label, primary: word === 'next', run }];
  }

  #ranked({ action, rank, loss, best, judgements }: Verdict, { actionName }: Frame): string {
    return this.host.page.text(rank === 1 ? 'quizBest' : 'quizRank', {
      action: actionName(action),
      best: actionName(best),
      rank,
      count: judgements.length,
      loss: figure(loss),
    });
  }
}
