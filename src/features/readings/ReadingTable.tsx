import { useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { drawnName } from '#domain/cards/deck';
import { clarifierOf, spreadCards } from '#domain/readings/clarifier';
import type { Reading } from '#domain/readings/reading';
import type { DrawnCard } from '#domain/readings/spread';
import { CardDrawer } from '#parts/card/CardDrawer';
import { FlipCard } from '#parts/card/FlipCard';
import { SpreadLayout } from '#parts/reading/SpreadLayout';
import { Button } from '#ui/Button';
import { Stack } from '#ui/Layout';
import { Text } from '#ui/Text';
import { CardInFocus } from './CardInFocus';
import type { Turning } from './use-turning';

/** The cards as they were laid. A tap turns one over, and puts it in focus. */
export function ReadingTable({ reading, turning }: { reading: Reading; turning: Turning }): ReactNode {
  const cards = spreadCards(reading.cards);
  const [focus, setFocus] = useState(0);
  const [open, setOpen] = useState<DrawnCard | null>(null);
  const table = useRef<HTMLDivElement>(null);
  const focused = turning.isFaceUp(focus) ? cards[focus] : undefined;

  function select(index: number): void {
    turning.turn(index);
    setFocus(index);
  }

  function turnAll(): void {
    // The pressed button is about to go.
    table.current?.focus({ preventScroll: true });
    turning.turnAll();
  }

  const card = (drawn: DrawnCard, index: number): ReactNode => (
    <FlipCard
      {...drawn}
      faceUp={turning.isFaceUp(index)}
      focused={cards.length > 1 && focused === drawn}
      onPress={() => (focused === drawn ? setOpen(drawn) : select(index))}
    />
  );

  function caption(drawn: DrawnCard, index: number): ReactNode {
    if (!turning.isFaceUp(index)) return <Text size="sm">&nbsp;</Text>;
    const clarifier = clarifierOf(reading.cards, drawn);
    return (
      <Text size="sm">
        {drawnName(drawn.card, drawn.reversed)}
        {clarifier && ` + ${drawnName(clarifier.card, clarifier.reversed)}`}
      </Text>
    );
  }

  return (
    <>
      <div ref={table} tabIndex={-1}>
        <SpreadLayout positions={cards} card={card} caption={caption} />
      </div>
      {!turning.done && (
        <Stack centred gap="sm">
          <Text size="sm" tone="muted">
            Tap a card to turn it over.
          </Text>
          <Button onClick={turnAll}>Turn them all</Button>
        </Stack>
      )}
      {focused && (
        <CardInFocus
          reading={reading}
          drawn={focused}
          index={focus}
          count={cards.length}
          onStep={select}
          onOpen={setOpen}
        />
      )}
      {open && (
        <CardDrawer
          draws={reading.cards}
          start={reading.cards.findIndex(({ card }) => card === open.card)}
          onClose={() => setOpen(null)}
        />
      )}
    </>
  );
}
