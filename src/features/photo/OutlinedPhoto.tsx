import type { ReactNode } from 'react';
import { turnedSize } from '#parts/photo/canvas';
import type { Picture } from '#parts/photo/canvas';
import { usePhotoUrl } from '#parts/photo/use-photo-url';
import { counted } from '#ui/format';
import { turnFound } from '#vision/place-cards';
import * as css from './OutlinedPhoto.css';
import type { Review } from './review';

const TALLEST_VH = 48;

/** The photo as it will be kept, with each found card outlined and numbered by its position. */
export function OutlinedPhoto({ photo, review }: { photo: Picture; review: Review | null }): ReactNode {
  const url = usePhotoUrl(photo);
  const { found = [], turns = 0, draws = [], doubtful = [] } = review ?? {};
  const { width, height } = turnedSize(photo, turns);
  const radius = Math.max(width, height) / 38;
  const marks = turnFound(found, turns, photo).map(({ card, outline }) => {
    const number = draws.findIndex((draw) => draw?.card === card) + 1;
    const look = number === 0 ? 'unplaced' : doubtful.includes(card) ? 'doubtful' : 'sure';
    const corner = outline.reduce((best, point) => (point.x + point.y < best.x + best.y ? point : best));
    return {
      card,
      number,
      corner,
      className: css.outline[look],
      points: outline.map(({ x, y }) => `${x},${y}`).join(' '),
    };
  });

  return (
    <svg
      role="img"
      aria-label={
        found.length > 0 ? `Your photo, with ${counted(found.length, 'card')} outlined` : 'Your photo'
      }
      viewBox={`0 0 ${width} ${height}`}
      className={css.frame}
      style={{ width: `min(100%, ${(TALLEST_VH * width) / height}vh)` }}
    >
      <image
        href={url}
        x={-photo.width / 2}
        y={-photo.height / 2}
        width={photo.width}
        height={photo.height}
        transform={`translate(${width / 2} ${height / 2}) rotate(${90 * turns})`}
      />
      {marks.map(({ card, points, className }) => (
        <g key={card}>
          <polygon points={points} className={css.shadow} />
          <polygon points={points} className={className} />
        </g>
      ))}
      {marks.map(
        ({ card, number, corner }) =>
          number > 0 && (
            <g key={card} transform={`translate(${corner.x} ${corner.y})`}>
              <circle r={radius} className={css.badge} />
              <text fontSize={radius * 1.2} className={css.number}>
                {number}
              </text>
            </g>
          ),
      )}
    </svg>
  );
}
