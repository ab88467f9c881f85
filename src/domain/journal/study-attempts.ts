import type { CardId } from '../cards/card';
import { randomId } from '../random';
import type { Edit } from '../records/edit';

export interface StudyAttempt {
  card_id: CardId;
  mode: string;
  user_response: string | null;
  is_correct: boolean | null;
  prompt: string | null;
}

export function recordAttempt(attempt: StudyAttempt, now: Date): Edit {
  return { kind: 'study_attempt', id: randomId(), values: { ...attempt, created_at: now.toISOString() } };
}
