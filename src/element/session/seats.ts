import { quote } from '../../match/errors.js';
import { BUILT_IN_PLAYERS, readPlayerWord } from '../../players/player-word.js';
import type { Player } from '../../players/player.js';
import { readLevel, type Level } from '../../search/analyst.js';
import type { PlayersSetting } from '../contracts/attributes.js';
import type { Page } from '../contracts/page.js';
import type { Choices } from '../contracts/commands.js';
import { registry } from '../registry.js';
import { shifted } from './choices.js';
import type { MatchHost } from './match-host.js';
import { retrying } from './retrying-computer.js';

export interface Seat {
  role: string;
  /** `human`, `computer`, a registered name and so on; empty for a host's own object. */
  kind: string;
  level?: Level;
  /** Undefined for a `remote` seat, which acts from elsewhere. */
  player(): Player | undefined | Promise<Player>;
}

interface Setting {
  page: Page;
  host: MatchHost;
  person: Player;
  choices: Choices;
}

export const wordsOf = (players?: PlayersSetting): readonly (string | Player)[] =>
  typeof players === 'string' ? players.split(/[\s,]+/).filter(Boolean) : (players ?? []);

/** One seat for each role. Those that `players` leaves out are a person's, then computers'. */
export function readSeats(players: PlayersSetting | undefined, setting: Setting): Seat[] {
  const given = wordsOf(players);
  const { roles } = setting.host.table.now;
  const authored = roles.map((_, index) => given[index] ?? (index === 0 ? 'human' : 'computer'));
  return shifted(authored, roles.length, setting.choices.shift).map((choice, index) => {
    const role = roles[index];
    if (typeof choice === 'string') return seatOfWord(role, choice, setting);
    return { role, kind: '', player: () => checkedPlayer(role, choice) };
  });
}

function seatOfWord(role: string, word: string, { page, host, person, choices }: Setting): Seat {
  const { name: kind, argument } = readPlayerWord(word);
  const seat = (player: Seat['player']) => ({ role, kind, player });
  if (kind === 'human') return seat(() => person);
  if (kind === 'remote') return seat(() => undefined);
  if (kind === 'computer') {
    const level = readLevel(choices.level ?? argument ?? page.settings.level);
    const computer = async () =>
      (await import('../../players/computer.js')).computerWith(() => host.analyst(), { level });
    return { ...seat(() => retrying(computer, page, role)), level };
  }
  if (BUILT_IN_PLAYERS.includes(kind))
    return seat(async () => (await import('../../players/built-in.js')).builtInPlayer(kind));
  if (kind === 'http' || kind === 'https') {
    if (host.table.now.info.gdl === undefined) {
      throw new Error(`The GGP player ${quote(word)} can play only a GDL rulesheet.`);
    }
    return seat(async () =>
      (await import('../../net/ggp/remote-player.js')).ggpPlayer(word, page.settings),
    );
  }
  const factory = registry.players.get(kind);
  if (factory) return seat(async () => checkedPlayer(role, await factory({ role, argument })));
  const known = ['human', 'remote', ...BUILT_IN_PLAYERS, ...registry.players.keys()].join(', ');
  throw new Error(`There is no player ${quote(word)}; the players are ${known}.`);
}

function checkedPlayer(role: string, player: Player): Player {
  if (typeof player?.think === 'function' && typeof player.getTurn === 'function') return player;
  throw new Error(`The player for ${role} needs the functions think and getTurn.`);
}
