import { build } from 'vite';
import { buildArt } from './art/build-art';
import { buildServer } from './build-server';
import { precompress } from './precompress';
import { checkBudgets, measureBudgets } from './size-budgets';

const APP = 'dist/app';

// React's development build would otherwise follow a NODE_ENV from the shell into the bundle.
process.env.NODE_ENV = 'production';

await buildArt();
console.log('Building Lantern...');
await build({ logLevel: 'warn' });
await Promise.all([precompress(APP), buildServer()]);
checkBudgets(measureBudgets(APP));
