export function RecipesPage(): null {
  return null;
}
