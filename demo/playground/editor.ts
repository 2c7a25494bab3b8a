import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { bracketMatching, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { Transaction, type Extension } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { RulesReport } from '../../src/engine.js';

export type Problem = RulesReport['problems'][number];

const KEYWORD = /^(role|init|true|next|legal|does|goal|terminal|base|input|not|or|distinct)$/i;

/** All three spellings at once. Capitals mark variables only where no `(` has opened a sentence. */
export const gdl = StreamLanguage.define<{ kif?: boolean }>({
  startState: () => ({}),
  token(stream, state) {
    if (stream.eatSpace()) return null;
    if (stream.match(/^[;%].*/)) return 'comment';
    state.kif ??= stream.peek() === '(';
    if (stream.match(/^(<=|:-|::|==>|[&|~])/)) return 'operator';
    if (!stream.match(/^\??[\p{L}\p{N}_]+(-[\p{L}\p{N}_]+)*/u))
      return (stream.next(), 'punctuation');
    const word = stream.current();
    if (word[0] === '?' || (!state.kif && /^\p{Lu}/u.test(word))) return 'variableName';
    return KEYWORD.test(word) ? 'keyword' : /^\d+$/.test(word) ? 'number' : null;
  },
});

export class Editor {
  private readonly view: EditorView;

  /** `onChange` is told whether the change was typed. */
  constructor(
    parent: Element,
    language: Extension,
    label: string,
    onChange: (typed: boolean) => void,
  ) {
    const extensions = [
      lineNumbers(),
      lintGutter(),
      highlightActiveLine(),
      history(),
      bracketMatching(),
      language,
      syntaxHighlighting(classHighlighter),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (docChanged) onChange(!transactions.some((change) => change.isUserEvent('open')));
      }),
    ];
    this.view = new EditorView({ parent, extensions });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** It is no step to undo, or undoing would put one text in place of another's draft. */
  open(text: string): void {
    const changes = { from: 0, to: this.view.state.doc.length, insert: text };
    this.view.dispatch({
      changes,
      selection: { anchor: 0 },
      scrollIntoView: false,
      userEvent: 'open',
      annotations: Transaction.addToHistory.of(false),
    });
    this.view.scrollDOM.scrollTop = 0;
  }

  mark(problems: readonly Problem[]): void {
    const marks = problems.map((problem) => {
      return { ...this.rangeOf(problem), severity: problem.severity, message: problem.cause };
    });
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  goTo(problem: Problem): void {
    this.view.dispatch({ selection: { anchor: this.rangeOf(problem).from }, scrollIntoView: true });
    this.view.focus();
  }

  private rangeOf({ line, column }: Problem) {
    const { doc } = this.view.state;
    const { from, to } = doc.line(Math.min(line, doc.lines));
    return { from: Math.min(from + column - 1, to), to };
  }
}
