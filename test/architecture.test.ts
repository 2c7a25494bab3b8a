import { readdirSync, readFileSync } from 'node:fs';
import { cruise } from 'dependency-cruiser';
import { expect, it } from 'vitest';
import config from '../.dependency-cruiser.js';

const { output } = await cruise(['src'], { ...config.options, validate: true, ruleSet: config });
const ours = output.modules.filter(({ source }) => source.startsWith('src/'));

it('imports point down only', () => {
  const broken = output.summary.violations.map(
    ({ from, to, rule }) => `${rule.name}: ${from} → ${to}`,
  );
  expect(broken).toEqual([]);
});

it('no import circle has more than three files, type imports included', () => {
  const imports = new Map(
    ours.map(({ source, dependencies }) => [source, dependencies.map(({ resolved }) => resolved)]),
  );
  const reach = new Map(
    [...imports].map(([file, first]) => {
      const found = new Set(first);
      for (const next of found) for (const further of imports.get(next) ?? []) found.add(further);
      return [file, found];
    }),
  );
  const circleOf = (file) => [...reach.get(file)].filter((other) => reach.get(other)?.has(file));
  expect(reach.get('src/index.ts').size).toBeGreaterThan(100);
  const large = [...imports.keys()].map(circleOf).filter(({ length }) => length > 3);
  expect([...new Set(large.map((circle) => circle.sort().join(' ')))]).toEqual([]);
});

it("at most five files outside backgammon's folders and the translations use its words", () => {
  const files = readdirSync('src', { recursive: true })
    .filter(
      (file) =>
        file.endsWith('.ts') && !/backgammon[\\/]|text[\\/](?!text|english|addon)/.test(file),
    )
    .filter((file) => /cube|gammon|crawford|jacoby/i.test(readFileSync(`src/${file}`, 'utf8')));
  expect(files, files.join(' ')).toSatisfy(({ length }) => length > 0 && length <= 5);
});
