import { wordsOf } from './plain-text';

/** The first match wins: a sick dog is a matter of health, and "should I leave my job" one of work. */
const TOPIC_WORDS = [
  ['grief', /\b(grief|griev\w+|bereave\w*|mourning|died|passed away|funeral|miscarriage|death of)\b/],
  [
    'health',
    /\b(health|illness|ill|sick(?! of| and tired)|unwell|diagnos\w+|symptoms?|surgery|biopsy|scan|chemo\w*|tumou?r|(?:has|have|my|his|her|their|breast|lung|it) cancer|disease|hospital|pregnan\w+|ivf|fertility|conceive|medications?|meds|medicine|pills|antidepressants?|dose|treatment|depression|(?:chronic|back|chest) pain|lump|vet|die|dying(?! to))\b/,
  ],
  ['pets', /\b(pets?|dogs?|cats?|puppy|kitten|horse|rabbit|parrot|hamster)\b/],
  [
    'money',
    /\b(money|financ\w+|debts?|savings|invest(ing|ments?)?(?! in (?:this|my|our|him|her))|rent|mortgage|loans?|afford|income|bills|crypto|bitcoin|stocks?|shares|lottery|pension|budget)\b/,
  ],
  [
    'love',
    /\b(love life|romance|romantic|partner(?<!business partner)|boyfriend|girlfriend|husband|wife|spouse|marriage|marry|married|dating|crush|ex|soulmate|break ?up|broke up|divorce|fiancee?)\b/,
  ],
  [
    'career',
    /\b(career|jobs?|work(?! (?:out|on|through))|boss|colleagues?|coworkers?|promotion|interview|business|manager|office|exams?|studies|degree|university|clients?)\b/,
  ],
  [
    'family',
    /\b(family|mother|mum|mom|father|dad|parents?|sisters?|brothers?|sons?|daughters?|child|children|kids?|in laws|grand(ma|pa|mother|father))\b/,
  ],
  ['friendship', /\b(friends?|friendships?|flatmates?|roommates?|lonely|loneliness)\b/],
  ['creativity', /\b(creativ\w+|novel|writing|painting|music|art|album|poems?|poetry|songs?|my book)\b/],
  ['love', /\b((?<!\b(?:would|id|i) )loves?|relationships?)\b/],
  [
    'decision',
    /\b(decid\w+|decisions?|indecision|choose|choice|choosing|should i|whether|torn|options?|crossroads)\b/,
  ],
  [
    'worry',
    /\b(worry|worried|worries|worrying|anxiety|anxious|fears?|afraid|scared|stress\w*|overwhelm\w*|panic|nervous|dread)\b/,
  ],
  [
    'blocks',
    /\b(blocks?|blocked|blocking|stuck|rut|procrastinat\w+|holding me back|stopping me|motivation)\b/,
  ],
] as const;

export type Topic = (typeof TOPIC_WORDS)[number][0] | 'none';

export function topicOf(text: string): Topic {
  // Without its apostrophe, "I'll" would be an illness.
  const words = wordsOf(text.replace(/\bi['’]ll\b/gi, 'I will'));
  return TOPIC_WORDS.find(([, pattern]) => pattern.test(words))?.[0] ?? 'none';
}

const LEGAL =
  /\b(legal\w*|lawyer|solicitor|lawsuit|sue|suing|custody|tribunal|court(?! cards?)|plead|visa|sign (the|a|this) (contract|lease))\b/;

/** A matter on which the reader must say that it gives no instructions. */
export type Caution = 'health' | 'money' | 'legal';

export function cautionFor(text: string): Caution | undefined {
  const topic = topicOf(text);
  if (topic === 'health') return topic;
  if (LEGAL.test(wordsOf(text))) return 'legal';
  return topic === 'money' ? topic : undefined;
}
