import type { AddonHost } from '../addons/addon.js';
import type { Addons } from '../addons/registry.js';
import type { View } from '../views/view.js';
import type { LoadedMatch, Opener } from './loaded-match.js';
import type { MatchHost } from './match-host.js';
import type { Presenter } from './presenter.js';
import type { Seating } from './seating.js';
import type { MatchWords } from './words.js';

/** What the longer commands need of their session. */
export interface CommandHost extends AddonHost {
  readonly host: MatchHost;
  readonly addons: Addons;
  readonly view: View;
  readonly words: MatchWords;
  readonly presenter: Presenter;
  readonly seating: Seating;
  readonly loaded: LoadedMatch;
  readonly opener: Opener;
}
