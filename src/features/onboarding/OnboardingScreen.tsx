import type { ReactNode } from 'react';

export function OnboardingScreen(): ReactNode {
  return null;
}
