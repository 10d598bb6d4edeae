/** What a visitor is shown. It has settings and a menu, and no account, so nobody can sign in to it or change it. */
export const VISITORS_RESTAURANT = { id: '1', name: 'Demo Restaurant' } as const;
