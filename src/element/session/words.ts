import type { Page } from '../contracts/page.js';
import { fill, type Text } from '../text/text.js';
import type { View } from '../views/view.js';
import { shifted } from './choices.js';
import type { Vocabulary } from '../contracts/vocabulary.js';
import type { MatchHost } from './match-host.js';

const COLOURS = ['white', 'black', 'red', 'yellow', 'green'] as const;

/** Names roles and actions: by the page's names, the game's own words, and then ours. */
export class MatchWords implements Vocabulary {
  constructor(
    private readonly page: Page,
    private readonly host: MatchHost,
    private readonly view: Pick<View, 'actionName'>,
    /** How far the visitor has moved the players on from the author's order. */
    private readonly shift: () => number | undefined,
  ) {}

  get text(): Text {
    return this.page.text;
  }

  /** The name that someone gave to a role's player. */
  givenName(role: string): string | undefined {
    const { roles, names } = this.host.table.now;
    const all =
      this.host.room?.names() ?? shifted(this.page.settings.names, roles.length, this.shift());
    const given = all[roles.indexOf(role)];
    return given || (Object.hasOwn(names, role) ? names[role] : undefined);
  }

  readonly word = (key: string, values?: Record<string, unknown>): string | undefined => {
    const { language } = this.page;
    const { words } = this.host.table.now.info;
    const tag = [language, language.split('-')[0], 'en'].find((one) => words?.[one]?.[key]);
    return tag
      ? fill(words![tag][key], tag, values)
      : this.text(key as never, values as never) || undefined;
  };

  readonly roleName = (role: string): string => {
    const colour = COLOURS.find((known) => known === role);
    const plain = colour ? this.text(colour) : role.charAt(0).toUpperCase() + role.slice(1);
    return this.word(`role.${role}`) ?? plain;
  };

  readonly nameOf = (role: string): string => this.givenName(role) ?? this.roleName(role);

  readonly actionName = (action: string): string =>
    this.view.actionName?.(action) ?? this.word(`action.${action}`) ?? action;
}
