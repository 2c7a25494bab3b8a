// Writes docs/reference.md from custom-elements.json.
import { readFileSync, writeFileSync } from 'node:fs';
import { format } from 'prettier';

interface Entry {
  name: string;
  description?: string;
  kind?: string;
  attribute?: string;
  type?: { text: string };
  parameters?: { name: string; optional?: boolean; default?: string }[];
  return?: { type: { text: string } };
}

type Section = 'members' | 'events' | 'slots' | 'cssParts' | 'cssProperties';

const manifest = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
const element: Record<Section, Entry[]> = manifest.modules[0].declarations[0];

const code = (text?: string) => (text ? `\`${text.replace(' | undefined', '')}\`` : '');

function table(title: string, head: string[], entries: Entry[], cells: (entry: Entry) => string[]) {
  const row = (texts: string[]) =>
    `| ${texts.map((text) => text.replace(/\s+/g, ' ').replaceAll('|', '\\|')).join(' | ')} |`;
  const columns = [...head, 'Meaning'];
  const rows = entries.map((entry) => [...cells(entry), entry.description ?? '']);
  return [`## ${title}\n`, ...[columns, columns.map(() => '-'), ...rows].map(row)].join('\n');
}

function signature({ name, parameters = [] }: Entry): string {
  const names = parameters.map((one) => one.name + (one.optional || one.default ? '?' : ''));
  return `${name}(${names.join(', ')})`;
}

const named = (title: string, head: string, section: Section) =>
  table(title, [head], element[section], ({ name }) => [code(name)]);

const fields = element.members.filter(({ kind }) => kind === 'field');
const page = [
  '# Element reference',
  '`npm run manifest` generates this page, through `custom-elements.json`, from the comments in\n' +
    '`src/element/board-game.ts`. [The element](element.md) says how the pieces work together.',
  table(
    'Attributes',
    ['Attribute', 'Property', 'Type'],
    fields.filter(({ attribute }) => attribute),
    ({ attribute, name, type }) => [attribute, name, type?.text].map(code),
  ),
  table(
    'Other properties',
    ['Property', 'Type'],
    fields.filter(({ attribute }) => !attribute),
    ({ name, type }) => [name, type?.text].map(code),
  ),
  table(
    'Methods',
    ['Method', 'Returns'],
    element.members.filter(({ kind }) => kind === 'method'),
    (method) => [signature(method), method.return?.type.text].map(code),
  ),
  named('Events', 'Event', 'events'),
  named('Slots', 'Slot', 'slots'),
  named('Parts', 'Part', 'cssParts'),
  named('Custom properties', 'Property', 'cssProperties'),
];

writeFileSync('docs/reference.md', await format(page.join('\n\n'), { parser: 'markdown' }));
