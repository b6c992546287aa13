import { useEffect } from 'react';

/** Puts a page's own title before the site's, in the tab. */
export function useTitle(title: string | undefined): void {
  useEffect(() => {
    if (!title) return undefined;
    const site = document.title;
    document.title = `${title} · ${site}`;
    return () => {
      document.title = site;
    };
  }, [title]);
}
