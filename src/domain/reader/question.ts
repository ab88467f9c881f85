import type { CardId } from '../cards/card';
import { cardsNamed, seatNamed } from './mentions';
import { wordsOf } from './plain-text';
import type { Table } from './seat';
import { cautionFor, topicOf } from './topic';
import type { Caution, Topic } from './topic';

/** The first match wins. */
const ASK_WORDS = [
  [
    'identity',
    /\b(who|what) are you\b|\bare you (an? )?(ai|bot|robot|human|real|person|chatgpt|psychic)\b|\bhow do you work\b/,
  ],
  [
    'timing',
    /^(and |so |but )?when (will|do|does|is|am|can|should|would)\b|\bhow (long|soon)\b|\bwhat (date|day|month|year)\b|^when$/,
  ],
  [
    'minds',
    /\b(does|do|is|are|did) (he|she|they|my \w+) (still |really |even )?(loves?|likes?|miss|think\w*|feel\w*|want|cheat\w*|lying|seeing|care)\b/,
  ],
  ['reversal', /\b(revers\w+|upside down|inverted|upright)\b/],
  ['picture', /\b(picture|image|imagery|symbol\w*|drawing|artwork)\b/],
  ['astrology', /\b(astrolog\w+|zodiac|planets?|star sign|(what|which) sign)\b/],
  [
    'alarm',
    /\b(bad|scary|scares?|omen|doomed|negative|frighten\w*|be (worried|scared|afraid)|should i worry)\b/,
  ],
  [
    'doubt',
    /\b(doesnt|does not|dont|do not) (fit|resonate|agree|apply|sound like)\b|\b(thats|youre|you are|this is) (wrong|not right|nonsense|rubbish)\b|\bdisagree\b/,
  ],
  [
    'next',
    /\bwhat (should|can|could|do|shall|must) i (do|focus|try|change)\b|\b(next steps?|first step|advice|advise|what now|what next|do next|move forward|where do i (start|begin))\b|^how (do|can|should) i\b/,
  ],
  ['snag', /\b(watch out|look out|careful|avoid|warning|wary|in my way|holding me back)\b/],
  [
    'whole',
    /\b(overall|whole|together|sum (it |this )?up|summar\w+|big picture|all mean|main (message|theme)|connect\w*|patterns?|(this|the|my|good) (reading|spread)|(these|the|my) cards)\b/,
  ],
  [
    'more',
    /\b(more|go on|elaborate|deeper|what else|anything else|continue|expand|what do you mean|explain|dont (understand|get it)|(that|it|this) mean)\b|^(why|and|how so|really|yes|yes please)$/,
  ],
  [
    'forecast',
    /^(and |so |but )?(will|wont|should|shall|am i|is (he|she|it|this|my|there)|are (we|they)|does|do (i|you think)|can (i|we))\b|\byes or no\b|\b(what will|going to) happen\b/,
  ],
  [
    'feeling',
    /\b(i feel|im feeling|i am feeling|im|i am) (so |very |really |a bit )?(sad|low|down|lost|lonely|scared|anxious|upset|tired|angry|awful|hopeless|overwhelmed)\b/,
  ],
  ['thanks', /\b(thanks?|thankyou|cheers|that helps|makes sense|goodbye|bye)\b|^(ok|okay|great|lovely|wow)$/],
  [
    'greeting',
    /^(hi|hello|hey|good (morning|afternoon|evening)|help)( there| oracle)?$|\bwhat can (you do|i ask)\b/,
  ],
] as const;

export type Ask = (typeof ASK_WORDS)[number][0];

export interface Question {
  ask: Ask | undefined;
  /** Named outright, or by their place in the spread. */
  cards: CardId[];
  topic: Topic;
  caution: Caution | undefined;
  saysReversed: boolean;
}

export function understand(message: string, table: Table): Question {
  const words = wordsOf(message);
  const named = cardsNamed(words, table);
  const placed = named.length === 0 ? seatNamed(words, table) : undefined;
  // "Hopes and fears" names a place, and "the big picture" is no card's picture.
  const rest = words.replace(/hopes and fears/g, '').replace(/big(ger)? picture/g, 'whole');
  return {
    ask: ASK_WORDS.find(([, pattern]) => pattern.test(rest))?.[0],
    cards: placed ? [placed.facts.id] : named,
    topic: topicOf(message.replace(/hopes and fears|what should i|should i (worry|be \w+)/gi, '')),
    caution: cautionFor(message),
    saysReversed: /\b(reversed|upside down|inverted|rx)\b/.test(words),
  };
}
