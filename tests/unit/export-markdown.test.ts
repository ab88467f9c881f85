import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import Markdown from 'react-markdown';
import { expect, test } from 'vitest';
import { saveNote } from '#domain/journal/notes';
import { MemoryJournal } from '#tests/support/transfer';

test('a reading is written with its cards, words and tags', async () => {
  const journal = new MemoryJournal();
  await journal.import(
    'Date,Question,Past,Present,Future,Notes,Tags\n2024-03-15,Why?,Sun,Moon rx,Star,Calm,work\n',
  );
  expect(String(await journal.export('markdown'))).toBe(`# Tarot journal

## 2024-03-15 · Three Card Reading

> Why?

1. **The Sun** · Past
2. **The Moon (Reversed)** · Present
3. **The Star** · Future

**Tags:** work

### My interpretation

Calm
`);
});

test('whatever a person wrote is shown as they wrote it, and never as markup', async () => {
  const lines = [
    '# one',
    '- two',
    '3. three',
    '===',
    '---',
    '+ [a](b) ![c](d)',
    '<b>*e*</b> &amp; `f`',
    '```',
    '> g \\',
  ];
  const journal = new MemoryJournal();
  journal.edit(saveNote('the-sun', { text: lines.join('\n') }));
  const html = renderToStaticMarkup(createElement(Markdown, null, String(await journal.export('markdown'))));
  const escaped = lines.map((line) => renderToStaticMarkup(line)).join('<br/>\n');
  expect(html).toContain(`<h2>The Sun</h2>\n<p>${escaped}</p>`);
});
