import { appendFileSync, copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { DiskStore } from '../../../src/net/rooms/stores/disk-store.js';
import { startServer } from '../../../tools/bench/rooms/processes.js';
import { afterwards, enter, freshFolder, movesOf, pair, play, serve } from './rooms.js';

async function storeWith(entries, keepMs = 1e9) {
  const folder = freshFolder();
  const warnings = [];
  const reopen = async () => {
    const store = await DiskStore.open(folder, { keepMs, warn: (it) => warnings.push(it) });
    afterwards(() => store.close());
    return store;
  };
  const store = await reopen();
  for (const [room, at, entry] of entries) expect(await store.append(room, at, entry)).toBe(true);
  await store.close();
  return { folder, path: join(folder, 'rooms.log'), reopen, warnings };
}

describe('the log on disk', () => {
  const entries = [
    ['a', 0, '"one"'],
    ['b', 0, '"zwei ü\u2028"'],
    ['a', 1, '"three"'],
  ];

  it('keeps every whole entry wherever the last write was torn', async () => {
    const { path, reopen, warnings } = await storeWith(entries);
    const whole = readFileSync(path);
    for (let size = 0; size <= whole.length; size += 3) {
      writeFileSync(path, whole.subarray(0, size));
      const kept = Math.max(whole.subarray(0, size).toString().split('\n').length - 2, 0);
      const expected = (room) =>
        entries.slice(0, kept).flatMap((it) => (it[0] === room ? it[2] : []));
      const store = await reopen();
      expect(await store.append('a', expected('a').length, '"more"')).toBe(true);
      await store.close();
      const again = await reopen();
      expect(await again.read('a', 0)).toEqual([...expected('a'), '"more"']);
      expect(await again.read('b', 0)).toEqual(expected('b'));
      await again.close();
    }
    expect(warnings).toEqual([]);
  });

  it('names a damaged line, keeps a copy, and spares the other rooms', async () => {
    const { folder, path, reopen, warnings } = await storeWith(entries);
    writeFileSync(path, readFileSync(path, 'utf8').replace('zwei', 'drei'));
    const store = await reopen();
    expect([await store.read('a', 1), await store.read('b', 0)]).toEqual([['"three"'], []]);
    expect(warnings).toEqual([expect.stringContaining('damaged at line 3')]);
    expect(readdirSync(folder).join()).toMatch('rooms.log.damaged-');
  });

  it('refuses an entry for a place that is taken, and a second server', async () => {
    const { reopen } = await storeWith(entries);
    const store = await reopen();
    expect(await Promise.all([1, 2, 2].map((at) => store.append('a', at, '0')))).toEqual([
      false,
      true,
      false,
    ]);
    await expect(reopen()).rejects.toThrow('another server is using it');
  });

  it('drops expired rooms, and leaves alone a file that is not its own', async () => {
    const { path, reopen } = await storeWith(entries, 0);
    const store = await reopen();
    expect([await store.roomCount(), readFileSync(path, 'utf8').split('\n').length]).toEqual([
      0, 2,
    ]);
    await store.close();
    writeFileSync(path, 'board-game rooms, format 2\n');
    await expect(reopen()).rejects.toThrow('left as it is');
  });

  it('is locked by a socket in its folder, which another container can see too', async () => {
    const folder = freshFolder();
    const other = createServer((socket) => socket.destroy()).listen(join(folder, 'rooms.lock'));
    afterwards(() => other.close());
    if (process.platform === 'linux')
      await expect(serve({ data: folder })).rejects.toThrow('another server');
  });

  it('does not take a line of another room for its own', async () => {
    const { path, reopen } = await storeWith([
      ['a', 0, '1'],
      ['b', 0, '2'],
    ]);
    const store = await reopen();
    const [heading, first, second] = readFileSync(path, 'utf8').split('\n');
    writeFileSync(path, [heading, second, first, ''].join('\n'));
    await expect(store.read('a', 0)).rejects.toThrow('damaged at byte');
  });

  it('fails its check while the disk is full, and passes it again when there is room', async () => {
    const store = await (await storeWith(entries)).reopen();
    const write = vi.spyOn(store.file, 'write').mockRejectedValue(new Error('ENOSPC'));
    await expect(store.check()).rejects.toThrow('ENOSPC');
    await expect(store.append('a', 2, '4')).rejects.toThrow('ENOSPC');
    write.mockRestore();
    await store.check();
    expect([await store.append('a', 2, '4'), await store.read('a', 1)]).toEqual([
      true,
      ['"three"', '4'],
    ]);
  });

  it('opens a log of format 1', async () => {
    const data = freshFolder();
    copyFileSync(new URL('samples/rooms-1.log', import.meta.url), join(data, 'rooms.log'));
    const table = await enter((await serve({ data, limits: { keepDays: 1e9 } })).room);
    expect(table.save()).toBe(
      readFileSync(new URL('samples/rooms-1.record', import.meta.url), 'utf8'),
    );
    expect(table.diceChecked).toBe(true);
  });
});

describe('board-game serve', () => {
  it('loses nothing to kill -9 and a torn write, and its clients go on by themselves', async () => {
    const data = freshFolder();
    const first = await startServer(['--data', data]);
    afterwards(first.kill);
    const tables = await pair(`${first.url}/rooms/club`, 'four-in-a-row');
    await play(tables, '4', '4');
    await first.kill();
    appendFileSync(join(data, 'rooms.log'), '0badc0de club 7 1');
    const meanwhile = tables[0].act('red', '5');

    const second = await startServer(['--data', data], first.port);
    afterwards(second.kill);
    await meanwhile;
    await play(tables, '6');
    for (const table of [...tables, await enter(`${second.url}/rooms/club`)]) {
      expect(movesOf(table)).toEqual(['4', '4', '5', '6']);
    }
    expect(await second.kill('SIGTERM')).toBe(0);
  });
});
