import { memo } from 'react';
import { lazyComponent } from '#ui/lazy-component';

/** The Oracle's words, from Markdown. It suspends until the renderer is here. */
export const Prose = memo(lazyComponent(() => import('./MarkdownProse'), 'MarkdownProse'));
