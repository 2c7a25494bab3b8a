import type { Addon, AddonHost } from './addon.js';

/** Each loads when it is first wanted. Where two want one place, the earlier has it. */
const ADDONS = {
  warnings: () => import('./warnings.js'),
  editor: () => import('./editor.js'),
  explorer: () => import('./explorer.js'),
  room: () => import('./room.js'),
  secrets: () => import('./secrets.js'),
  collection: () => import('./collection.js'),
  clock: () => import('./clock.js'),
  offer: () => import('./offer.js'),
  analysis: () => import('./analysis.js'),
  ending: () => import('./ending.js'),
  quiz: () => import('./quiz.js'),
  tutor: () => import('./tutor.js'),
  hint: () => import('./hint.js'),
  newGame: () => import('./new-game.js'),
  help: () => import('./help.js'),
  menu: () => import('./menu.js'),
  review: () => import('./review.js'),
  replay: () => import('./replay.js'),
  sound: () => import('./sound.js'),
  result: () => import('./result.js'),
};

type Name = keyof typeof ADDONS;
type Instances = {
  [Key in Name]: InstanceType<Awaited<ReturnType<(typeof ADDONS)[Key]>>['default']>;
};

/** The addons that have joined one match. */
export class Addons {
  readonly #joined = new Map<Name, Addon>();
  readonly #wanted = new Set<Name>();

  constructor(private readonly host: AddonHost) {}

  get all(): Addon[] {
    return (Object.keys(ADDONS) as Name[]).flatMap((name) => this.#joined.get(name) ?? []);
  }

  peek<Key extends Name>(name: Key): Instances[Key] | undefined {
    return this.#joined.get(name) as Instances[Key] | undefined;
  }

  async load<Key extends Name>(name: Key): Promise<Instances[Key]> {
    if (this.#joined.has(name)) return this.peek(name)!;
    const addon: Addon = new (await ADDONS[name]()).default(this.host);
    await addon.prepare?.();
    if (!this.#joined.has(name)) {
      this.#joined.set(name, addon);
      this.host.page.adopt(addon.styles ?? []);
    }
    return this.peek(name)!;
  }

  /** For an addon that the match itself calls for. It is drawn once it has come. */
  want(name: Name): void {
    const { page } = this.host;
    if (this.#wanted.has(name)) return;
    this.#wanted.add(name);
    const load = () => page.attempt(() => this.load(name).then(() => page.redraw(), retry));
    const retry = (error: unknown) =>
      page.fail(error, {}, [{ label: page.text('retry'), run: () => (page.dismiss(), load()) }]);
    load();
  }

  close(): void {
    for (const addon of this.all) addon.close?.();
  }
}
