import type { controls as english } from '../english/controls.js';

export const controls: typeof english = {
  parameters: 'Paramètres',
  noParameters: 'Un nom placé dans un jet reçoit ici un curseur. Essayez `d20 + bonus >= 15`.',
  roleOf: (label) => `Rôle de ${label}`,
  roles: { fixed: 'Fixe', x: 'Axe', series: 'Séries', facet: 'Volets', free: 'Varie' },
  exactValueOf: (label) => `${label}, en chiffres`,
  from: 'de',
  to: 'à',
  valuesOf: (label) => `Valeurs de ${label}`,
  typeSeveral: (example) => `Tapez-en plusieurs pour les comparer, comme \`${example}\`.`,
  asList: 'Liste',
  reset: (label) => `Rétablir ${label}`,
  follows: (formula) => `Par défaut, il vaut \`${formula}\`.`,
  fromCharacters: 'Chaque personnage a sa valeur.',
  notWhole: (kept) => `Tapez un nombre entier. La valeur reste ${kept}.`,
  lastValue: 'Il faut garder au moins une valeur',
  resetTo: (usual) => `Revenir à ${usual}`,
};
