// The stored files here were written by the released code. They never change.
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadMatch } from '../../src/engine.js';
import { enter, freshFolder, serve } from '../net/rooms/rooms.js';
import { gameNamed, playthrough } from './playthrough.js';
import { surface, unexportedTypes } from './surface.js';

const read = (path) => readFileSync(join(import.meta.dirname, path), 'utf8');

describe.each(readdirSync(join(import.meta.dirname, 'playthroughs')))('%s', (file) => {
  const { name, options, actions, events, positions, record } = JSON.parse(
    read(`playthroughs/${file}`),
  );

  it('has the same events, positions and record', async () => {
    const played = playthrough(await gameNamed(name), options, actions);
    // An event may gain members.
    expect(played.events).toMatchObject(events);
    expect(played.positions).toEqual(positions);
    expect(played.record).toBe(record);
  });

  it('opens from its record', async () => {
    const match = await loadMatch(record, { game: await gameNamed(name) });
    expect(match.events).toMatchObject(events);
    expect(match.save()).toBe(record);
  });
});

it('a log of rooms opens, with a match for the cube, a rulesheet and a game under way', async () => {
  const data = freshFolder();
  copyFileSync(join(import.meta.dirname, 'rooms.log'), join(data, 'rooms.log'));
  const { url } = await serve({ data, limits: { keepDays: 1e9 } });
  for (const [name, record] of Object.entries(JSON.parse(read('room-records.json')))) {
    expect((await enter(`${url}/rooms/${name}`, { watch: true })).save()).toBe(record);
  }
});

it('every export, member, attribute, event, part and flag is still there', async () => {
  const present = new Set(await surface());
  const released = read('surface.txt').trim().split('\n');
  expect(released.length).toBeGreaterThan(500);
  expect(released.filter((line) => !present.has(line))).toEqual([]);
});

it('every type in a public signature is exported', () => {
  expect(unexportedTypes()).toEqual([]);
});
