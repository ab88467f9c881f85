import { vars } from '#ui/theme.css';

export interface Phase {
  name: string;
  words: string;
  hue: string;
}

export const PHASES: Phase[] = [
  { name: 'Past', words: 'Recall what led you here', hue: vars.color.water },
  { name: 'Present', words: 'Feel where you stand', hue: vars.color.fire },
  { name: 'Future', words: 'Open to what may come', hue: vars.color.air },
];

export const COMPLETE: Phase = { name: 'Complete', words: 'Your stars have gathered', hue: vars.color.gold };
