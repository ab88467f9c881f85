import { createElement, use } from 'react';
import type { ComponentType, ReactNode } from 'react';

export interface LazyComponent<Props> {
  (props: Props): ReactNode;
  preload(): Promise<void>;
}

/** Like `lazy`, for a named export. Once preloaded it never suspends, which React would hold for 300 ms. */
export function lazyComponent<Name extends string, Props extends object>(
  load: () => Promise<Record<Name, ComponentType<Props>>>,
  name: Name,
): LazyComponent<Props> {
  let loaded: ComponentType<Props> | undefined;
  let loading: Promise<void> | undefined;
  const preload = (): Promise<void> => (loading ??= load().then((module) => void (loaded = module[name])));

  function Lazy(props: Props): ReactNode {
    if (!loaded) use(preload());
    return loaded && createElement(loaded, props);
  }
  return Object.assign(Lazy, { preload });
}
