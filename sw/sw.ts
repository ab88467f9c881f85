import { cacheApp } from './cache-app';
import { handlePush } from './push';

cacheApp();
handlePush();
