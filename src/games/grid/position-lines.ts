import { atLine, titleOf, type Format } from '../../records/format.js';

const MAX_LINE_LENGTH = 2000;

/** Positions by themselves, one to a line. The first group of `pattern` is the position. */
export function positionLines<State>(game: string, pattern: RegExp): Format<State> {
  const positionIn = (line: string) =>
    line.length > MAX_LINE_LENGTH ? undefined : pattern.exec(line.trim())?.[1];
  return {
    name: 'position',
    game,
    recognises: (text) => text.split('\n').some(positionIn),
    read: (text, rules) =>
      text.split('\n').flatMap((line, index) => {
        const position = positionIn(line);
        if (!position) return [];
        const read = () => {
          atLine(index + 1, () => rules.initial({ position }));
          return { options: { position } };
        };
        return { title: titleOf([], position), read };
      }),
  };
}
