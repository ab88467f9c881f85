import { style } from '@vanilla-extract/css';
import { vars } from '#ui/theme.css';
import { shape } from './CardImage.css';

export const button = style([
  shape,
  {
    perspective: 1100,
    transition: 'box-shadow 300ms',
    selectors: {
      '&[aria-current="true"]': { boxShadow: `0 0 0 2px ${vars.color.gold}, 0 0 32px ${vars.color.glow}` },
    },
  },
]);

export const turner = style({ display: 'grid', transformStyle: 'preserve-3d' });

export const back = style({ gridArea: '1 / 1', backfaceVisibility: 'hidden', transform: 'rotateY(0deg)' });
export const face = style([back, { transform: 'rotateY(180deg)' }]);
