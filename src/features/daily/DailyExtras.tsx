import type { ReactNode } from 'react';
import type { Reading } from '#domain/readings/reading';
import { Interpretation } from '#parts/oracle/Interpretation';
import { ReadingPhoto } from '#parts/photo/ReadingPhoto';
import { ShareMenu } from '#parts/share/ShareMenu';
import { Row } from '#ui/Layout';

export function DailyExtras({ reading }: { reading: Reading }): ReactNode {
  return (
    <>
      <Interpretation reading={reading} />
      <ReadingPhoto reading={reading} />
      <Row justify="center">
        <ShareMenu reading={reading} />
      </Row>
    </>
  );
}
