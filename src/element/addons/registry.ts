import type { Addon, AddonHost } from './addon.js';

/** Each loads when it is first wanted. Where two want one place, the earlier has it. */
const ADDONS = {
  editor: async () => (await import('./editor.js')).Editor,
  room: async () => (await import('./room.js')).RoomAddon,
  quiz: async () => (await import('./quiz.js')).Quiz,
  tutor: async () => (await import('./tutor.js')).Tutor,
  hint: async () => (await import('./hint.js')).Hint,
  menu: async () => (await import('./menu.js')).Menu,
  review: async () => (await import('./review.js')).Reviewer,
  replay: async () => (await import('./replay.js')).Replay,
  sound: async () => (await import('./sound.js')).Sound,
};

type Name = keyof typeof ADDONS;
type Instances = { [Key in Name]: InstanceType<Awaited<ReturnType<(typeof ADDONS)[Key]>>> };

/** The addons that have joined one match. */
export class Addons {
  readonly #joined = new Map<Name, Addon>();

  constructor(private readonly host: AddonHost) {}

  get all(): Addon[] {
    return (Object.keys(ADDONS) as Name[]).flatMap((name) => this.#joined.get(name) ?? []);
  }

  peek<Key extends Name>(name: Key): Instances[Key] | undefined {
    return this.#joined.get(name) as Instances[Key] | undefined;
  }

  async load<Key extends Name>(name: Key): Promise<Instances[Key]> {
    if (this.#joined.has(name)) return this.peek(name)!;
    const Class = await ADDONS[name]();
    if (!this.#joined.has(name)) {
      const addon: Addon = new Class(this.host);
      this.#joined.set(name, addon);
      this.host.page.adopt(addon.styles ?? []);
    }
    return this.peek(name)!;
  }

  close(): void {
    for (const addon of this.all) addon.close?.();
  }
}
