/** Which bundle draws a page. */
export function appForPath(path: string): 'office' | 'till' | 'kitchen' | 'operator' {
  if (/^\/operator(\/|$)/.test(path)) return 'operator';
  if (/^\/pos(\/|$)/.test(path)) return 'till';
  return /^\/kitchen(\/|$)/.test(path) ? 'kitchen' : 'office';
}
