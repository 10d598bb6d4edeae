export interface RecipesShared {}

export interface RecipesRows {}

export const RECIPES_TABLES = {} satisfies Record<keyof RecipesRows, true>;
