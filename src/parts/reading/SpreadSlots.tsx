import { Plus } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { CardId } from '#domain/cards/card';
import { factsOf } from '#domain/cards/deck';
import type { Draw, Position } from '#domain/readings/spread';
import { isShortRow } from '#domain/readings/table-plan';
import { Chip } from '#ui/Chip';
import { Panel, Stack } from '#ui/Layout';
import { Eyebrow, Text } from '#ui/Text';
import { CardImage } from '../card/CardImage';
import { CardPicker } from '../card/CardPicker';
import { SpreadLayout } from './SpreadLayout';
import * as css from './SpreadSlots.css';

interface SpreadSlotsProps {
  positions: readonly Position[];
  /** One for each position. */
  draws: readonly (Draw | null)[];
  onChange: (draws: (Draw | null)[]) => void;
}

/** A spread whose cards are chosen by hand: tap a place to pick its card. */
export function SpreadSlots({ positions, draws, onChange }: SpreadSlotsProps): ReactNode {
  const [picking, setPicking] = useState<number | null>(null);
  const put = (at: number, draw: Draw): void =>
    onChange(positions.map((_, index) => (index === at ? draw : (draws[index] ?? null))));
  const nameAt = (index: number): string =>
    draws[index] ? factsOf(draws[index].card).name : 'Choose a card';

  function pick(at: number, card: CardId): void {
    put(at, { card, reversed: draws[at]?.reversed ?? false });
    setPicking(null);
  }

  function slot({ label }: Position, index: number): ReactNode {
    const draw = draws[index];
    return (
      <button
        type="button"
        aria-label={`${label}: ${nameAt(index)}`}
        className={draw ? css.slot : css.empty}
        onClick={() => setPicking(index)}
      >
        {draw ? <CardImage {...draw} decorative /> : <Plus size={24} />}
      </button>
    );
  }

  function reversal({ label }: Position, index: number): ReactNode {
    const draw = draws[index];
    return (
      draw && (
        <Chip
          aria-label={`${label}: Reversed`}
          pressed={draw.reversed}
          onClick={() => put(index, { ...draw, reversed: !draw.reversed })}
        >
          Reversed
        </Chip>
      )
    );
  }

  const caption = (place: Position, index: number): ReactNode => (
    <>
      <Text size="sm" tone={draws[index] ? 'plain' : 'muted'}>
        {nameAt(index)}
      </Text>
      {reversal(place, index)}
    </>
  );

  return (
    <Stack>
      <SpreadLayout positions={positions} card={slot} caption={caption} />
      {!isShortRow(positions) && (
        <Panel>
          <ol aria-label="Positions">
            {positions.map((place, index) => (
              <li key={place.position} className={css.line}>
                <button type="button" className={css.choose} onClick={() => setPicking(index)}>
                  <Eyebrow as="span">
                    {index + 1}. {place.label}
                  </Eyebrow>
                  <Text as="span" tone={draws[index] ? 'plain' : 'muted'}>
                    {nameAt(index)}
                  </Text>
                </button>
                {reversal(place, index)}
              </li>
            ))}
          </ol>
        </Panel>
      )}
      {picking !== null && (
        <CardPicker
          title={`Choose: ${positions[picking]?.label}`}
          taken={draws.flatMap((draw, index) => (draw && index !== picking ? draw.card : []))}
          onPick={(card) => pick(picking, card)}
          onClose={() => setPicking(null)}
        />
      )}
    </Stack>
  );
}
