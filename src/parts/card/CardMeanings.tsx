import type { ReactNode } from 'react';
import type { Card } from '#domain/cards/card';
import { Badge } from '#ui/Chip';
import { Columns, Row, Stack } from '#ui/Layout';
import { Eyebrow, Heading, Quote, Text } from '#ui/Text';
import * as css from './CardDetail.css';
import { Keywords } from './Keywords';

function Passage({
  title,
  current,
  children,
}: {
  title: string;
  current?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <Stack gap="sm" className={current ? css.current : undefined}>
      <Row>
        <Heading level={3} size="lg">
          {title}
        </Heading>
        {current && <Badge gold>← Current</Badge>}
      </Row>
      {children}
    </Stack>
  );
}

export function CardMeanings({ card, reversed = false }: { card: Card; reversed?: boolean }): ReactNode {
  const areas = { Love: card.love, Work: card.work, 'Inner life': card.inner_life };
  return (
    <Stack gap="xl">
      <Passage title="Description">
        <Text>{card.description}</Text>
      </Passage>
      <Passage title="Upright Meaning">
        <Keywords labels={card.keywords} />
        <Text>{card.upright_meaning}</Text>
      </Passage>
      <Passage title="Reversed Meaning" current={reversed}>
        <Keywords labels={card.reversed_keywords} />
        <Text>{card.inverted_meaning}</Text>
      </Passage>
      <Columns>
        {Object.entries(areas).map(([area, line]) => (
          <Stack key={area} gap="xs">
            <Eyebrow as="h4">{area}</Eyebrow>
            <Text size="sm">{line}</Text>
          </Stack>
        ))}
      </Columns>
      <Passage title="To Sit With">
        <Quote>{card.reflection_prompt}</Quote>
        <Text tone="muted">{card.action_suggestion}</Text>
      </Passage>
    </Stack>
  );
}
