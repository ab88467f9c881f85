import { BookOpen, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LastImport } from '#local/transfer/last-import';
import { Button, ButtonLink } from '#ui/Button';
import { counted, formatMoment } from '#ui/format';
import { Panel, Row } from '#ui/Layout';
import { Text } from '#ui/Text';

export function LastImportPanel({
  last: { name, at, readings },
  onUndo,
}: {
  last: LastImport;
  onUndo: () => void;
}): ReactNode {
  return (
    <Panel title={readings > 0 ? `${counted(readings, 'reading')} imported` : 'Your last import'}>
      <Text tone="muted">
        From {name}, {formatMoment(at)}.
      </Text>
      <Row>
        <ButtonLink variant="primary" icon={BookOpen} to="/readings">
          See your readings
        </ButtonLink>
        <Button icon={Undo2} onClick={onUndo}>
          Undo import
        </Button>
      </Row>
    </Panel>
  );
}
