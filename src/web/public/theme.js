// Loaded as a blocking script, so that a dark page never flashes white. Keep in step with ui/use-theme.ts.
(() => {
  let choice = null;
  try {
    choice = localStorage.getItem('pangat.theme');
    // So that the site's header does not flash "Sign In" at someone who has.
    document.documentElement.toggleAttribute('data-signed-in', localStorage.getItem('user') !== null);
  } catch {
    // Storage can be blocked; the system's setting then decides.
  }
  const dark = choice === 'dark' || (choice !== 'light' && matchMedia('(prefers-color-scheme: dark)').matches);
  document.documentElement.dataset.theme = dark ? 'dark' : 'light';
})();
