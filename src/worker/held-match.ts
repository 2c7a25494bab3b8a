import { Match } from '../match/match.js';
import { headingOf, newsOf, type Heading, type News } from '../match/mirror.js';

/** A match in the worker. Each change answers with the news since the `known` events. */
export class HeldMatch {
  private readonly match: Match;

  constructor(...start: ConstructorParameters<typeof Match>) {
    this.match = new Match(...start);
  }

  get opening(): [Heading, News] {
    return [headingOf(this.match), newsOf(this.match, 0)];
  }

  act(known: number, role: string, action: string): News {
    this.match.act(role, action);
    return newsOf(this.match, known);
  }

  undo(known: number, roles?: readonly string[]): News {
    this.match.undo(roles);
    return newsOf(this.match, known);
  }

  rewind(known: number, index: number): News {
    this.match.rewind(index);
    return newsOf(this.match, known);
  }

  save(): string {
    return this.match.save();
  }
}
