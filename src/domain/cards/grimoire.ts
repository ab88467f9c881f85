import { assembleGrimoire } from './assemble-grimoire';
import cups from './text/cups.json';
import majors from './text/majors.json';
import pentacles from './text/pentacles.json';
import swords from './text/swords.json';
import wands from './text/wands.json';

/** For the server and the tests. The app fetches the same files, so that they are not part of its script. */
export const GRIMOIRE = assembleGrimoire([majors, cups, pentacles, swords, wands]);
