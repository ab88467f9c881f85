import { memo, useState } from 'react';
import type { CSSProperties, ReactNode } from 'react';
import { classNames } from './class-names';
import * as css from './Starfield.css';

export const STARS = { shell: 150, open: 200 } as const;

function placeStar(): CSSProperties {
  // Cubed, so that most of the 1 to 4 px stars are small.
  const size = 1 + 3 * Math.random() ** 3;
  return {
    left: `${Math.random() * 100}%`,
    top: `${Math.random() * 100}%`,
    width: size,
    height: size,
    animationDelay: `${Math.random() * 3}s`,
    animationDuration: `${2 + Math.random() * 3}s`,
  };
}

/** Rendered once. The compositor does the twinkling, and rests in a hidden tab. */
export const Starfield = memo(function Starfield({
  count,
  drifting,
}: {
  count: number;
  drifting?: boolean;
}): ReactNode {
  const [stars] = useState(() => Array.from({ length: count }, placeStar));
  return (
    <div className={css.sky} aria-hidden>
      <div className={classNames(css.stars, drifting && css.drifting)}>
        {stars.map((star, index) => (
          <i key={index} style={star} />
        ))}
      </div>
    </div>
  );
});
