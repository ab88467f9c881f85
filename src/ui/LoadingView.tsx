import { Eye, Moon, Sparkle, Star, Sun } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { Stack } from './Layout';
import * as css from './Loading.css';
import { ProgressBar } from './Notice';
import { Starfield, STARS } from './Starfield';
import { useReducedMotion } from './use-media';
import { Waiting } from './Waiting';

const SYMBOL_EVERY_MS = 3_000;
const SYMBOLS = [Moon, Star, Eye, Sun, Sparkle];

function FloatingSymbols(): ReactNode {
  const [floating, setFloating] = useState([0]);
  useEffect(() => {
    const timer = setInterval(() => setFloating((all) => [...all, (all.at(-1) ?? 0) + 1]), SYMBOL_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return floating.map((number) => {
    const Icon = SYMBOLS[number % SYMBOLS.length] ?? Star;
    const leave = (): void => setFloating((all) => all.filter((other) => other !== number));
    return (
      <Icon
        key={number}
        size={30}
        className={css.symbol}
        style={{ left: `${8 + ((number * 47 + 20) % 80)}%` }}
        onAnimationEnd={leave}
      />
    );
  });
}

/** A wait that takes the whole screen. */
export function LoadingView({ text, percent }: { text?: string; percent?: number }): ReactNode {
  return (
    <div className={css.view}>
      <Starfield count={STARS.open} drifting />
      {!useReducedMotion() && <FloatingSymbols />}
      <Stack gap="none" className={css.middle}>
        <Waiting text={text} />
        {percent !== undefined && <ProgressBar label={text ?? 'Progress'} percent={percent} />}
      </Stack>
    </div>
  );
}
