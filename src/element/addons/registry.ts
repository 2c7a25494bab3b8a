import type { Addon, AddonHost } from './addon.js';

/** Each loads when it is first wanted. Where two want one place, the earlier has it. */
const ADDONS = {
  warnings: async () => (await import('./warnings.js')).Warnings,
  editor: async () => (await import('./editor.js')).Editor,
  explorer: async () => (await import('./explorer.js')).Explorer,
  room: async () => (await import('./room.js')).RoomAddon,
  secrets: async () => (await import('./secrets.js')).Secrets,
  collection: async () => (await import('./collection.js')).CollectionPicker,
  clock: async () => (await import('./clock.js')).Clocks,
  offer: async () => (await import('./offer.js')).Offer,
  analysis: async () => (await import('./analysis.js')).Analysis,
  ending: async () => (await import('./ending.js')).Ending,
  quiz: async () => (await import('./quiz.js')).Quiz,
  tutor: async () => (await import('./tutor.js')).Tutor,
  hint: async () => (await import('./hint.js')).Hint,
  newGame: async () => (await import('./new-game.js')).NewGame,
  help: async () => (await import('./help.js')).Help,
  menu: async () => (await import('./menu.js')).Menu,
  review: async () => (await import('./review.js')).Reviewer,
  replay: async () => (await import('./replay.js')).Replay,
  sound: async () => (await import('./sound.js')).Sound,
  result: async () => (await import('./result.js')).Result,
};

type Name = keyof typeof ADDONS;
type Instances = { [Key in Name]: InstanceType<Awaited<ReturnType<(typeof ADDONS)[Key]>>> };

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
    const addon: Addon = new (await ADDONS[name]())(this.host);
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
