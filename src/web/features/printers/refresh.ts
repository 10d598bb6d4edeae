/** Somebody on this page is standing at a printer, and wants to see what it just did. */
export const LIVE = { refetchInterval: 1_000 };
