import type { ReactNode } from 'react';
import { classNames } from '../class-names';
import { Row, Stack, Unseen } from '../Layout';
import { Eyebrow, Text } from '../Text';
import * as css from './charts.css';

export interface LevelCell {
  /** One or two characters. */
  mark: string;
  label: string;
  /** An index into the legend. */
  level: number;
}

interface LevelGridProps {
  groups: readonly { name: string; cells: readonly LevelCell[] }[];
  /** What each of the four levels means, from the lowest. */
  legend: readonly string[];
  across: number;
}

export function LevelGrid({ groups, legend, across }: LevelGridProps): ReactNode {
  return (
    <Stack gap="md">
      <Row as="ul" gap="md" aria-label="Key">
        {legend.map((name, level) => (
          <Row as="li" key={name} gap="xs">
            <span className={classNames(css.level[level], css.swatch)} />
            <Text as="span" size="sm">
              {name}
            </Text>
          </Row>
        ))}
      </Row>
      {groups.map(({ name, cells }) => (
        <Stack key={name} gap="xs">
          <Eyebrow aria-hidden>{name}</Eyebrow>
          <ul
            aria-label={name}
            className={css.cells}
            style={{ gridTemplateColumns: `repeat(${across}, minmax(0, 1fr))` }}
          >
            {cells.map(({ mark, label, level }) => (
              <li key={label} title={label} className={css.level[level]}>
                <span aria-hidden>{mark}</span>
                <Unseen>{label}</Unseen>
              </li>
            ))}
          </ul>
        </Stack>
      ))}
    </Stack>
  );
}
