const DEMO_TAB = 'pangat.demoTab';

export function isDemoTab(): boolean {
  return sessionStorage.getItem(DEMO_TAB) !== null;
}

/**
 * Where this tab keeps its user, restaurant and currency. A demo has a tab to itself, so a restaurant that is signed in
 * to the same browser is left alone. It throws in a browser that blocks storage.
 */
export function tabStorage(): Storage {
  return isDemoTab() ? sessionStorage : localStorage;
}

/** The tab stays apart after the demo ends, or practice sales could carry on at a real till. */
export function setApartForDemo(tab: Window): Storage {
  tab.sessionStorage.setItem(DEMO_TAB, 'true');
  return tab.sessionStorage;
}

export function rejoinOtherTabs(): Storage {
  sessionStorage.removeItem(DEMO_TAB);
  return localStorage;
}
