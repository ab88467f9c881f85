import { useState } from 'react';
import type { FormEvent, ReactNode } from 'react';
import { spreadCards } from '#domain/readings/clarifier';
import { drawSignature } from '#domain/readings/reading';
import type { Reading } from '#domain/readings/reading';
import type { Draw } from '#domain/readings/spread';
import { updateReading } from '#local/journal/readings';
import { detailsProblem, ReadingDetailFields } from '#parts/reading/ReadingDetailFields';
import type { ReadingDetails } from '#parts/reading/ReadingDetailFields';
import { SpreadSlots } from '#parts/reading/SpreadSlots';
import { TextEditor } from '#parts/writing/TextEditor';
import { Button } from '#ui/Button';
import { Dialog } from '#ui/Dialog';
import { Row, Stack } from '#ui/Layout';
import { Notice } from '#ui/Notice';
import { Eyebrow } from '#ui/Text';
import { useAction } from '#ui/use-action';

/** Clarifiers are moved to a row of their own, where they cover no other card. */
function positionsToCorrect({ cards }: Reading): Reading['cards'] {
  const own = spreadCards(cards);
  const left = Math.min(...own.map(({ x }) => x));
  const below = Math.max(...own.map(({ y }) => y)) + 1.1;
  const clarifiers = cards.filter((card) => !own.includes(card));
  return cards.map((card) =>
    own.includes(card) ? card : { ...card, x: left + clarifiers.indexOf(card), y: below },
  );
}

export function CorrectReading({ reading, onClose }: { reading: Reading; onClose: () => void }): ReactNode {
  const [draws, setDraws] = useState<(Draw | null)[]>([]);
  const [changed, setChanged] = useState<Partial<ReadingDetails>>({});
  const action = useAction();
  const details = { date: reading.date, deck: reading.deck, read_for: reading.read_for ?? '', ...changed };
  const cards = reading.cards.map((drawn, index) => {
    const { card, reversed } = draws[index] ?? drawn;
    return { ...drawn, card, reversed };
  });

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault();
    // Only what was corrected is stamped, so that it cannot undo another device's correction.
    const values = {
      date: changed.date,
      deck: changed.deck,
      read_for: changed.read_for === undefined ? undefined : changed.read_for.trim() || null,
      cards: drawSignature(cards) === drawSignature(reading.cards) ? undefined : cards,
    };
    if (
      await action.run(() => updateReading(reading, { values }), 'Failed to save reading. Please try again.')
    )
      onClose();
  }

  return (
    <Dialog large title="Correct this reading" onClose={onClose}>
      <Stack gap="xs">
        <Eyebrow as="h3">Intention</Eyebrow>
        <TextEditor
          place={{ record: reading.record, field: 'intention' }}
          label="Intention"
          noun="intention"
          rows={1}
          quoted
        />
      </Stack>
      <SpreadSlots positions={positionsToCorrect(reading)} draws={cards} onChange={setDraws} />
      <Stack as="form" onSubmit={save}>
        <ReadingDetailFields
          details={details}
          keptDate={reading.date}
          onChange={(change) => setChanged((before) => ({ ...before, ...change }))}
        />
        <Notice tone="danger">{action.error}</Notice>
        <Row justify="end">
          <Button type="submit" variant="primary" disabled={detailsProblem(details, reading.date) !== null}>
            Save corrections
          </Button>
        </Row>
      </Stack>
    </Dialog>
  );
}
