import { useState } from 'react';
import type { FormEvent, ReactNode } from 'react';
import { readIntentions, storedIntentions } from '#domain/journal/intentions';
import type { Intentions } from '#domain/journal/intentions';
import { updateProfile, useProfile } from '#local/journal/profile';
import { IntentionsFields } from '#parts/account/IntentionsFields';
import { Keywords } from '#parts/card/Keywords';
import { intentionProblem } from '#parts/reading/IntentionField';
import { Button } from '#ui/Button';
import { Panel, Row, Stack } from '#ui/Layout';
import { Notice } from '#ui/Notice';
import { Quote, Text } from '#ui/Text';
import { useAction } from '#ui/use-action';

export function IntentionsPanel(): ReactNode {
  const saved = readIntentions(useProfile());
  const [editing, setEditing] = useState<Intentions | null>(null);
  const action = useAction();

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (!editing) return;
    if (
      await action.run(
        () => updateProfile({ initial_intentions: storedIntentions(editing) }),
        'Failed to save',
      )
    )
      setEditing(null);
  }

  const editButton = (
    <Button variant="inline" aria-label="Edit intentions" onClick={() => setEditing(saved)}>
      Edit
    </Button>
  );
  return (
    <Panel title="Intentions" action={!editing && editButton}>
      {editing ? (
        <Stack as="form" onSubmit={save}>
          <IntentionsFields {...editing} onChange={setEditing} />
          <Notice tone="danger">{action.error}</Notice>
          <Row justify="end">
            <Button variant="quiet" onClick={() => setEditing(null)}>
              Cancel
            </Button>
            <Button type="submit" variant="primary" disabled={intentionProblem(editing.text) !== null}>
              Save
            </Button>
          </Row>
        </Stack>
      ) : (
        <>
          <Keywords labels={saved.topics} />
          {saved.text && <Quote>{saved.text}</Quote>}
          {storedIntentions(saved).length === 0 && <Text tone="muted">What brings you to the cards?</Text>}
        </>
      )}
    </Panel>
  );
}
