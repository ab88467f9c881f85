import '#ui/global.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Provider } from 'react-redux';
import { BrowserRouter } from 'react-router-dom';
import { loadGrimoire } from '#local/grimoire';
import { store } from '#local/state/store';
import { App } from './App';

/** Long enough for the first screen to paint before sync and the rest compete with it. */
const BACKGROUND_AFTER_MS = 400;

history.scrollRestoration = 'manual';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root');
createRoot(root).render(
  <StrictMode>
    <Provider store={store}>
      <BrowserRouter>
        <App />
      </BrowserRouter>
    </Provider>
  </StrictMode>,
);

function startBackground(): void {
  setTimeout(async () => (await import('./background')).startBackground(), BACKGROUND_AFTER_MS);
}

loadGrimoire().then(startBackground, startBackground);
