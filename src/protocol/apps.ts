/** Which bundle draws a page. */
export function appForPath(path: string): 'office' | 'till' | 'kitchen' {
  if (/^\/pos(\/|$)/.test(path)) return 'till';
  return /^\/kitchen(\/|$)/.test(path) ? 'kitchen' : 'office';
}
