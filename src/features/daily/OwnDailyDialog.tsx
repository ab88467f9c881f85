import { useState } from 'react';
import type { FormEvent, ReactNode } from 'react';
import type { CalendarDate } from '#domain/calendar';
import { DAILY_POSITION } from '#domain/readings/spread';
import type { Draw } from '#domain/readings/spread';
import { saveOwnDaily } from '#local/journal/readings';
import { DeckSelect } from '#parts/reading/DeckSelect';
import { useNewDetails } from '#parts/reading/ReadingDetailFields';
import { SpreadSlots } from '#parts/reading/SpreadSlots';
import { Button } from '#ui/Button';
import { Dialog } from '#ui/Dialog';
import { Stack } from '#ui/Layout';
import { Notice } from '#ui/Notice';
import { useAction } from '#ui/use-action';

export function OwnDailyDialog({ date, onClose }: { date: CalendarDate; onClose: () => void }): ReactNode {
  const [[draw], setDraws] = useState<(Draw | null)[]>([null]);
  const { details, change, values } = useNewDetails();
  const action = useAction();

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (draw && (await action.run(() => saveOwnDaily(date, draw, values.deck), 'Failed to save reading')))
      onClose();
  }

  return (
    <Dialog title="Which card did you draw?" onClose={onClose}>
      <SpreadSlots positions={[DAILY_POSITION]} draws={[draw ?? null]} onChange={setDraws} />
      <Stack as="form" onSubmit={save}>
        <DeckSelect deck={details.deck} onChange={(deck) => change({ deck })} />
        <Notice tone="danger">{action.error}</Notice>
        <Button type="submit" variant="primary" disabled={!draw}>
          This is my card
        </Button>
      </Stack>
    </Dialog>
  );
}
