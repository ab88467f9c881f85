import { useState } from 'react';
import type { FormEvent, ReactNode } from 'react';
import { LIMITS } from '#domain/limits';
import { Button } from '#ui/Button';
import { Dialog } from '#ui/Dialog';
import { TextInput } from '#ui/Field';
import { Row, Stack } from '#ui/Layout';
import { useAction } from '#ui/use-action';
import { lengthProblem } from './length-problem';

interface NameDialogProps {
  title: string;
  label: string;
  name?: string;
  limit?: number;
  onSave: (name: string) => Promise<unknown>;
  onClose: () => void;
  /** Further fields. */
  children?: ReactNode;
}

/** Asks for one short name. */
export function NameDialog({
  title,
  label,
  limit = LIMITS.nameCharacters,
  onSave,
  onClose,
  children,
  ...props
}: NameDialogProps): ReactNode {
  const [name, setName] = useState(props.name ?? '');
  const action = useAction();
  const problem = lengthProblem(name.trim(), limit);

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault();
    // React would carry the event on to a form that this dialog was opened from.
    event.stopPropagation();
    if (await action.run(() => onSave(name.trim()), 'Failed to save')) onClose();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <Stack as="form" onSubmit={save}>
        <TextInput
          label={label}
          value={name}
          onChange={setName}
          problem={problem ?? action.error}
          data-autofocus
        />
        {children}
        <Row justify="end">
          <Button variant="quiet" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" variant="primary" disabled={!name.trim() || problem !== null}>
            Save
          </Button>
        </Row>
      </Stack>
    </Dialog>
  );
}
