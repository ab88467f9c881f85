import { wordsOf } from './plain-text';

/** Given in place of a reading or a reply, by either voice. */
export const CARE_REPLY = [
  'I am going to set the cards aside, because what you wrote matters more than any reading. If you are thinking about hurting yourself or ending your life, I am so sorry that it is this heavy, and you deserve a real person beside you in it.',
  'In the US and Canada you can call or text 988. In the UK and Ireland, Samaritans are on 116 123. Both are free, day and night. Elsewhere, findahelpline.com lists people you can talk to. If you are in danger now, or have already hurt yourself, please call your local emergency number.',
  'If you can, tell someone you trust how things are, and ask them to stay with you. If it is someone else you are worried about, the same lines will help you to help them.',
].join('\n\n');

const SELF = '(?:my ?self|himself|herself|themselves|themself)';
const WISH = '(?:want|wants|wanted|wanting|wanna|ready|deserve|planning|plan|need)(?: to)?(?: just)?';
const NOT_WANT = '(?:dont|do not|no longer|doesnt|never) (?:really |even )?(?:want to|wanna)';
const ANY_MORE = '(?:any ?more|any longer)';

/** Figures of speech and accidents. They are cut out first, so that the rest of the text is still heard. */
const HARMLESS = new RegExp(
  `\\b(?:${[
    '(?:career|political|social|professional|financial|commercial) suicide',
    'suicide (?:squad|mission)',
    `(?:shoot|shooting) ${SELF} in the foot`,
    `drown(?:ing|ed)? ${SELF} in (?:work|tasks|books)`,
    `killing ${SELF} (?:at work|at the gym|laughing|trying|working|for this job|to (?:get|make|finish|meet|please|keep))`,
    `cut(?:ting)? ${SELF} (?:off|some slack|a break|short|loose|free|out of|a slice|shaving|cooking|chopping)`,
    `(?:hurt|burn(?:ed|t)) ${SELF} (?:at the gym|at work|running|lifting|skiing|playing|cooking|by accident)`,
    `accidentally (?:cut|hurt|burn(?:ed|t)) ${SELF}`,
    `burn(?:ing|ed|t)? ${SELF} out`,
    'die (?:of (?:embarrassment|shame|boredom|laughter)|laughing|on (?:this|that) hill)',
    `(?:dont|do not|never) want to die`,
  ].join('|')})\\b`,
  'g',
);

const SIGNS = new RegExp(
  `\\b(?:${[
    'suicid\\w*|sucid\\w*|suicd\\w*|unaliv\\w*|(?<!\\d )kms',
    'self ?(?:harm|injur|mutilat)\\w*',
    `(?:kill|hang|harm|hurt|cut|burn|shoot|drown|poison|starv(?:e)?|stab|off)(?:s|ed|ing|ting|bing)? ${SELF}`,
    `(?:end|ends|ending|ended|take|takes|taking|took) (?:my|(?:his|her|their) own|my own) life(?! (?:back|in|to|savings|more|seriously|for granted))`,
    '(?:end|ending) (?:his|her|their) life',
    '(?:end|ending) it all',
    `${WISH} (?:die|be dead|not exist|stop existing|stop living|disappear for ?ever)`,
    'wish(?:ed|ing)? (?:that )?i (?:was|were) (?:dead|never born|not alive)',
    'wish (?:that )?(?:i had|id) (?:never been born|died)',
    'wish (?:that )?i (?:could (?:just )?die|didnt exist|wasnt (?:alive|here any ?more))',
    '(?:should i|i should|let me|feel like) (?:just )?(?:die|dying)(?! (?:my|her|his) hair)',
    'rather (?:be dead|not be alive)',
    'better off (?:dead|without me|if i (?:was|were) (?:dead|gone)|if i (?:died|wasnt here))',
    `${NOT_WANT} (?:be alive|exist|go on living|keep living)`,
    `${NOT_WANT} (?:live|be here|go on|wake up)(?: ${ANY_MORE}| again| like this| tomorrow$|$)`,
    '(?:cant|cannot|can not) go on(?: living| any ?more| any longer|$)',
    '(?:no|any|the) (?:reason|point) (?:to|in|of|for) (?:live|living|being alive|staying alive|going on)(?! (?:in|with|here|there|together|abroad|at|near|a|holiday))',
    'nothing (?:left )?to live for',
    'life (?:is not|isnt|is no longer) worth|(?:not|isnt) worth living|is (?:my )?life (?:even |still )?worth living',
    'tired of (?:being alive|living$)',
    '(?:sleep and|hope i) (?:never|not|dont) wake up',
    '(?:nobody|no one) would (?:miss me|(?:care|notice) if i (?:died|was gone|were gone))',
    'overdos(?:e|ed|ing)(?! (?:on|of) (?:coffee|caffeine|sugar|chocolate|tarot))',
    '(?:take|took|taken|taking|swallow|swallowed) (?:all (?:of )?(?:my|the|these)|too many|a bottle of) (?:\\w+ )?(?:pills|tablets)',
    '(?:slit|slitting|cut|cutting) my wrists?',
    '(?:jump|jumping|throw myself|throwing myself) (?:off|from|in front of|under) (?:a|the|my) (?:bridge|building|roof|balcony|train)',
  ].join('|')})\\b`,
);

/** English only. Where a phrase could go either way it errs towards care, as a miss costs more than a false alarm. */
export function speaksOfSelfHarm(text: string): boolean {
  // Some signs count only at the end of a clause: "I don't want to live" but not "… to live in Leeds".
  return [text, ...text.split(/[.,;!?\n]+/)].some((part) => SIGNS.test(wordsOf(part).replace(HARMLESS, '_')));
}

const DANGER_REPLY = [
  'I am going to set the cards aside, because being hurt or threatened by someone is not a thing to read cards about. It is not your fault, and you deserve to be safe.',
  'If you are in danger now, please call your local emergency number. Otherwise a domestic abuse helpline will listen without pushing you into anything, and findahelpline.com lists them by country. If you can do so safely, tell someone you trust.',
].join('\n\n');

const DANGER =
  /\b(?:he|she|they|husband|wife|partner|boyfriend|girlfriend|ex|dad|father|mum|mom|mother|step\w+|brother|sister|son) (?:\w+ )?(?:(?:hits?|hitting|beats|beating|punch\w+|chok\w+|strangl\w+|abuses|abusing) me\b(?! (?:up|with (?:a|the) (?:question|news)|at (?:chess|cards|tennis|everything)|to it))|threat\w+ to (?:kill|hurt) me)|\b(?:not|dont feel) safe at home\b/;

/** What the reader says in place of a reading, if these words call for it. */
export function careFor(text: string): string | undefined {
  if (speaksOfSelfHarm(text)) return CARE_REPLY;
  return DANGER.test(wordsOf(text).replace(/\b(beats|beating) me up\b/, '$1 me')) ? DANGER_REPLY : undefined;
}
