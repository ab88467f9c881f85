import { Fragment } from 'react';
import type { ReactNode } from 'react';
import { Badge } from '#ui/Chip';
import { Row, Unseen } from '#ui/Layout';

export interface Label {
  name: string;
  color?: string;
}

interface LabelsProps {
  labels: readonly (Label | string)[];
  /** The rest are counted, as +N. */
  most?: number;
  centred?: boolean;
}

/** Keywords or tags, as small badges. */
export function Keywords({ labels, most = Infinity, centred }: LabelsProps): ReactNode {
  if (labels.length === 0) return null;
  return (
    <Row as="span" gap="xs" justify={centred ? 'center' : 'start'}>
      {labels.slice(0, most).map((label, index) => (
        <Fragment key={index}>
          {/* Read aloud, the badges would run into one phrase. */}
          {index > 0 && <Unseen>,</Unseen>}
          {typeof label === 'string' ? (
            <Badge>{label}</Badge>
          ) : (
            <Badge color={label.color} gold={!label.color}>
              {label.name}
            </Badge>
          )}
        </Fragment>
      ))}
      {labels.length > most && <Badge>+{labels.length - most}</Badge>}
    </Row>
  );
}
