import '#ui/global.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Provider } from 'react-redux';
import { BrowserRouter } from 'react-router-dom';
import { store } from '#local/state/store';
import { App } from './App';
import { warmUp } from './warm-up';

/** Long enough for the first screen to paint before sync and the rest compete with it. */
const BACKGROUND_AFTER_MS = 400;

function start(): void {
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
  const startBackground = async (): Promise<void> => (await import('./background')).startBackground();
  // The first timer runs after React's first render, which may be slow.
  setTimeout(() => setTimeout(startBackground, BACKGROUND_AFTER_MS));
}

history.scrollRestoration = 'manual';
void warmUp().then(start);
