import { lazy } from 'react';
import type { ComponentType, LazyExoticComponent } from 'react';

/** `lazy` for a named export. */
export function lazyComponent<Name extends string, Props>(
  load: () => Promise<Record<Name, ComponentType<Props>>>,
  name: Name,
): LazyExoticComponent<ComponentType<Props>> {
  return lazy(async () => ({ default: (await load())[name] }));
}
