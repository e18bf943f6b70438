import type { Translation } from '../../catalogue.js';
import { fr } from '../../french-style.js';
import type { english } from './english.js';
import { asCode, tidied, toolNames, type SpelledReading, type ReadingDifference } from './variants.js';

const differences: Readonly<Record<ReadingDifference, string>> = {
  inclusive: fr`Ici, \`<\` et \`>\` excluent le nombre ; dans Roll20, ils l'incluent.`,
  successes: fr`Ici, une comparaison porte sur la somme ; dans Roll20, elle compte les dés qui la vérifient.`,
  'test-first': fr`Ici, une comparaison vient après les calculs qui l'entourent ; dans Roll20, elle vient avant.`,
  critical: fr`Ici, \`cs\` compte les réussites ; dans Roll20, il ne fait que signaler les critiques.`,
  order: fr`Ici, les modificateurs s'appliquent de gauche à droite ; Roll20 fait exploser et relance les dés avant d'en garder ou d'en écarter.`,
  together: fr`Ici, relances et explosions ont lieu tour à tour ; dans Roll20, elles s'appliquent toutes à chaque nouveau dé.`,
  'not-equal': fr`Ici, \`!=\` signifie « différent de » ; dans Roll20, il fait exploser les dés sur ce nombre.`,
  fraction: fr`Ici, \`/\` arrondit à l'inférieur ; Roll20 et Foundry gardent la fraction.`,
  'rolled-sides': fr`Ici, un seul jet fixe le nombre de faces de tous les dés ; dans AnyDice, chaque dé est un jet de ce qui est entre parenthèses.`,
};

const named = (tools: SpelledReading['tools']): string => tools.map((tool) => toolNames[tool]).join(' et ');

function offers(readings: readonly SpelledReading[]): string[] {
  return readings.flatMap(({ tools, text }) => {
    if (text === null) return [];
    if (tools.length === 0) return [fr`Écrivez ${asCode(text)}.`];
    return [fr`Pour le sens qu'il a dans ${named(tools)}, écrivez ${asCode(text)}.`];
  });
}

export const french: Translation<typeof english> = {
  'read-as': ({ tool, text, mayMultiply }) => [
    tidied(fr`Ce jet ${toolNames[tool]} est lu comme ${asCode(text)}.`),
    mayMultiply ? fr`\`x\` y fait exploser les dés. Pour multiplier, écrivez \`*\`.` : undefined,
  ],
  'letter-drops-die': ({ letter, text }) => [
    tidied(
      fr`\`-${letter}\` écarte le dé le plus ${letter === 'L' ? 'faible' : 'fort'} : ce jet est lu comme ${asCode(text)}.`,
    ),
    fr`Pour soustraire un paramètre nommé \`${letter}\`, entourez le signe d'espaces : \` - ${letter}\`.`,
  ],
  'roll-after-comment-sign': ({ times, roll }) => [
    fr`Ici, \`#\` ouvre un commentaire : il ne reste que le nombre ${times}. Certains bots s'en servent pour répéter un jet.`,
    fr`Pour les probabilités de chaque jet, écrivez \`${roll}\` seul.`,
  ],
  'read-otherwise-elsewhere': (fields) => [
    [
      fr`Ce jet a un autre sens dans ${named(fields.readings.flatMap(({ tools }) => tools))}.`,
      ...fields.differences.map((each) => differences[each]),
    ].join(' '),
    tidied([fr`Tumble le lit comme ${asCode(fields.own)}.`, ...offers(fields.readings)].join(' ')),
  ],
  'chat-notation': () =>
    fr`Ce jet est écrit pour un autre lanceur de dés, et Tumble ne peut pas le prendre ici tel quel.`,
  'write-instead': ({ readings }) => tidied(offers(readings).join(' ')),
  'in-roll20-it-means': ({ text }) => tidied(fr`Dans Roll20, ce jet signifie ${asCode(text)}.`),
  'not-in-dialect': ({ tool }) => fr`À partir d'ici, Tumble ne sait pas lire ce texte comme un jet ${toolNames[tool]}.`,
  'roll-not-translated': ({ tool, obstacle, part }) => {
    const name = toolNames[tool];
    switch (obstacle) {
      case 'fraction':
        return [
          fr`${name} garde les fractions, alors que Tumble n'utilise que des nombres entiers.`,
          fr`Précisez l'arrondi : placez la division dans \`floor(…)\`, \`ceil(…)\` ou \`round(…)\`.`,
        ];
      case 'total-or-dice':
        return [
          fr`Dans ${name}, ce \`${part}\` peut porter sur chaque dé ou sur le total.`,
          fr`Pour chaque dé, suivez le modèle \`{3d6+1}>4\`. Pour le total, suivez le modèle \`{[[3d6+1]]}>10\`.`,
        ];
      case 'unsayable':
        return [
          fr`La notation de Tumble ne peut pas exprimer l'effet de \`${part}\` sur ce jet ${name}.`,
          fr`Écrivez-le dans un fichier de règle, où une boucle peut jouer les dés un par un.`,
        ];
      case 'foreign':
      case 'ambiguous':
        return [
          fr`Tumble ne connaît aucun sens à \`${part}\` dans ce jet ${name}.`,
          fr`Vérifiez de quel outil vient ce jet.`,
        ];
    }
  },
  'dialect-not-applied': ({ name }) => [
    fr`\`${name}\` garde son propre sens, quel que soit le dialecte.`,
    fr`Un dialecte ne s'applique qu'à un jet donné seul.`,
  ],
};
