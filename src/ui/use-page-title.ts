import { useEffect } from 'react';

/** Overrides the title that the route gives, once there is one to give. */
export function usePageTitle(title: string | undefined): void {
  useEffect(() => {
    if (title) document.title = title;
  }, [title]);
}
