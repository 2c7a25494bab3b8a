/** A place in a rulesheet, counted from 1. */
export interface Place {
  line: number;
  column: number;
}

export interface Problem extends Place {
  /** A sheet with warnings is still played. */
  severity: 'error' | 'warning';
  cause: string;
}

export const TOP: Place = { line: 1, column: 1 };

export const problem = (severity: Problem['severity'], place: Place, cause: string): Problem => ({
  severity,
  line: place.line,
  column: place.column,
  cause,
});

export const describeProblem = ({ line, column, cause }: Place & { cause: string }) =>
  `Line ${line}, column ${column}: ${cause}`;

/** A fault that keeps a rulesheet from being played. */
export class GdlError extends Error {
  override name = 'GdlError';
  readonly problem: Problem;

  constructor(place: Place, cause: string) {
    super(describeProblem({ ...place, cause }));
    this.problem = problem('error', place, cause);
  }
}
