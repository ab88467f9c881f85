import { PenLine, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '#ui/Button';
import { Row } from '#ui/Layout';

interface NamedRowProps {
  name: string;
  onEdit: () => void;
  onDelete: () => void;
  children: ReactNode;
}

export function NamedRow({ name, onEdit, onDelete, children }: NamedRowProps): ReactNode {
  return (
    <Row as="li" justify="between">
      {children}
      <Row gap="none">
        <IconButton icon={PenLine} label={`Edit ${name}`} onClick={onEdit} />
        <IconButton icon={Trash2} label={`Delete ${name}`} onClick={onDelete} />
      </Row>
    </Row>
  );
}
