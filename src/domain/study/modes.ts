/** The stored `mode` of each kind of question that has a right answer. */
export const QUESTION_KINDS = ['keyword-quiz', 'picture-to-name', 'reversed-quiz', 'own-keywords'] as const;
export type QuestionKind = (typeof QUESTION_KINDS)[number];

export const FREE_INTERPRETATION = 'free-interpretation';

export function isQuestionKind(mode: string): mode is QuestionKind {
  return QUESTION_KINDS.some((kind) => kind === mode);
}
