import type { ReactNode } from 'react';
import Markdown from 'react-markdown';
import * as css from './Prose.css';

// A model may be talked into writing anything. With no link and no image, none of it can leave the page.
const SHUT_OUT = ['a', 'img', 'hr'];

/** The page has its own outline, which a reply's headings must not disturb. */
function Lead({ children }: { children?: ReactNode }): ReactNode {
  return (
    <p>
      <strong>{children}</strong>
    </p>
  );
}
const HEADINGS = { h1: Lead, h2: Lead, h3: Lead, h4: Lead, h5: Lead, h6: Lead };

export function MarkdownProse({ text }: { text: string }): ReactNode {
  return (
    <div dir="auto" className={css.prose}>
      <Markdown disallowedElements={SHUT_OUT} unwrapDisallowed components={HEADINGS}>
        {text}
      </Markdown>
    </div>
  );
}
