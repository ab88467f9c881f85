import { readdirSync } from 'node:fs';

const FOLDER = 'tests/fixtures/formats';

/** What every sample holds. The later note is still unsent in the device's, and is sent in the protocol's. */
export const SAMPLE = {
  email: 'reader@example.com',
  password: 'Moonlight9',
  intention: 'Where does this road lead? 🌙',
  cards: ['the-sun', 'the-moon', 'the-star'],
  note: 'Hope, "quietly".\nAnd rest.',
  laterNote: 'Written offline',
};

/** One file for each version that the format has had. */
export function samplesOf(format: string): string[] {
  return readdirSync(FOLDER)
    .filter((name) => name.startsWith(`${format}-`))
    .map((name) => `${FOLDER}/${name}`);
}
