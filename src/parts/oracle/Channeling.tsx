import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { Row } from '#ui/Layout';
import { spark } from '#ui/Loading.css';
import { Text } from '#ui/Text';

export function Channeling(): ReactNode {
  return (
    <Row role="status">
      <Sparkles size={18} className={spark} />
      <Text size="sm" tone="muted">
        Channeling cosmic wisdom...
      </Text>
    </Row>
  );
}
