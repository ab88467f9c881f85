import type { Role } from './role';
import type { Seat } from './seat';
import { isTender } from './sitting';
import type { Sitting } from './sitting';
import type { Topic } from './topic';

/** One of the cards in these roles, or the anchor. Each variant moves on to the next. */
function choose({ seats, anchor, variant }: Sitting, roles: Role[]): Seat {
  const found = roles.flatMap((role) => seats.filter((seat) => seat.role === role));
  return found[variant % found.length] ?? anchor;
}

export function guideOf(sitting: Sitting): Seat {
  return choose(sitting, ['advice', 'present', 'self', 'future', 'body', 'spirit', 'drive', 'help', 'open']);
}

/** The card that the reading ties to the intention: one that speaks of the person, and not of the past. */
export function topicSeat(sitting: Sitting): Seat {
  return choose(sitting, ['bond', 'present', 'self', 'advice', 'future', 'mind', 'open']);
}

/** What a card says to a topic. `tie` follows on from the card's own paragraph; `topic` names the card. */
export function speakTo(sitting: Sitting, topic: Topic, a: Seat, form: 'tie' | 'topic' = 'topic'): string {
  if (isTender(sitting)) return '';
  const subject = form === 'tie' ? { ...a, name: 'this card' } : a;
  return sitting.pen.say([`lens.${topic}.${a.facts.element}`, `${form}.${topic}`], { a: subject });
}

/** A question, then a step. */
export function close(sitting: Sitting): string[] {
  const { pen, seats, anchor, topic, caution, variant } = sitting;
  if (isTender(sitting)) return [pen.insist(`question.${topic}`), pen.insist(`step.${topic}`)];
  const guide = guideOf(sitting);
  // A card's own step could be taken for an instruction about money or the law, and is no use to an animal.
  const safeStep = `step.${caution ?? topic}`;
  if (seats.length === 1) {
    const form = variant % 2 === 0 ? 'alone' : 'aslant';
    // The daily screen has already offered one thing to do.
    const step = form === 'alone' && guide.role === 'daily' ? 'step.daily' : `step.${form}`;
    return [
      pen.insist([`question.${form}`, 'question.alone'], { a: guide }),
      pen.say(safeStep) || pen.insist([step, 'step.alone'], { a: guide }),
    ];
  }
  const asker = choose(sitting, [
    'challenge',
    'present',
    'hidden',
    'future',
    'self',
    'feelings',
    'mind',
    'open',
  ]);
  return [
    pen.insist(asker === anchor && seats.length < 4 ? 'question.anchor' : 'question', { a: asker }),
    pen.say(safeStep) || pen.insist(asker === guide ? 'step.alone' : 'step', { a: guide }),
  ];
}
